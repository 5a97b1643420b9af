import { encodeApng } from '../../formats/apng.ts';
import type { Bitmap } from '../../formats/bitmap.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { type Change, changeOf } from '../../formats/runs.ts';
import { isHeavy } from '../../formats/soft-palette.ts';
import { filmOf, playFilm } from './film.ts';
import { type Animation, loopShots, posesOf } from './timeline.ts';

/** The actions in turn, looping for ever, with true transparency. */
export async function animationApng(
  animation: Animation,
  platform: Platform,
  progress?: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const shots = loopShots(animation);
  const film = filmOf(animation, posesOf(shots));
  const changes: Change[] = [];
  let before: Bitmap | undefined;
  for await (const [i, bitmap] of playFilm(film, animation.size, platform, progress)) {
    changes.push(changeOf({ bitmap, duration: shots[i].duration }, before));
    before = bitmap;
  }
  return encodeApng(changes, platform, isHeavy(shots.length, animation.size) ? film.flat : undefined);
}
