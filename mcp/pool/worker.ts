import { parentPort, workerData } from 'node:worker_threads';
import { type RefusalCode, toRefusal } from '../refusal.ts';
import { nodePlatform } from '../render/platform.ts';
import type { JobContext } from './job.ts';
import { JOBS, type JobName } from './jobs.ts';

export interface Order {
  name: JobName;
  input: unknown;
  reportsProgress: boolean;
}

export type Reply = { output: unknown } | { code: RefusalCode; message: string };

/** Not zero once the running job's call is cancelled. */
const cancelled: Int32Array = workerData;

const platform: JobContext['platform'] = {
  ...nodePlatform,
  rasterize: (svg) =>
    Atomics.load(cancelled, 0) ? Promise.reject(new Error('cancelled')) : nodePlatform.rasterize(svg),
};

export default async function work({ name, input, reportsProgress }: Order): Promise<Reply> {
  const progress: JobContext['progress'] = (done, total) => {
    if (reportsProgress) parentPort?.postMessage([done, total]);
  };
  try {
    return { output: await JOBS[name](input as never, { platform, progress }) };
  } catch (error) {
    const { code, message } = toRefusal(error);
    return { code, message };
  }
}
