import { parentPort, threadId, workerData } from 'node:worker_threads';
import { normalizeConfig } from '../../catalog/config/config.ts';
import { normalizePresentation } from '../../catalog/config/presentation.ts';
import { releaseNativeMemory } from '../../studio/node/memory.ts';
import { nodePlatform } from '../../studio/node/platform.ts';
import { stillPng } from '../../studio/still/png.ts';
import { logToStderr } from '../console.ts';
import { toRefusal } from '../refusal.ts';
import type { JobContext } from './job.ts';
import { JOBS } from './jobs.ts';
import type { Flag, Order, Reply, Report } from './order.ts';

logToStderr();

const WARM_UP_SIZE = 64;

/** Raised while the client is not reading. */
const held: Flag = workerData;

const report = (news: Report): void => parentPort?.postMessage(news);

function contextFor({ id, cancelled, wantsProgress }: Order): JobContext {
  const throwIfCancelled = (): void => {
    if (Atomics.load(cancelled, 0)) throw new Error('cancelled');
  };
  return {
    throwIfCancelled,
    progress(done, total) {
      if (wantsProgress) report({ id, done, total });
    },
    platform: {
      ...nodePlatform,
      async rasterize(svg) {
        throwIfCancelled();
        return nodePlatform.rasterize(svg);
      },
    },
  };
}

export default async function work(order: Order): Promise<Reply> {
  Atomics.wait(held, 0, 1);
  report({ id: order.id, startedOn: threadId });
  const context = contextFor(order);
  try {
    context.throwIfCancelled();
    return { output: await JOBS[order.name](order.input as never, context) };
  } catch (error) {
    const { code, message } = toRefusal(error);
    return { code, message };
  } finally {
    // While the reply is on its way, and not at the start of the next job.
    setImmediate(releaseNativeMemory);
  }
}

/**
 * Draws one picture while the client is still connecting, so that its first call finds the code loaded and compiled.
 * It fails if the rasterizer cannot be loaded.
 */
export async function warmUp(): Promise<void> {
  await stillPng(
    { config: normalizeConfig(), presentation: normalizePresentation(), size: WARM_UP_SIZE },
    nodePlatform,
  );
}
