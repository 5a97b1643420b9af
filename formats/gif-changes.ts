// How one frame of a GIF differs from another. Both are runs of colour numbers, and number 0 is clear.
import type { Rect } from './bitmap.ts';
import { fillBytes, type Runs } from './runs.ts';

/** Goes through two pictures together, a piece at a time. Each piece lies within one run of each. */
class Pieces {
  start = 0;
  end = 0;
  /** Where the runs that hold this piece are, in the two lists. */
  old = -2;
  now = -2;
  /** The pixel at which the newer picture's run ends. */
  runEnd = 0;
  #oldEnd = 0;
  readonly #before: Runs;
  readonly #after: Runs;

  constructor(before: Runs, after: Runs) {
    this.#before = before;
    this.#after = after;
  }

  next(): boolean {
    this.start = this.end;
    if (this.start === this.runEnd) {
      this.now += 2;
      if (this.now === this.#after.length) return false;
      this.runEnd += this.#after[this.now + 1];
    }
    if (this.start === this.#oldEnd) {
      this.old += 2;
      this.#oldEnd += this.#before[this.old + 1];
    }
    this.end = Math.min(this.runEnd, this.#oldEnd);
    return true;
  }
}

/** Whether a pixel is there in `before` and clear in `after`. */
export function uncovers(before: Runs, after: Runs): boolean {
  for (const piece = new Pieces(before, after); piece.next(); ) if (before[piece.old] && !after[piece.now]) return true;
  return false;
}

/**
 * Writes into a clear `canvas` the palette entries that turn `before` into `after`, and gives the area that holds the
 * change. A run is written whole if any of it changed, as long runs compress best.
 */
export function writeChanges(before: Runs, after: Runs, entries: Uint8Array, canvas: Uint8Array, width: number): Rect {
  let [left, right, first, last] = [width, 0, -1, 0];
  let written = -1;
  for (const piece = new Pieces(before, after); piece.next(); ) {
    const { start, end, old, now, runEnd } = piece;
    const entry = entries[after[now]];
    if (entry === entries[before[old]]) continue;
    if (written !== now) fillBytes(canvas, entry, runEnd - after[now + 1], runEnd);
    written = now;
    left = Math.min(left, start % width);
    right = Math.max(right, (start % width) + end - start);
    if (first < 0) first = start;
    last = start;
  }
  // A frame cannot be empty.
  if (first < 0) return { x: 0, y: 0, width: 1, height: 1 };
  const y = Math.floor(first / width);
  return { x: left, y, width: right - left, height: Math.floor(last / width) - y + 1 };
}
