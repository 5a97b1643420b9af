// The few MCP Apps methods that the view needs, spoken directly: the SDK is many times the size of the whole view.
import type { McpUiInitializeRequest, McpUiInitializeResult } from '@modelcontextprotocol/ext-apps';

/** The package's version, set by the build. */
declare const VERSION: string;

const PROTOCOL_VERSION = '2026-01-26';
const METHOD_NOT_FOUND = -32601;

/** Requests from the host that need only an empty answer. */
const ACKNOWLEDGED = ['ping', 'ui/resource-teardown'];

export type Listeners = Record<string, (params: never) => void>;

const awaited = new Map<unknown, (answer: { result?: unknown; error?: unknown }) => void>();
let lastId = 0;

// A sandboxed view cannot know its host's origin.
const send = (message: object): void => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

export const request = <Result>(method: string, params: object): Promise<Result> =>
  new Promise((resolve, reject) => {
    awaited.set(++lastId, ({ result, error }) => (error ? reject(error) : resolve(result as Result)));
    send({ id: lastId, method, params });
  });

/** The width is left to the host: the view fills whatever it is given. */
function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  send({ method: 'ui/notifications/size-changed', params: { height } });
}

/** `listeners` are keyed by notification name, after `ui/notifications/`. `ready` runs before any of them. */
export async function connect(listeners: Listeners, ready: (host: McpUiInitializeResult) => void): Promise<void> {
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== '2.0') return;
    const { id, method, params } = data;
    if (!method) {
      awaited.get(id)?.(data);
      awaited.delete(id);
    } else if (id === undefined) listeners[method.replace('ui/notifications/', '')]?.(params as never);
    else if (ACKNOWLEDGED.includes(method)) send({ id, result: {} });
    else send({ id, error: { code: METHOD_NOT_FOUND, message: 'Method not found' } });
  });
  const greeting: McpUiInitializeRequest['params'] = {
    appInfo: { name: 'avatar-studio', version: VERSION },
    appCapabilities: { availableDisplayModes: ['inline'] },
    protocolVersion: PROTOCOL_VERSION,
  };
  ready(await request('ui/initialize', greeting));
  send({ method: 'ui/notifications/initialized', params: {} });
  new ResizeObserver(reportHeight).observe(document.body);
}
