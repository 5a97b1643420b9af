// A peer behind a plain SDK stdio server, written as the SDK's own guide writes one.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { PEERS, type PeerName } from './peer.ts';

const { svg, png, sheet, gif } = await PEERS[process.argv[2] as PeerName]();
const server = new McpServer({ name: 'peer', version: '1' });
const inputSchema = { seeds: z.array(z.string()), size: z.number() };

const images = async (mimeType: string, files: (Uint8Array | Promise<Uint8Array>)[]): Promise<CallToolResult> => ({
  content: (await Promise.all(files)).map((file) => ({
    type: 'image',
    mimeType,
    data: Buffer.from(file).toString('base64'),
  })),
});

server.registerTool('png', { inputSchema }, ({ seeds, size }) =>
  images(
    'image/png',
    seeds.map((seed) => png(seed, size)),
  ),
);
if (svg)
  server.registerTool('svg', { inputSchema }, ({ seeds }) => ({ content: [{ type: 'text', text: svg(seeds[0]) }] }));
if (sheet) server.registerTool('sheet', { inputSchema }, ({ seeds }) => images('image/png', [sheet(seeds)]));
if (gif) server.registerTool('gif', { inputSchema }, ({ seeds, size }) => images('image/gif', [gif(seeds[0], size)]));
await server.connect(new StdioServerTransport());
