import type { McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import { type Child, fill, html } from '../html.ts';
import { gallery } from './gallery.ts';
import { connect } from './host.ts';
import { type Data, dataOf, filesOf, type ToolResult, textOf } from './result.ts';

const main = document.querySelector('main') as HTMLElement;
let canDownload = false;

const note = (text: string): HTMLElement => html('p', { class: 'note', role: 'status' }, text);

/** A change names only what changed. */
function follow({ theme, styles }: McpUiHostContext = {}): void {
  const { style } = document.documentElement;
  if (theme) style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) style.setProperty(name, value ?? null);
}

/** Warnings and findings. One that several records share is said once. */
function remarks({ warnings = [], findings = [], artifacts = [] }: Data): Child {
  const owners = new Map<string, (string | undefined)[]>();
  for (const { id, warnings = [] } of artifacts) {
    for (const warning of warnings) owners.set(warning, [...(owners.get(warning) ?? []), id]);
  }
  const lines = [
    ...warnings,
    ...findings.map(({ message }) => message),
    ...[...owners].map(([warning, ids]) => (ids.length < artifacts.length ? `${ids.join(', ')}: ${warning}` : warning)),
  ];
  return (
    lines.length > 0 && html('ul', { class: 'remarks' }, ...[...new Set(lines)].map((line) => html('li', {}, line)))
  );
}

function show(result: ToolResult): void {
  if (result.isError) {
    fill(main, html('p', { class: 'error', role: 'alert' }, html('b', {}, 'Nothing was drawn. '), textOf(result)));
    return;
  }
  const data = dataOf(result);
  const files = filesOf(result, data);
  fill(main, files.length ? gallery(files, data, canDownload) : note('This result has no picture.'), remarks(data));
}

fill(main, note('Drawing…'));
connect(
  {
    'tool-result': show,
    'tool-cancelled': () => fill(main, note('The call was cancelled.')),
    'host-context-changed': follow,
  },
  ({ hostCapabilities, hostContext }) => {
    canDownload = Boolean(hostCapabilities.downloadFile);
    follow(hostContext);
  },
);
