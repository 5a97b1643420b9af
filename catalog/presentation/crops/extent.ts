import { flatten, HEAD, LINE, type Point, polar, type Shape } from '../../kit/kit.ts';
import {
  type Frame,
  IDENTITY,
  type Ink,
  type Matrix,
  MIDDLE,
  matrix,
  multiply,
  type PartName,
  paintShapes,
  perShapes,
  type Scene,
  spreadOf,
} from './kit.ts';

/** Clockwise from straight up. With this many, a circle is overrun by less than 0.5% between two of them. */
const DIRECTIONS = Array.from({ length: 32 }, (_, i) => polar(0, 0, 1, i * 11.25));
const [ACROSS, DOWNWARD] = [0, 1].map((axis) => Float64Array.from(DIRECTIONS, (way) => way[axis]));
const [UP, DOWN] = [0, 16];

/** How far ink reaches from the origin in each of the directions. */
export type Extent = Float64Array;

const emptyExtent = (): Extent => ACROSS.map(() => -Infinity);

/** The points of a path, and how far its pen reaches from them. */
interface Trace {
  points: readonly Point[];
  pen: number;
}

/** Ink within the disc `clear` is left out, which is much quicker than measuring it. */
export function addInk(extent: Extent, { points, pen }: Trace, m: Matrix = IDENTITY, clear?: Ink): void {
  const reach = pen * spreadOf(m);
  for (const point of points) {
    const x = m[0] * point[0] + m[2] * point[1] + m[4];
    const y = m[1] * point[0] + m[3] * point[1] + m[5];
    if (clear && Math.sqrt((x - clear[0]) ** 2 + (y - clear[1]) ** 2) + reach < clear[2]) continue;
    for (let i = 0; i < ACROSS.length; i++) {
      const along = x * ACROSS[i] + y * DOWNWARD[i] + reach;
      if (along > extent[i]) extent[i] = along;
    }
  }
}

const inkOf = (shapes: readonly Shape[]): Trace[] =>
  paintShapes(shapes).map(({ path, stroke, width = LINE }) => ({ points: flatten(path), pen: stroke ? width / 2 : 0 }));

/** These lie within the head's outline. */
const INNER: readonly PartName[] = ['screen', 'expression', 'eyes', 'left-eye', 'right-eye'];

/** The extent of some of one figure's scenes. See `addInk` for `clear`. */
export type Ruler = (scenes: readonly Scene[], clear?: Ink) => Extent;

/** It leaves out the parts named in `without`. */
export function createRuler(without: readonly PartName[] = []): Ruler {
  const inkOnce = perShapes(inkOf);
  return (scenes, clear) => {
    const extent = emptyExtent();
    const add = ({ name, transform, shapes, parts = [] }: Scene, outer: Matrix): void => {
      if (INNER.includes(name) || without.includes(name)) return;
      const m = transform ? multiply(outer, transform) : outer;
      if (shapes?.length) for (const trace of inkOnce(shapes)) addInk(extent, trace, m, clear);
      for (const part of parts) add(part, m);
    };
    for (const scene of scenes) add(scene, IDENTITY);
    return extent;
  };
}

/** Air between the ink and the frame's edge. */
const MARGIN = 0.75;

/** How far the head may be from the middle, to make room for something worn on one side. */
const OFF_CENTER = 5;

const rooms = new WeakMap<Frame, Extent>();

function roomIn(frame: Frame): Extent {
  let room = rooms.get(frame);
  if (!room) {
    room = emptyExtent();
    addInk(room, { points: flatten(frame.shape, 24), pen: -MARGIN }, matrix({ x: -MIDDLE, y: -MIDDLE }));
    rooms.set(frame, room);
  }
  return room;
}

/** The largest scale at which the extent fits, with the point (x, y) in the middle of the frame. */
export function scaleWithin(extent: Extent, frame: Frame, x: number, y: number): number {
  const room = roomIn(frame);
  let fullest = 0;
  for (let i = 0; i < ACROSS.length; i++) {
    fullest = Math.max(fullest, (extent[i] - x * ACROSS[i] - y * DOWNWARD[i]) / room[i]);
  }
  return 1 / fullest;
}

/** Where a function with one peak is highest. On a level top, it is the middle of it. */
function peak(from: number, to: number, height: (at: number) => number): number {
  let [low, high] = [from, to];
  while (high - low > 0.1) {
    const [first, second] = [low + (high - low) * 0.45, low + (high - low) * 0.55];
    const rise = height(second) - height(first);
    if (rise > -1e-9) low = first;
    if (rise < 1e-9) high = second;
  }
  return (low + high) / 2;
}

/** The point of the figure that goes in the middle of the frame, and the scale. */
export interface Fit {
  x: number;
  y: number;
  scale: number;
}

/** The disc of the figure that is in the frame whatever it holds. */
export const clearOf = ({ x, y, scale }: Fit, frame: Frame): Ink => [x, y, Math.min(...roomIn(frame)) / scale];

export function largestFit(extent: Extent, frame: Frame): Fit {
  const level = (x: number): number => peak(-extent[UP], extent[DOWN], (y) => scaleWithin(extent, frame, x, y));
  const middle = level(HEAD.x);
  // Moving aside has to be worth it, or a slight antenna would pull the face off centre.
  const x = peak(
    HEAD.x - OFF_CENTER,
    HEAD.x + OFF_CENTER,
    (at) => scaleWithin(extent, frame, at, middle) - Math.abs(at - HEAD.x) * 0.012,
  );
  const y = level(x);
  return { x, y, scale: scaleWithin(extent, frame, x, y) };
}

/** The same or a smaller scale, with the figure as high in the frame as it goes. */
export function raisedFit(extent: Extent, frame: Frame, { x, y, scale }: Fit): Fit {
  let lower = y;
  for (let stride = 16; stride > 0.05; stride /= 2)
    if (scaleWithin(extent, frame, x, lower + stride) >= scale) lower += stride;
  return { x, y: lower, scale };
}

export const fitMatrix = ({ x, y, scale }: Fit): Matrix =>
  matrix({ x: MIDDLE - x * scale, y: MIDDLE - y * scale, scale });
