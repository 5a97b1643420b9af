import { bounds } from '../../../catalog/geometry/flatten.ts';
import type { Point } from '../../../catalog/geometry/math.ts';
import { apply, type Matrix } from '../../../catalog/geometry/matrix.ts';
import { LINE, type Shape } from '../../../catalog/scene/scene.ts';
import { type PixelGrid, roundEvenly } from './grid.ts';
import { type Trace, tracesOf } from './mask.ts';

/** A shape as a pixel artist sees it, in pixels: a fill, a band of colour along its path, and an outline. */
export interface Piece {
  traces: Trace[];
  fill?: string;
  band?: { color: string; width: number };
  edge?: string;
}

/** Filled shapes up to this many scene units across are fitted to whole pixels, so that a ball is round. */
const SMALL = 26;

/** Moves a trace so that its box, grown by `radius`, has whole sides. One on the face's middle stays on it. */
function snapped(trace: Trace, radius: number): Trace {
  const { left, top, right, bottom } = bounds(trace);
  const snap = (from: number, to: number, centred: boolean): ((value: number) => number) => {
    const extent = to - from + 2 * radius;
    const length = centred ? 2 * Math.max(1, roundEvenly(extent / 2)) : Math.max(1, roundEvenly(extent));
    const middle = (from + to) / 2;
    const odd = (length % 2) / 2;
    const centre = Math.sign(middle) * (Math.floor(Math.abs(middle) - odd + 0.5001) + odd);
    const stretch = to - from > 0.3 ? Math.max(0, length - 2 * radius) / (to - from) : 0;
    return (value) => centre + (value - middle) * stretch;
  };
  const x = snap(left, right, Math.abs(left + right) < 0.3);
  const y = snap(top, bottom, false);
  return trace.map((point): Point => [x(point[0]), y(point[1])]);
}

/** A tube is two strokes of one path in the scene: the wider one is its edge. */
export function piecesOf(shapes: readonly Shape[], grid: PixelGrid, move?: Matrix): Piece[] {
  const pieces: Piece[] = [];
  for (let i = 0; i < shapes.length; i++) {
    const under = shapes[i];
    const next = shapes[i + 1];
    const isTube =
      next?.stroke && under.stroke && (under.width ?? LINE) > (next.width ?? LINE) && samePath(under, next);
    const top = isTube ? shapes[++i] : under;
    const fill = top.fill ?? under.fill;
    const width = (top.width ?? LINE) * grid.scale * (move?.[0] ?? 1);
    const band = top.stroke && (isTube || !fill) ? { color: top.stroke, width } : undefined;
    const traces = tracesOf(top.path).map((trace) => {
      const placed = trace.map((point): Point => {
        const [x, y] = move ? apply(move, point[0], point[1]) : point;
        return [grid.x(x), grid.y(y)];
      });
      const { left, right, top, bottom } = bounds(placed);
      if (Math.max(right - left, bottom - top) > SMALL * grid.scale) return placed;
      return snapped(placed, fill ? 0 : Math.max(1, Math.round(width)) / 2);
    });
    if (traces.length) pieces.push({ traces, fill, band, edge: isTube || fill ? under.stroke : undefined });
  }
  return pieces;
}

const samePath = ({ path: a }: Shape, { path: b }: Shape): boolean =>
  a.length === b.length && a.every(({ points }, i) => points.every((value, j) => value === b[i].points[j]));
