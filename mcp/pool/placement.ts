import type { JobInput, JobName } from './jobs.ts';

/** Up to this size, a codec works in the memory that it starts with. */
const MODEST_SIZE = 512;

/**
 * Whether a job is for the oldest worker alone. A WASM codec never gives memory back, and a large WebP or JPEG takes
 * about 20 MB of it, which every worker would otherwise come to hold.
 */
export function staysOnOneWorker(name: JobName, input: unknown): boolean {
  if (name !== 'stills') return false;
  const { format, stills } = input as JobInput<'stills'>;
  return format !== 'png' && stills.some(({ size }) => size > MODEST_SIZE);
}
