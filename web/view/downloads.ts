import type { McpUiDownloadFileResult } from '@modelcontextprotocol/ext-apps';
import { DOWNLOAD_ICON, html, icon } from '../html.ts';
import { request } from './host.ts';
import type { File } from './result.ts';

export const NO_DOWNLOADS =
  'This app offers no downloads here. Ask the assistant to save the files, or make them with the avatar-studio command.';

/** Asks the host to save `files`, and says how that went in `status`. A button with no text shows only its icon. */
export function downloadButton(files: File[], status: HTMLElement, text?: string): HTMLElement {
  const names = files.length > 2 ? `${files.length} files` : files.map(({ name }) => name).join(' and ');
  // Hosts name a file after the end of its URI.
  const contents = files.map(({ name, mimeType, content }) => ({
    type: 'resource',
    resource: { uri: `file:///${name}`, mimeType, ...content },
  }));
  const onclick = async (): Promise<void> => {
    status.textContent = '';
    const refused = await request<McpUiDownloadFileResult>('ui/download-file', { contents }).then(
      ({ isError }) => isError,
      () => true,
    );
    status.textContent = refused ? `The app did not save ${names}.` : `Sent ${names} to the app to save.`;
  };
  const label = !text && `Download ${names}`;
  const attributes = { type: 'button', class: text ? 'primary' : 'quiet', 'aria-label': label, title: label, onclick };
  return html('button', attributes, icon(DOWNLOAD_ICON), text);
}
