// How one picture differs from another of the same size, worked out from their runs.
import type { Rect } from './bitmap.ts';
import type { Runs } from './runs.ts';

/** Goes through two pictures together, a piece at a time. Each piece lies within one run of each. */
class Pieces {
  start = 0;
  end = 0;
  /** Where the runs that hold this piece are, in the two lists. */
  old = -2;
  now = -2;
  #nowEnd = 0;
  #oldEnd = 0;
  readonly #before: Runs;
  readonly #after: Runs;

  constructor(before: Runs, after: Runs) {
    this.#before = before;
    this.#after = after;
  }

  next(): boolean {
    this.start = this.end;
    if (this.start === this.#nowEnd) {
      this.now += 2;
      if (this.now === this.#after.length) return false;
      this.#nowEnd += this.#after[this.now + 1];
    }
    if (this.start === this.#oldEnd) {
      this.old += 2;
      this.#oldEnd += this.#before[this.old + 1];
    }
    this.end = Math.min(this.#nowEnd, this.#oldEnd);
    return true;
  }
}

/** Whether a pixel is there in `before`, and is 0 in `after`. */
export function uncovers(before: Runs, after: Runs): boolean {
  for (const piece = new Pieces(before, after); piece.next(); ) if (before[piece.old] && !after[piece.now]) return true;
  return false;
}

/** The part of a picture that differs from the one before. */
export interface Change {
  area: Rect;
  runs: Runs;
}

/** In place. */
function crop(runs: Runs, width: number, area: Rect): Runs {
  let count = 0;
  for (let i = 0, y = 0; y < area.y + area.height; y++) {
    for (let x = 0; x < width; i += 2) {
      const start = Math.max(x, area.x);
      x += runs[i + 1];
      const length = Math.min(x, area.x + area.width) - start;
      if (y < area.y || length <= 0) continue;
      runs[count++] = runs[i];
      runs[count++] = length;
    }
  }
  return runs.subarray(0, count);
}

/** A frame cannot be empty, so where nothing has changed it is the first pixel. */
const unchanged = (runs: Runs, seeThrough: boolean): Change => ({
  area: { x: 0, y: 0, width: 1, height: 1 },
  runs: Int32Array.of(seeThrough ? 0 : runs[0], 1),
});

/**
 * The smallest rectangle that holds every difference, which is the `whole` where nothing came before. With `seeThrough`,
 * runs in it that have not changed are 0. One that has changed in part stays whole, as long runs compress best.
 */
export function changeOf(before: Runs | undefined, after: Runs, whole: Rect, seeThrough = false): Change {
  if (!before) return { area: whole, runs: after };
  if (before === after) return unchanged(after, seeThrough);
  const { width } = whole;
  const shown = after.slice();
  if (seeThrough) for (let i = 0; i < shown.length; i += 2) shown[i] = 0;
  let [left, right, first, last] = [width, 0, -1, 0];
  for (const piece = new Pieces(before, after); piece.next(); ) {
    const { start, end, old, now } = piece;
    if (after[now] === before[old]) continue;
    shown[now] = after[now];
    left = Math.min(left, start % width);
    right = Math.max(right, (start % width) + end - start);
    if (first < 0) first = start;
    last = start;
  }
  if (first < 0) return unchanged(after, seeThrough);
  const y = Math.floor(first / width);
  const area = { x: left, y, width: right - left, height: Math.floor(last / width) - y + 1 };
  return { area, runs: crop(shown, width, area) };
}
