export interface StaticResource {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  text: string;
  _meta?: Record<string, unknown>;
}

export const RESOURCES: StaticResource[] = [];

/** The `_meta` of each tool whose results the chat view shows. */
export const VIEW_META: Record<string, unknown> | undefined = undefined;
