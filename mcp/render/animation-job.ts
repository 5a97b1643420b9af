import { type Atlas, type AtlasKeys, buildAtlas } from '../../catalog/encode/atlas.ts';
import type { Platform } from '../../catalog/encode/platform.ts';
import { type AnimationOrder, animationFile, type Timing } from '../../catalog/files/animation.ts';
import type { Budget } from '../../catalog/files/budget.ts';
import type { JobContext } from '../pool/job.ts';
import { type Artifact, seal, sheetName } from './artifact.ts';

export interface AnimationJob extends AnimationOrder {
  atlasKeys: AtlasKeys;
  budget: Budget;
}

export interface AnimationResult extends Timing {
  id: string;
  artifact: Artifact;
  atlas?: Atlas;
}

const ID = 'animation';

/**
 * resvg's memory is freed only when V8 collects, and a film makes too little garbage to cause that. Some litter in
 * proportion to each frame does, and takes 100 MB off the peak of two workers at 512 px.
 */
function littering(platform: Platform): Platform {
  const litter: unknown[] = [];
  return {
    ...platform,
    async rasterize(svg) {
      const bitmap = await platform.rasterize(svg);
      // Small arrays, as a large one would bypass the nursery.
      litter[0] = Array.from({ length: bitmap.pixels.length >> 12 }, () => new Array(1024));
      return bitmap;
    },
  };
}

export async function animationJob(job: AnimationJob, { platform, progress }: JobContext): Promise<AnimationResult> {
  const { data, layout, ...timing } = await animationFile(job, job.budget, littering(platform), progress);
  const artifact = seal(job.format === 'sheet' ? 'png' : job.format, data);
  if (!layout) return { id: ID, artifact, ...timing };
  const id = sheetName(ID, artifact.sha256);
  return { id, artifact, atlas: buildAtlas(layout, `${id}.png`, job.atlasKeys), ...timing };
}
