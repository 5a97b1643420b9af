import type { ColorList } from './color-list.ts';

/** Index 0 is the transparent one, which leaves this many for colours. */
export const MAX_GIF_COLORS = 255;

/** Blended edge colours closer than this, in steps of a channel, share an entry. */
const NEAR = 8;

export interface Palette {
  /** Pixels; entry 0 is clear. */
  readonly colors: readonly number[];
  /** The entry of each colour in the pictures, by its number. */
  readonly entries: Uint8Array;
}

/** A GIF pixel is there or not: half alpha decides. */
export const isClear = (pixel: number): boolean => pixel >>> 31 === 0;

/** Premultiplied, so that the colour of a faint pixel counts for little. */
function channels(pixel: number): [number, number, number, number] {
  const alpha = pixel >>> 24;
  const share = alpha / 255;
  return [(pixel & 255) * share, ((pixel >> 8) & 255) * share, ((pixel >> 16) & 255) * share, alpha];
}

/**
 * One palette for all frames, so nothing flickers. The `flat` pixels are kept exactly, and the commonest blends that
 * lie `near` or more from the rest fill it up; gifenc's own quantizer would shift the flat ones. Unless `near` is
 * given, pictures of up to 255 colours keep them all.
 */
export function buildPalette({ colors: all, counts }: ColorList, flat: Iterable<number>, near?: number): Palette {
  const colors = [0];
  const entries = new Uint8Array(all.length);
  const kept = new Float32Array(4 * (MAX_GIF_COLORS + 1));
  const keep = (number: number): void => {
    if (colors.length > MAX_GIF_COLORS) return;
    kept.set(channels(all[number]), 4 * colors.length);
    entries[number] = colors.push(all[number]) - 1;
  };
  const commonestFirst = [...all.keys()].filter((number) => all[number]).sort((a, b) => counts[b] - counts[a]);
  const exact = new Set(!near && commonestFirst.length <= MAX_GIF_COLORS ? all : Int32Array.from(flat));
  for (const number of commonestFirst) if (exact.has(all[number])) keep(number);
  for (const number of commonestFirst) {
    if (entries[number]) continue;
    const [red, green, blue, alpha] = channels(all[number]);
    let nearest = 0;
    let least = Infinity;
    for (let at = 0; at < 4 * colors.length; at += 4) {
      const r = red - kept[at];
      const g = green - kept[at + 1];
      const b = blue - kept[at + 2];
      const a = alpha - kept[at + 3];
      const gap = r * r + g * g + b * b + 2 * a * a;
      // What is solid stays solid, or the page would show through it.
      if (gap < least && (alpha < 255 || a === 0)) {
        least = gap;
        nearest = at / 4;
      }
    }
    entries[number] = nearest;
    if (least > (near ?? NEAR) ** 2) keep(number);
  }
  return { colors, entries };
}
