import type { Limits } from '../limits.ts';
import { type Refusal, refusalText } from '../refusal.ts';
import { isRecord } from '../schema/json-schema.ts';
import { StructureGuard } from '../schema/structure.ts';
import type { OversizedLine } from './lines.ts';

export type RequestId = string | number;

export const RPC_CODE = { parse: -32700, request: -32600, method: -32601, params: -32602, refused: -32000 } as const;

/** A JSON-RPC error. Its message is ours alone. */
export class RpcError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Message {
  /** Absent on a notification. */
  id?: RequestId;
  method: string;
  params: Record<string, unknown>;
  /** Has counted this message, and goes on to count any JSON text inside it. */
  guard: StructureGuard;
}

export interface Rejection {
  /** Absent where it could not be read, as MCP's schema has it. */
  id?: RequestId;
  error: { code: number; message: string };
}

export const isRequestId = (id: unknown): id is RequestId => typeof id === 'string' || Number.isSafeInteger(id);

const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[^"\\]*")\s*`;
const OTHER_MEMBER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"\s*`;
const ID_AT_HEAD = new RegExp(String.raw`^\s*\{\s*(?:${OTHER_MEMBER},\s*)*${ID}[,}]`);
const ID_AT_TAIL = new RegExp(String.raw`,\s*${ID}(?:,\s*${OTHER_MEMBER})*\}\s*$`);

/** Without its ID, the client would wait for ever for an answer to a message that we would not parse. */
function idAtEnds({ head, tail }: OversizedLine): RequestId | undefined {
  const id = (ID_AT_HEAD.exec(head) ?? ID_AT_TAIL.exec(tail))?.[1];
  return id?.startsWith('"') ? id.slice(1, -1) : id && Number(id);
}

const reject = (code: number, message: string, id?: RequestId): Rejection => ({ id, error: { code, message } });

/** Nothing comes back for a blank line, a refused notification, or a response: this server sends no requests. */
export function readMessage(line: string | OversizedLine, limits: Limits): Message | Rejection | undefined {
  if (typeof line !== 'string') {
    return reject(RPC_CODE.request, `too_large: a message may be ${limits.messageBytes} bytes`, idAtEnds(line));
  }
  // Trimming also drops a byte-order mark and a carriage return.
  const text = line.trim();
  if (!text) return undefined;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return reject(RPC_CODE.parse, 'Parse error: each line must be one JSON-RPC message');
  }
  const { jsonrpc, id, method, params, result, error } = isRecord(parsed) ? parsed : ({} as Record<string, unknown>);
  if (method === undefined && (result !== undefined || error !== undefined)) return undefined;
  const knownId = isRequestId(id) ? id : undefined;
  const members = params ?? {};
  if (jsonrpc !== '2.0' || typeof method !== 'string' || id !== knownId || !isRecord(members)) {
    const form = 'jsonrpc "2.0", a method, params as an object, and an id that is text or a whole number';
    return reject(RPC_CODE.request, `Invalid request: a message is one object with ${form}`, knownId);
  }
  const guard = new StructureGuard(limits);
  try {
    guard.check(parsed);
  } catch (refusal) {
    return id === undefined ? undefined : reject(RPC_CODE.request, refusalText(refusal as Refusal), knownId);
  }
  return { id: knownId, method, params: members, guard };
}
