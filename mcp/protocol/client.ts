import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { NAME, VERSION } from '../version.ts';

export type ToolResult = CallToolResult;

/** How a host starts the server. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface Connection {
  call(name: string, args: Record<string, unknown>): Promise<ToolResult>;
  listTools(): Promise<Tool[]>;
  close(): Promise<void>;
}

export async function connect(launch: Launch): Promise<Connection> {
  const client = new Client({ name: NAME, version: VERSION });
  await client.connect(new StdioClientTransport(launch));
  return {
    call: (name, args) => client.callTool({ name, arguments: args }) as Promise<ToolResult>,
    listTools: async () => (await client.listTools()).tools,
    close: () => client.close(),
  };
}
