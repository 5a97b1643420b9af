import { colorDistance } from '../../../catalog/color/oklch.ts';
import { createBitmap, toPixel } from '../../../catalog/encode/bitmap.ts';
import { hexOf } from '../palette.ts';
import type { PixelGrid } from './grid.ts';
import type { Ink } from './ink.ts';
import { eachCell, emptyMask, fillTraces, type Mask, ringOf, strokeTraces } from './mask.ts';
import type { Piece } from './pieces.ts';
import { boundsOf, cropped, type Stamp } from './stamp.ts';

/** From this many pixels to a scene unit there is room for outlines inside a part, as well as round it. */
const ROOMY = 0.6;
/** A little under half, so that points and thin ends survive. */
const COVERAGE = 0.47;
/** Details thinner than this many pixels would be noise. */
const FAINTEST = { piece: 0.5, face: 0.6 };
/** In OKLab: two pieces this alike need a line between them, as does a piece this like the face under it. */
const ALIKE = { piece: 0.07, face: 0.14 };
/** A piece of fewer pixels would be swamped by a line of its own. */
const LEAST_LINED = 24;

/** A mask and its colour. */
type Coat = [Mask, string];

/** From back to front. The first covers the whole piece. */
function coatsOf({ traces, fill, band }: Piece): Coat[] {
  const thickness = band ? Math.max(1, Math.round(band.width)) : 0;
  const whole = emptyMask(traces, thickness / 2 + 2);
  if (fill) fillTraces(whole, traces, COVERAGE);
  else strokeTraces(whole, traces, thickness / 2 + 0.05);
  if (!band || !fill) return [[whole, fill ?? (band?.color as string)]];
  // A frame round a lens is built ring by ring, which keeps it even.
  const lens = { ...whole, cells: whole.cells.slice() };
  for (let i = 0; i < thickness; i++) {
    const [mask, ring] = i % 2 ? [lens, ringOf(lens, 'inside')] : [whole, ringOf(whole)];
    for (let at = 0; at < ring.cells.length; at++) mask.cells[at] ^= ring.cells[at];
  }
  return [
    [whole, band.color],
    [lens, fill],
  ];
}

function keepInside(mask: Mask, { reach, top, bottom }: PixelGrid): void {
  eachCell(mask, (x, y) => {
    if (x < -reach || x >= reach || y < top || y >= bottom) mask.cells[(y - mask.y) * mask.width + x - mask.x] = 0;
  });
}

/**
 * Paints pieces from back to front, each with hard edges and an outline of one pixel. `face` is the colour under a
 * part that lies on the face, where a small sprite has no pixels to spare for an outline that is not needed.
 */
export function paintPart(pieces: Piece[], grid: PixelGrid, ink: Ink, face?: string): Stamp[] {
  const shown = pieces
    .filter(({ edge, band }) => edge || !band || band.width >= FAINTEST[face ? 'face' : 'piece'])
    .map((piece) => ({ ...piece, coats: coatsOf(piece) }));
  if (!shown.length) return [];
  const box = boundsOf(shown.map(({ coats }) => coats[0][0]));
  const bitmap = createBitmap(box.right - box.left, box.bottom - box.top);
  const { pixels, width } = bitmap;
  const isOutline = new Uint8Array(pixels.length);
  const each = (mask: Mask, visit: (at: number) => void): void =>
    eachCell(mask, (x, y) => visit((y - box.top) * width + x - box.left));
  const roomy = grid.scale >= ROOMY;

  function outline([whole, color]: Coat, edge: string, area: number): void {
    const line = toPixel(ink(edge, color));
    const needsLine = new Map<number, boolean>();
    each(ringOf(whole), (at) => {
      const under = pixels[at];
      if (!under) isOutline[at] = 1;
      if (!isOutline[at] && !needsLine.has(under)) {
        needsLine.set(under, roomy || (area > LEAST_LINED && colorDistance(hexOf(under), color) < ALIKE.piece));
      }
      if (isOutline[at] || needsLine.get(under)) pixels[at] = line;
    });
  }

  for (const { coats, edge, fill } of shown) {
    for (const [mask] of coats) keepInside(mask, grid);
    const [whole, color] = coats[0];
    let area = 0;
    let backed = 0;
    each(whole, (at) => {
      area++;
      if (pixels[at]) backed++;
    });
    if (edge && (!face || roomy || colorDistance(face, color) < ALIKE.face)) outline(coats[0], edge, area);
    // Shading and trim stay inside the outline of what they lie on.
    const inlaid = !edge && backed > (fill && !face ? 0 : area / 2);
    for (const [mask, coat] of coats) {
      const pixel = toPixel(coat);
      each(mask, (at) => {
        if (inlaid && (!pixels[at] || isOutline[at])) return;
        pixels[at] = pixel;
        isOutline[at] = 0;
      });
    }
  }
  return cropped({ x: box.left, y: box.top, bitmap });
}
