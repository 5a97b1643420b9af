import { type Bounds, bounds } from '../../drawing/geometry/flatten.ts';
import type { Point } from '../../drawing/geometry/math.ts';
import type { XY } from '../../formats/atlas.ts';
import { type Bitmap, createBitmap, type Rect } from '../../formats/bitmap.ts';
import { changeOf } from '../../formats/changes.ts';
import { runsOf, wholeOf } from '../../formats/runs.ts';
import { Pen } from '../canvas/pen.ts';

/** A finished part of the figure. `x` is from the middle of the face. */
export interface Stamp extends XY {
  bitmap: Bitmap;
}

export const moved = (stamps: Stamp[], dx: number, dy: number): Stamp[] =>
  stamps.map(({ x, y, bitmap }) => ({ x: x + dx, y: y + dy, bitmap }));

/** Turns a stamp on the right of the face into its twin on the left. */
export function mirrored({ x, y, bitmap: { width, height, pixels } }: Stamp): Stamp {
  const turned = pixels.slice();
  for (let row = 0; row < height; row++) turned.subarray(row * width, (row + 1) * width).reverse();
  return { x: -x - width, y, bitmap: { width, height, pixels: turned } };
}

/** Without its clear margin; nothing if it is all clear. */
export function cropped({ x, y, bitmap }: Stamp): Stamp[] {
  if (!bitmap.pixels.some(Boolean)) return [];
  const { area } = changeOf(runsOf(createBitmap(bitmap.width, bitmap.height)), runsOf(bitmap), wholeOf(bitmap));
  const pen = new Pen(createBitmap(area.width, area.height));
  pen.stamp(bitmap, -area.x, -area.y);
  return [{ x: x + area.x, y: y + area.y, bitmap: pen.bitmap }];
}

export function boundsOf(areas: Rect[]): Bounds {
  const corners: Point[] = [];
  for (const { x, y, width, height } of areas) corners.push([x, y], [x + width, y + height]);
  return bounds(corners);
}

export const extentOf = (stamps: Stamp[]): Bounds =>
  boundsOf(stamps.map(({ x, y, bitmap }) => ({ x, y, width: bitmap.width, height: bitmap.height })));
