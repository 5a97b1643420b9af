import { bounds, flatten } from '../../../catalog/geometry/flatten.ts';
import { clamp } from '../../../catalog/geometry/math.ts';
import { type Matrix, matrix, multiply } from '../../../catalog/geometry/matrix.ts';
import type { Group, Shape } from '../../../catalog/scene/scene.ts';
import { drawEyes, drawMouth } from './face.ts';
import { type PixelGrid, roundEvenly } from './grid.ts';
import type { Ink } from './ink.ts';
import { paintPart } from './part.ts';
import { piecesOf } from './pieces.ts';
import { moved, type Stamp } from './stamp.ts';

export const STILL: Matrix = [1, 0, 0, 1, 0, 0];

/** What stays the same for one avatar. */
export interface Look {
  ink: Ink;
  /** The colour of the face. */
  screen: string;
  /** It has eyewear. */
  framed: boolean;
}

/** A heart or a Z needs about this many pixels to a scene unit, so small sprites draw them larger. */
const MARK_SCALE = 0.42;

/** One piece of a mark that floats beside the head. */
export function paintAirMark({ children, transform = STILL }: Group, grid: PixelGrid, ink: Ink): Stamp[] {
  const shapes = children as Shape[];
  if (!shapes.length || transform[0] < 0.4) return [];
  const { left, top, right, bottom } = bounds(flatten(shapes[0].path, 2));
  const larger = matrix({
    scale: clamp(MARK_SCALE / grid.scale, 1, 1.5),
    about: [(left + right) / 2, (top + bottom) / 2],
  });
  // Evenly scaled and unbounded, as it is moved into the picture afterwards.
  const { scale } = grid;
  const free: PixelGrid = {
    ...grid,
    x: (x) => grid.x(left) + (x - left) * scale,
    y: (y) => grid.y(bottom) + (y - bottom) * scale,
    reach: Infinity,
    top: -Infinity,
  };
  return paintPart(piecesOf(shapes, free, multiply(transform, larger)), free, ink);
}

/** Paints the groups of the scene's body on one grid. Shapes that a pose leaves alone are painted once. */
export function createBodyPainter(grid: PixelGrid, { ink, screen, framed }: Look): (groups: Group[]) => Stamp[] {
  const painted = new Map<readonly Shape[], Stamp[]>();
  const along = (stamps: Stamp[], move: Matrix): Stamp[] =>
    moved(stamps, roundEvenly(move[4] * grid.scale), roundEvenly(move[5] * grid.scale));

  function paint(name: string, shapes: readonly Shape[]): Stamp[] {
    if (name === 'eyes') return drawEyes(shapes, grid, STILL, framed);
    if (name === 'mouth') return drawMouth(shapes, grid, framed);
    return paintPart(piecesOf(shapes, grid), grid, ink, name === 'lenses' ? screen : undefined);
  }

  return (groups) => {
    const gaze = groups.find(({ name }) => name === 'eyes')?.transform ?? STILL;
    return groups.flatMap(({ name, transform = STILL, children }) => {
      const shapes = children as Shape[];
      if (!shapes.length) return [];
      if (name === 'face-marks') {
        const marks = (children as Group[]).map((mark) => piecesOf(mark.children as Shape[], grid, mark.transform));
        return along(
          marks.flatMap((pieces) => paintPart(pieces, grid, ink, screen)),
          transform,
        );
      }
      // The groups without a name are eyes that move each in its own way.
      if (!name) {
        const [a, b, c, d, x, y] = transform;
        return along(drawEyes(shapes, grid, [a, b, c, d, x - gaze[4], y - gaze[5]], framed), gaze);
      }
      const stamps = painted.get(shapes) ?? paint(name, shapes);
      painted.set(shapes, stamps);
      return along(stamps, transform);
    });
  };
}
