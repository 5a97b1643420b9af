import { type Change, changeOf, encodeApng } from '../../formats/apng.ts';
import { type Bitmap, createBitmap } from '../../formats/bitmap.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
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
  const { size } = animation;
  const before = createBitmap(size, size);
  const add = (bitmap: Bitmap, i: number): void => {
    changes.push(changeOf({ bitmap, duration: shots[i].duration }, i ? before : undefined));
    before.pixels.set(bitmap.pixels);
  };
  await playFilm(film, size, platform, add, progress);
  return encodeApng(changes, platform, isHeavy(shots.length, size) ? film.flat : undefined);
}
