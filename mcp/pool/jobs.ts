import { blinkGif } from '../../catalog/files/blink.ts';
import { type Still, stillPng } from '../../catalog/files/png.ts';
import { type SpriteSheet, spriteSheetPng } from '../../catalog/files/sprite-sheet.ts';
import { type Artifact, seal } from '../render/artifact.ts';
import { motionJobs } from '../render/motion-jobs.ts';
import { spriteJobs } from '../sprite/jobs.ts';
import type { JobContext } from './job.ts';

/** Everything that a worker can do. Input and output cross threads, so both are plain data. */
export const JOBS = {
  async stills(stills: Still[], { platform }: JobContext): Promise<Artifact[]> {
    const artifacts: Artifact[] = [];
    for (const still of stills) artifacts.push(seal('png', await stillPng(still, platform)));
    return artifacts;
  },
  blink: async (still: Still, { platform }: JobContext): Promise<Artifact> =>
    seal('gif', await blinkGif(still, platform)),
  spriteSheet: async (sheet: SpriteSheet, { platform }: JobContext): Promise<Artifact> =>
    seal('png', await spriteSheetPng(sheet, platform)),
  ...motionJobs,
  ...spriteJobs,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
