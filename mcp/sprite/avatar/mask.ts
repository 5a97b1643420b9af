import type { Rect } from '../../../catalog/encode/bitmap.ts';
import { bounds, flatten } from '../../../catalog/geometry/flatten.ts';
import { clamp, type Point } from '../../../catalog/geometry/math.ts';
import type { Path, Segment } from '../../../catalog/geometry/path.ts';

/** One subpath as points. A closed one ends where it began. */
export type Trace = Point[];

/** Which pixels of a rectangle belong to a shape: 1 or 0, row by row. */
export interface Mask extends Rect {
  cells: Uint8Array;
}

export function tracesOf(path: Path): Trace[] {
  const subpaths: Segment[][] = [];
  for (const segment of path) {
    if (segment.op === 'M' || segment.op === 'E') subpaths.push([]);
    subpaths[subpaths.length - 1].push(segment);
  }
  return subpaths.map((subpath) => {
    const points = flatten(subpath, 6);
    return subpath[subpath.length - 1].op === 'Z' ? [...points, points[0]] : points;
  });
}

export function emptyMask(traces: Trace[], margin: number): Mask {
  const { left, top, right, bottom } = bounds(traces.flat());
  const x = Math.floor(left - margin);
  const y = Math.floor(top - margin);
  const width = Math.ceil(right + margin) - x;
  const height = Math.ceil(bottom + margin) - y;
  return { x, y, width, height, cells: new Uint8Array(width * height) };
}

/** Lines sampled in each row of pixels. */
const SAMPLES = 4;

/** Marks the pixels of which the traces enclose at least `least`. */
export function fillTraces({ x, y, width, height, cells }: Mask, traces: Trace[], least: number): void {
  // Each edge adds its winding to all that lies right of it, so a running sum along a row gives the coverage.
  const changes = new Float64Array(width * height + 1);
  for (const trace of traces) {
    changes.fill(0);
    for (let i = 0; i < trace.length; i++) {
      const from = trace[i];
      const to = trace[(i + 1) % trace.length];
      const winding = (to[1] > from[1] ? 1 : -1) / SAMPLES;
      const end = Math.ceil((Math.max(from[1], to[1]) - y) * SAMPLES - 0.5);
      for (let line = Math.ceil((Math.min(from[1], to[1]) - y) * SAMPLES - 0.5); line < end; line++) {
        const across = from[0] - x + ((to[0] - from[0]) * (y + (line + 0.5) / SAMPLES - from[1])) / (to[1] - from[1]);
        const at = Math.floor(line / SAMPLES) * width + Math.floor(across);
        changes[at] += winding * (1 - (across % 1));
        changes[at + 1] += winding * (across % 1);
      }
    }
    const turn = trace === traces[0] || !isHole(trace, traces) ? 1 : 0;
    for (let at = 0, coverage = 0; at < cells.length; at++) {
      coverage += changes[at];
      if (Math.abs(coverage) >= least) cells[at] = turn;
    }
  }
}

const signedArea = (trace: Trace): number =>
  trace.reduce(
    (sum, [x, y], i) => sum + x * trace[(i + 1) % trace.length][1] - y * trace[(i + 1) % trace.length][0],
    0,
  );

/** A trace inside the first that runs the other way round. */
function isHole(trace: Trace, [first]: Trace[]): boolean {
  const inner = bounds(trace);
  const outer = bounds(first);
  const inside =
    inner.left > outer.left && inner.right < outer.right && inner.top > outer.top && inner.bottom < outer.bottom;
  return inside && signedArea(trace) * signedArea(first) < 0;
}

/**
 * Marks the pixels within `radius` of the traces. A thin line takes only the pixels whose inner diamond it crosses,
 * which leaves no doubled corners.
 */
export function strokeTraces({ x, y, width, cells }: Mask, traces: Trace[], radius: number): void {
  const thin = radius < 0.7;
  const reach = thin ? 0.5001 : radius;
  for (const trace of traces) {
    for (let i = 1; i < trace.length; i++) {
      const [fromX, fromY] = trace[i - 1];
      const dx = trace[i][0] - fromX;
      const dy = trace[i][1] - fromY;
      const right = fromX + Math.max(dx, 0) + reach;
      const bottom = fromY + Math.max(dy, 0) + reach;
      for (let row = Math.round(fromY + Math.min(dy, 0) - reach); row + 0.5 <= bottom; row++) {
        for (let column = Math.round(fromX + Math.min(dx, 0) - reach); column + 0.5 <= right; column++) {
          const u = column + 0.5 - fromX;
          const v = row + 0.5 - fromY;
          const nearest = thin
            ? Math.abs(dx) > Math.abs(dy)
              ? u / dx
              : v / dy
            : (u * dx + v * dy) / (dx * dx + dy * dy);
          const share = clamp(nearest || 0, 0, 1);
          const offX = Math.abs(u - share * dx);
          const offY = Math.abs(v - share * dy);
          if (thin ? offX + offY <= reach : offX * offX + offY * offY <= reach * reach) {
            cells[(row - y) * width + column - x] = 1;
          }
        }
      }
    }
  }
}

/** The pixels just outside a mask, or just inside it. They join at their corners, as a clean outline does. */
export function ringOf(mask: Mask, side: 'outside' | 'inside' = 'outside'): Mask {
  const { width, cells } = mask;
  const other = side === 'outside' ? 1 : 0;
  const ring = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === other) continue;
    const before = (at > 0 && cells[at - 1] === other) || (at >= width && cells[at - width] === other);
    const after =
      (at + 1 < cells.length && cells[at + 1] === other) || (at + width < cells.length && cells[at + width] === other);
    if (before || after) ring[at] = 1;
  }
  return { ...mask, cells: ring };
}

export function eachCell({ x, y, width, height, cells }: Mask, visit: (x: number, y: number) => void): void {
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) if (cells[at]) visit(x + column, y + row);
  }
}
