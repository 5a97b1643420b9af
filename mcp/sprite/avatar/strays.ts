import type { Bitmap } from '../../../catalog/encode/bitmap.ts';

/**
 * Gives a pixel that touches none of its own colour the commonest colour beside it, and fills pinholes.
 * A dot with one colour all round it is meant, as a glint or a pupil is. Pixels on the bitmap's border are left alone.
 */
export function removeStrays({ width, height, pixels }: Bitmap): void {
  const changes: [at: number, pixel: number][] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      const own = pixels[at];
      if (pixels[at - 1] === own || pixels[at + 1] === own || pixels[at - width] === own || pixels[at + width] === own)
        continue;
      const corners = [at - width - 1, at - width + 1, at + width - 1, at + width + 1];
      if (own && corners.some((corner) => pixels[corner] === own)) continue;
      const sides = [pixels[at - 1], pixels[at + 1], pixels[at - width], pixels[at + width]];
      if (own && sides[0] && sides.every((side) => side === sides[0])) continue;
      const votes = (pixel: number): number => sides.filter((side) => side === pixel).length;
      // Ties go by colour rather than by side, so that mirrored halves stay mirrored.
      changes.push([at, [...sides].sort((a, b) => votes(b) - votes(a) || b - a)[0]]);
    }
  }
  for (const [at, pixel] of changes) pixels[at] = pixel;
}
