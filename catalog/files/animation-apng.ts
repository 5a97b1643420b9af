import { encodeApng } from '../encode/apng.ts';
import type { Bitmap } from '../encode/bitmap.ts';
import type { Platform, Progress } from '../encode/platform.ts';
import { type Change, changeOf } from '../encode/runs.ts';
import { isHeavy } from '../encode/soft-palette.ts';
import { flatColors, playScenes } from './film.ts';
import { type Animation, loopShots, posesOf, scenesOf } from './timeline.ts';

/** The actions in turn, looping for ever, with true transparency. */
export async function animationApng(
  animation: Animation,
  platform: Platform,
  progress?: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const shots = loopShots(animation);
  const scenes = scenesOf(animation, posesOf(shots));
  const changes: Change[] = [];
  let before: Bitmap | undefined;
  for await (const [i, bitmap] of playScenes(scenes, animation.size, platform, progress)) {
    changes.push(changeOf({ bitmap, duration: shots[i].duration }, before));
    before = bitmap;
  }
  return encodeApng(changes, platform, isHeavy(shots.length, animation.size) ? flatColors(scenes) : undefined);
}
