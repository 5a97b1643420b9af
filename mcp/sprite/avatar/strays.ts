import type { Bitmap } from '../../../catalog/encode/bitmap.ts';

/** Ties go by colour rather than by side, so that mirrored halves stay mirrored. */
function commonest(colors: number[]): number {
  const votes = (pixel: number): number => colors.filter((color) => color === pixel).length;
  return [...colors].sort((a, b) => votes(b) - votes(a) || b - a)[0] ?? 0;
}

/**
 * Gives a pixel that touches none of its own colour a neighbour's, and fills pinholes. A dot with one colour all
 * round it is meant, as a glint or a pupil is. A pixel of the outline takes only another outline colour.
 */
export function removeStrays({ width, height, pixels }: Bitmap): void {
  const colorAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
  const sidesOf = (x: number, y: number): number[] => [
    colorAt(x - 1, y),
    colorAt(x + 1, y),
    colorAt(x, y - 1),
    colorAt(x, y + 1),
  ];
  const changes: [at: number, pixel: number][] = [];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const own = pixels[at];
      if (
        colorAt(x - 1, y) === own ||
        colorAt(x + 1, y) === own ||
        colorAt(x, y - 1) === own ||
        colorAt(x, y + 1) === own
      )
        continue;
      const around = [-1, 0, 1].flatMap((dy) => (dy ? [-1, 0, 1] : [-1, 1]).map((dx) => [x + dx, y + dy]));
      const sides = sidesOf(x, y);
      if (own && around.some(([u, v]) => colorAt(u, v) === own)) continue;
      if (sides.includes(0)) {
        const outline = around.filter(([u, v]) => colorAt(u, v) && sidesOf(u, v).includes(0));
        changes.push([at, commonest(outline.map(([u, v]) => colorAt(u, v)))]);
      } else if (!own || sides.some((side) => side !== sides[0])) changes.push([at, commonest(sides)]);
    }
  }
  for (const [at, pixel] of changes) pixels[at] = pixel;
}
