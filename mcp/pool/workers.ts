import { join } from 'node:path';
import { ArrayTaskQueue, Piscina, queueOptionsSymbol } from 'piscina';
import type { Progress } from '../../formats/platform.ts';
import { keepNurserySmall } from '../../studio/node/memory.ts';
import type { Limits } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { JobName } from './jobs.ts';
import { type Flag, newFlag, type Order, type Reply, type Report } from './order.ts';
import { staysOnOneWorker } from './placement.ts';

export interface Job {
  name: JobName;
  input: unknown;
  /** Shared by the jobs of one call. */
  cancelled: Flag;
  progress?: Progress;
  /** Goes before the jobs that are waiting. */
  urgent?: boolean;
}

/** A job that Piscina has, waiting or running. */
interface OpenJob extends Job {
  deadline?: NodeJS.Timeout;
  fail(error: unknown): void;
}

type Task = ArrayTaskQueue['tasks'][number];

type Worker = Parameters<NonNullable<Piscina['options']['loadBalancer']>>[1][number];

const jobOf = (task: Task): OpenJob | null => task[queueOptionsSymbol] as OpenJob | null;

class UrgentFirst extends ArrayTaskQueue {
  override push(task: Task): void {
    if (jobOf(task)?.urgent) this.unshift(task);
    else super.push(task);
  }
}

// Given with each task, not to the constructor: Piscina strands its queue if a worker fails to load at its start.
const filename = join(import.meta.dirname, 'worker.cjs');

const CANNOT_LOAD =
  'the renderer could not be loaded; svg still works. Install the package again on this machine, with its optional dependencies';

/**
 * Piscina, with a deadline for each job. Its own `signal` is not used: that would end the worker of a cancelled job,
 * and a new one costs 100 ms.
 */
export class Workers {
  readonly #renderMs: number;
  readonly #queue = new UrgentFirst();
  readonly #held = newFlag();
  readonly #open = new Map<number, OpenJob>();
  /** Threads past a deadline. One ends only after the native render that it is in, and must get no other job. */
  readonly #ending = new Set<number>();
  readonly #piscina: Piscina;
  readonly #canLoad: Promise<boolean>;
  #lastId = 0;

  constructor({ concurrentRenders, renderMs }: Limits) {
    this.#renderMs = renderMs;
    // No `execArgv` here: workers must inherit the server's, or `--permission` would not bind them.
    this.#piscina = new Piscina({
      minThreads: 1,
      maxThreads: concurrentRenders,
      idleTimeout: Number.POSITIVE_INFINITY,
      taskQueue: this.#queue,
      stricterFIFO: true,
      loadBalancer: (task, workers) => this.#workerFor(jobOf(task), workers),
      env: {},
      workerData: this.#held,
      // With atomics the worker's event loop never turns, and resvg's native memory is never freed.
      atomics: 'disabled',
      recordTiming: false,
      // V8 cannot see native memory. A small nursery makes it collect, and so free that memory, often.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on('message', (report: Report) => this.#hear(report))
      // A worker that dies while idle is replaced. If none can start, the waiting jobs would wait for ever.
      .on('error', (error) => {
        if (!this.#piscina.threads.length) for (const job of this.#open.values()) job.fail(error);
      });
    this.#canLoad = this.#warmUp();
    void this.#canLoad.then(() => {
      keepNurserySmall();
      // V8 undoes it, for the whole process, whenever it sets up a new worker's heap.
      this.#piscina.on('workerCreate', keepNurserySmall);
    });
  }

  /** The job's output. It rejects with a `Refusal`, or with the error of a worker that died. */
  async run(job: Job): Promise<unknown> {
    // Until then the first worker counts as busy, and Piscina would start a second for this job.
    const canLoad = await this.#canLoad;
    const id = ++this.#lastId;
    const { name, input, cancelled, progress } = job;
    const order: Order = { id, name, input, cancelled, wantsProgress: progress !== undefined };
    try {
      const reply = await new Promise<Reply>((resolve, fail) => {
        const open: OpenJob = { ...job, fail };
        this.#open.set(id, open);
        this.#piscina.run({ ...order, [queueOptionsSymbol]: open }, { filename }).then(resolve, (error) => {
          fail(error);
          // A job may be waiting for the worker that has just died. Piscina looks again only when given a task.
          if (canLoad && this.#queue.size) void this.#warmUp();
        });
      });
      if ('code' in reply) throw new Refusal(reply.code, reply.message);
      return reply.output;
    } catch (error) {
      throw canLoad || error instanceof Refusal ? error : new Refusal('render_failed', CANNOT_LOAD);
    } finally {
      clearTimeout(this.#open.get(id)?.deadline);
      this.#open.delete(id);
    }
  }

  /** Of the jobs that share this flag, the waiting are dropped, and the running stop at their next check. */
  cancel(cancelled: Flag): void {
    Atomics.store(cancelled, 0, 1);
    for (const task of this.#queue.tasks.filter((waiting) => jobOf(waiting)?.cancelled === cancelled)) {
      this.#queue.remove(task);
      jobOf(task)?.fail(new Error('cancelled'));
    }
  }

  /** While held, no job starts: its result would only pile up behind a client that is not reading. */
  hold(held: boolean): void {
    Atomics.store(this.#held, 0, Number(held));
    if (!held) Atomics.notify(this.#held, 0);
  }

  /** Whether a worker could draw. */
  #warmUp(): Promise<boolean> {
    return this.#piscina.run(null, { filename, name: 'warmUp' }).then(
      () => true,
      () => false,
    );
  }

  #workerFor(job: Job | null, workers: Worker[]): Worker | null {
    const living = workers.filter(({ id }) => !this.#ending.has(id));
    const allowed =
      job && staysOnOneWorker(job.name, job.input) ? living.sort((a, b) => a.id - b.id).slice(0, 1) : living;
    return allowed.find(({ currentUsage }) => !currentUsage) ?? null;
  }

  #hear(report: Report): void {
    const job = this.#open.get(report.id);
    if (!job) return;
    if ('startedOn' in report) job.deadline ??= setTimeout(() => this.#timeOut(job, report.startedOn), this.#renderMs);
    else job.progress?.(report.done, report.total);
  }

  #timeOut(job: OpenJob, threadId: number): void {
    const advice = 'reduce the size, or the number of items or frames';
    job.fail(new Refusal('timeout', `a render may take ${this.#renderMs} ms; ${advice}`));
    const thread = this.#piscina.threads.find((worker) => worker.threadId === threadId);
    this.#ending.add(threadId);
    void thread?.terminate().then(() => this.#ending.delete(threadId));
  }
}
