import inputSchemas from 'embedded:input-schemas';
import type { Readable, Writable } from 'node:stream';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  GetPromptRequestSchema,
  InitializeRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  type Tool as ToolListing,
} from '@modelcontextprotocol/sdk/types.js';
import type { Progress } from '../../formats/platform.ts';
import { INSTRUCTIONS } from '../guides/index.ts';
import { WORKFLOWS } from '../guides/workflows.ts';
import { type LaunchOptions, optionsForClient } from '../launch.ts';
import type { RenderPool } from '../pool/pool.ts';
import { TOOLS } from '../tools/index.ts';
import { NAME, VERSION } from '../version.ts';
import { RESOURCES, VIEW_META } from '../view.ts';
import { callTool } from './call-tool.ts';
import { ERRORS } from './errors.ts';
import { revisionFor } from './revisions.ts';
import { GuardedTransport } from './transport.ts';

const serverInfo = { name: NAME, title: 'Avatar Studio', version: VERSION };
const capabilities = { tools: {}, prompts: {}, resources: {} };

/** A result that is fitted to a limit may lack a field that its schema requires. */
const hasOutputSchemas = ({ textResults, host }: LaunchOptions): boolean =>
  !textResults && !Number.isFinite(host?.room);

const listTools = (options: LaunchOptions): ToolListing[] =>
  TOOLS.map(({ name, title, description, output, reduce }) => ({
    name,
    title,
    description,
    inputSchema: inputSchemas[name],
    outputSchema: hasOutputSchemas(options) ? (output as ToolListing['outputSchema']) : undefined,
    annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    _meta: reduce ? VIEW_META : undefined,
  }));

function offerTools(server: Server, transport: GuardedTransport, pool: RenderPool, options: () => LaunchOptions): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools(options()) }));
  // `setRequestHandler` would refuse `arguments` sent as null or as JSON text, which we read as ordinary forms.
  server.fallbackRequestHandler = async ({ id, method, params = {} }, { sendNotification }) => {
    if (method !== 'tools/call') throw ERRORS.method;
    const progressToken = params._meta?.progressToken;
    const progress: Progress | undefined =
      progressToken === undefined
        ? undefined
        : (done, total) =>
            void sendNotification({
              method: 'notifications/progress',
              params: { progressToken, progress: done, total },
            });
    return callTool({ params, request: transport.openRequest(id), progress }, pool, options());
  };
}

function offerResources(server: Server): void {
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: RESOURCES.map(({ text: _, ...listing }) => listing),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => {
    const resource = RESOURCES.find(({ uri }) => uri === params.uri);
    if (!resource) throw ERRORS.resource;
    const { uri, mimeType, text, _meta } = resource;
    return { contents: [{ uri, mimeType, text, _meta }] };
  });
}

function offerPrompts(server: Server): void {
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
    if (!workflow) throw ERRORS.params;
    const brief = params.arguments?.brief ? `My brief: ${params.arguments.brief}` : `Ask me first: ${workflow.asks}.`;
    const text = [
      `${workflow.title} with Avatar Studio.`,
      ...workflow.steps.map((step, i) => `${i + 1}. ${step}`),
      brief,
    ].join('\n');
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
}

/** Serves one client. Resolves once input has ended and every accepted request is answered, or output has closed. */
export async function serve(
  input: Readable,
  output: Writable,
  pool: RenderPool,
  launched: LaunchOptions,
): Promise<void> {
  let options = optionsForClient(launched, '');
  const transport = new GuardedTransport(input, output, options.limits, (congested) => pool.hold(congested));
  const server = new Server(serverInfo, { capabilities });
  server.setRequestHandler(InitializeRequestSchema, ({ params }) => {
    options = optionsForClient(launched, params.clientInfo.name);
    transport.revision = revisionFor(params.protocolVersion);
    return { protocolVersion: transport.revision.name, capabilities, serverInfo, instructions: INSTRUCTIONS };
  });
  offerTools(server, transport, pool, () => options);
  offerResources(server);
  offerPrompts(server);
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  await server.connect(transport);
  return closed;
}
