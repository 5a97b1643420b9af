import type { RequestId, Result } from '@modelcontextprotocol/sdk/types.js';
import { RPC_CODE, type RpcError } from './errors.ts';

export type Answer = { id?: RequestId | null } & ({ result: Result } | { error: RpcError });

/** With its line end from the start, as adding one later would copy a large result once more. */
const lineOf = (answer: Answer): string => `${JSON.stringify({ jsonrpc: '2.0', ...answer })}\n`;

/** The line that answers one line of input: one answer, or a batch's list of them, within the result limit. */
export class Reply {
  readonly #isBatch: boolean;
  readonly #maxBytes: number;
  readonly #answers: string[] = [];
  #batchBytes = '[]'.length;

  constructor(isBatch: boolean, maxBytes: number) {
    this.#isBatch = isBatch;
    this.#maxBytes = maxBytes;
  }

  /** `ifTooLarge` takes the place of a result that could not be sent even alone. */
  add(answer: Answer, ifTooLarge?: Result): void {
    const { id } = answer;
    let json = lineOf(answer);
    const bytes = Buffer.byteLength(json);
    if (ifTooLarge && bytes > this.#maxBytes) json = lineOf({ id, result: ifTooLarge });
    else if (this.#isBatch && 'result' in answer && this.#batchBytes + bytes > this.#maxBytes) {
      const message = `too_large: a batch's results may be ${this.#maxBytes} bytes in all; send this request alone`;
      json = lineOf({ id, error: { code: RPC_CODE.refused, message } });
    } else this.#batchBytes += bytes;
    this.#answers.push(json);
  }

  /** Empty where there is no answer: an empty list is never sent. */
  get line(): string {
    if (!this.#answers.length) return '';
    return this.#isBatch ? `[${this.#answers.map((json) => json.trimEnd()).join(',')}]\n` : this.#answers[0];
  }
}
