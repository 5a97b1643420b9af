// All that we do to steer V8's collector at run time. `npm run test:load` fails without each of the three.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';

const BYTES_PER_RELEASE = 2 * 2 ** 20;
/** About 2 MB, which fills a worker's nursery. The arrays are small because a large one would bypass it. */
const LITTER = { arrays: 256, length: 1024 };

const litter: unknown[] = [];
let heldBytes = 0;

export function noteNativeMemory(bytes: number): void {
  heldBytes += bytes;
}

/**
 * V8 cannot see resvg's pixel buffers, which are freed only when it collects and the event loop then turns. Large
 * renders make too little garbage to cause that, so some is made for them. Without it, the test of the largest
 * pictures takes 50 to 80 MB more, and fails on Node 24.
 */
export async function releaseNativeMemory(): Promise<void> {
  if (heldBytes < BYTES_PER_RELEASE) return;
  heldBytes = 0;
  for (let i = 0; i < LITTER.arrays; i++) litter[0] = new Array(LITTER.length);
  await nextTurn();
}

/**
 * For our own programs, never a user's process. Under load V8 doubles the young generation, in Node 24 up to 128 MB.
 * `--max-old-space-size` does not bound that, and the test of mixed calls would fail. Call it once start-up is over:
 * changing a flag makes V8 discard Node's compiled code.
 */
export const keepNurserySmall = (): void => setFlagsFromString('--semi-space-growth-factor=1');

/**
 * For the command. V8 lets garbage pile up to several times the live heap, so without this the test of 100,000 IDs
 * takes far more memory than that of 10,000.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=10');
  keepNurserySmall();
}
