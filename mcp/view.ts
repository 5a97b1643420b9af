import page from 'embedded:chat-view';

export interface StaticResource {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  text: string;
  _meta?: Record<string, unknown>;
}

const VIEW_URI = 'ui://avatar-studio/view.html';

export const RESOURCES: StaticResource[] = [
  {
    uri: VIEW_URI,
    name: 'chat-view',
    description: 'An MCP App that shows a result on light and dark, and offers its files for download.',
    mimeType: 'text/html;profile=mcp-app',
    text: page,
    // No `csp`: the view runs under the default policy, with no network.
    _meta: { ui: { prefersBorder: true } },
  },
];

/** The `_meta` of each tool whose results the chat view shows. */
export const VIEW_META: Record<string, unknown> = { ui: { resourceUri: VIEW_URI } };
