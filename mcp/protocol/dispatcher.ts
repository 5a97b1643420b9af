import type { LaunchOptions } from '../limits.ts';
import type { Caller, RenderPool } from '../pool/pool.ts';
import { Refusal, refusalText } from '../refusal.ts';
import { isRecord } from '../schema/json-schema.ts';
import { callTool, messageLine, resultLine } from './call-tool.ts';
import type { OversizedLine } from './lines.ts';
import { isRequestId, type Message, type RequestId, RPC_CODE, readMessage } from './message.ts';
import { RateLimit } from './rate-limit.ts';
import { refusalJson } from './results.ts';
import type { Session } from './session.ts';

/** Parsed requests take many times their size in memory, so reading waits while this much is unanswered. */
const MAX_OPEN_BYTES = 4 * 2 ** 20;
/** What a request that needs no worker counts as: its answer is made at once, and can be large. */
const PROMPT_ANSWER_BYTES = 256 * 2 ** 10;

export interface DispatcherParts {
  pool: RenderPool;
  options: LaunchOptions;
  session: Session;
  send(line: string): void;
  /** Called when a request that had to wait is over. */
  onSettled(): void;
}

/**
 * Gives each request exactly one answer, or none once it is cancelled. Tool calls do not go through the SDK:
 * its errors echo the request, and it cannot cancel the request with ID 0.
 */
export class Dispatcher {
  readonly #parts: DispatcherParts;
  readonly #rate: RateLimit;
  readonly #open = new Map<Caller, RequestId>();
  #openBytes = 0;

  constructor(parts: DispatcherParts) {
    this.#parts = parts;
    this.#rate = new RateLimit(parts.options.limits.messagesPerSecond, parts.options.limits.messageBurst);
  }

  get hasRoom(): boolean {
    return this.#openBytes < MAX_OPEN_BYTES;
  }

  get isIdle(): boolean {
    return this.#open.size === 0;
  }

  receive(line: string | OversizedLine): void {
    const { options, send } = this.#parts;
    const message = readMessage(line, options.limits);
    if (!message) return;
    const wait = this.#rate.take();
    if ('error' in message) send(messageLine(message));
    else if (message.id === undefined) {
      if (message.method === 'notifications/cancelled') this.#cancel(message.params.requestId);
    } else if (wait) send(rateLimited(message, wait));
    else this.#answer(message, message.id, (line as string).length);
  }

  #cancel(requestId: unknown): void {
    for (const [caller, id] of this.#open) {
      if (id !== requestId) continue;
      this.#open.delete(caller);
      caller.onCancel?.();
    }
  }

  #answer(message: Message, id: RequestId, length: number): void {
    const { pool, options, session, send, onSettled } = this.#parts;
    const caller: Caller = {};
    const progressToken = isRecord(message.params._meta) ? message.params._meta.progressToken : undefined;
    if (isRequestId(progressToken)) {
      caller.progress = (progress, total) => {
        if (this.#open.has(caller))
          send(messageLine({ method: 'notifications/progress', params: { progressToken, progress, total } }));
      };
    }
    const isToolCall = message.method === 'tools/call';
    const answer = isToolCall
      ? callTool(message, caller, pool, options)
      : session(message).then((reply) => messageLine({ id, ...reply }));
    if (typeof answer === 'string') {
      send(answer);
      return;
    }
    const weight = caller.onCancel ? length : length + PROMPT_ANSWER_BYTES;
    this.#open.set(caller, id);
    this.#openBytes += weight;
    answer.then((line) => {
      this.#openBytes -= weight;
      if (this.#open.delete(caller)) send(line);
      onSettled();
    });
  }
}

function rateLimited({ id, method }: Message, waitMs: number): string {
  const refusal = new Refusal('rate_limited', `too many messages; retry after ${waitMs} ms`);
  if (method === 'tools/call') return resultLine(id, refusalJson(refusal));
  return messageLine({ id, error: { code: RPC_CODE.refused, message: refusalText(refusal) } });
}
