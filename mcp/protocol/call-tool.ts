import type { LaunchOptions } from '../limits.ts';
import type { Caller, RenderPool } from '../pool/pool.ts';
import { Refusal, toRefusal } from '../refusal.ts';
import { readArguments } from '../schema/read-arguments.ts';
import { TOOLS } from '../tools/index.ts';
import type { Outcome, ToolContext } from '../tools/tool.ts';
import { type Message, type RequestId, RPC_CODE } from './message.ts';
import { outcomeJson, refusalJson } from './results.ts';

const toolNames = TOOLS.map(({ name }) => name);

export const resultLine = (id: RequestId | undefined, json: string): string =>
  `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${json}}\n`;

export const messageLine = (message: object): string => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;

/** The line that answers a `tools/call`; a promise only where the tool has to wait. It never throws or rejects. */
export function callTool(
  { id, params, guard }: Message,
  caller: Caller,
  pool: RenderPool,
  options: LaunchOptions,
): string | Promise<string> {
  const tool = TOOLS.find(({ name }) => name === params.name);
  if (!tool) {
    return messageLine({
      id,
      error: { code: RPC_CODE.params, message: `Unknown tool; the tools are ${toolNames.join(', ')}` },
    });
  }
  const { limits, textResults } = options;
  const context: ToolContext = {
    limits,
    toolNames,
    render: (name, input) => pool.run(name, [input], caller).then(([output]) => output),
    renderEach: (name, inputs, join) => pool.run(name, inputs, caller, join),
  };
  const refuse = (error: unknown): string => resultLine(id, refusalJson(toRefusal(error)));
  const answer = (outcome: Outcome): string => {
    const line = resultLine(id, outcomeJson(outcome, textResults));
    if (Buffer.byteLength(line) <= limits.resultBytes) return line;
    const advice = tool.reduce ? `reduce ${tool.reduce}` : 'this one needs a higher --max-result-bytes';
    return refuse(new Refusal('too_large', `a result may be ${limits.resultBytes} bytes; ${advice}`));
  };
  try {
    const outcome = tool.run(readArguments(tool.input, params.arguments, guard), context);
    return outcome instanceof Promise ? outcome.then(answer).catch(refuse) : answer(outcome);
  } catch (error) {
    return refuse(error);
  }
}
