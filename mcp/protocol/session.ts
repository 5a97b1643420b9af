import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  GetPromptRequestSchema,
  isJSONRPCRequest,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  type Tool as ToolListing,
} from '@modelcontextprotocol/sdk/types.js';
import { INSTRUCTIONS } from '../guides/index.ts';
import { WORKFLOWS } from '../guides/workflows.ts';
import { jsonSchemaOf, publish } from '../schema/json-schema.ts';
import { TOOLS } from '../tools/index.ts';
import { NAME, VERSION } from '../version.ts';
import { RESOURCES, VIEW_META } from '../view.ts';
import { type Message, RPC_CODE, RpcError } from './message.ts';

const RESOURCE_NOT_FOUND = -32002;

/** The SDK's own error text can echo the request, so only the code of an error is kept. */
function wordedError(code: number): { code: number; message: string } {
  if (code === RPC_CODE.method) return { code, message: 'Method not found' };
  if (code === RESOURCE_NOT_FOUND)
    return { code, message: 'Resource not found; an avatar:// URI is a name, and its content came with it' };
  return { code: RPC_CODE.params, message: 'Invalid params for this method' };
}

const listTools = (textResults: boolean): ToolListing[] =>
  TOOLS.map(({ name, title, description, input, output, reduce }) => ({
    name,
    title,
    description,
    inputSchema: publish(jsonSchemaOf(input)) as ToolListing['inputSchema'],
    outputSchema: textResults ? undefined : (output as ToolListing['outputSchema']),
    annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    _meta: reduce ? VIEW_META : undefined,
  }));

function createServer(textResults: boolean): Server {
  const server = new Server(
    { name: NAME, title: 'Avatar Studio', version: VERSION },
    { capabilities: { tools: {}, prompts: {}, resources: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools(textResults) }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: RESOURCES.map(({ text: _, ...listing }) => listing),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => {
    const resource = RESOURCES.find(({ uri }) => uri === params.uri);
    if (!resource) throw new RpcError(RESOURCE_NOT_FOUND, '');
    const { uri, mimeType, text, _meta } = resource;
    return { contents: [{ uri, mimeType, text, _meta }] };
  });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: WORKFLOWS.map(({ name, title, asks }) => ({
      name,
      title,
      description: title,
      arguments: [{ name: 'brief', description: asks }],
    })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const workflow = WORKFLOWS.find(({ name }) => name === params.name);
    if (!workflow) throw new RpcError(RPC_CODE.params, '');
    const brief = params.arguments?.brief ? `My brief: ${params.arguments.brief}` : `Ask me first: ${workflow.asks}.`;
    const text = [
      `${workflow.title} with Avatar Studio.`,
      ...workflow.steps.map((step, i) => `${i + 1}. ${step}`),
      brief,
    ].join('\n');
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
  return server;
}

export type Session = (request: Message) => Promise<{ result: unknown } | { error: { code: number; message: string } }>;

/** The SDK's server, as a function from a request to its answer. It serves every method but `tools/call`. */
export async function openSession(textResults: boolean): Promise<Session> {
  const awaited = new Map<unknown, (answer: Awaited<ReturnType<Session>>) => void>();
  let lastId = 0;
  const transport: Transport = {
    async start() {},
    async close() {},
    async send(message) {
      if ('method' in message) return;
      awaited.get(message.id)?.(
        'error' in message ? { error: wordedError(message.error.code) } : { result: message.result },
      );
      awaited.delete(message.id);
    },
  };
  await createServer(textResults).connect(transport);
  return ({ method, params }) =>
    new Promise((resolve) => {
      const request = { jsonrpc: '2.0', id: ++lastId, method, params };
      // The SDK would drop a request that fails this check without answering it.
      if (!isJSONRPCRequest(request)) return resolve({ error: wordedError(RPC_CODE.params) });
      awaited.set(request.id, resolve);
      transport.onmessage?.(request);
    });
}
