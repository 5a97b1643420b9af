import type { Limits } from '../limits.ts';
import { Refusal } from '../refusal.ts';

/** Counts the parsed JSON of one message against the limits, and refuses keys that could pollute a prototype. */
export class StructureGuard {
  readonly #limits: Limits;
  #values = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  check(value: unknown, depth = 1): void {
    const { messageDepth, messageValues } = this.#limits;
    if (++this.#values > messageValues) throw new Refusal('too_large', `a message may hold ${messageValues} values`);
    if (typeof value !== 'object' || value === null) return;
    if (depth > messageDepth) throw new Refusal('too_large', `a message may be ${messageDepth} levels deep`);
    if (Object.hasOwn(value, '__proto__')) throw new Refusal('invalid_arguments', 'a message may not name a prototype');
    for (const member of Object.values(value)) this.check(member, depth + 1);
  }
}
