import type { Point } from './math.ts';
import { apply, matrix, type Placement } from './matrix.ts';

/**
 * One step of a path, with its points as absolute x, y pairs. `E` is a whole ellipse: its centre and the ends of
 * two radii. Every number belongs to a point, so one function can move, mirror or bend any path.
 */
export interface Segment {
  readonly op: 'M' | 'L' | 'Q' | 'C' | 'Z' | 'E';
  readonly points: readonly number[];
}

export type Path = readonly Segment[];

/** The handle length, as a share of the radius, at which a cubic traces a quarter circle. */
export const CIRCLE_HANDLE = 0.5523;

const NUMBERS_PER_COMMAND: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, Q: 4, S: 4, C: 6 };
const HOLE = '$';
const tokensByTemplate = new WeakMap<TemplateStringsArray, (string | number)[]>();

function tokenize(template: TemplateStringsArray): (string | number)[] {
  const words = template.join(HOLE).match(/[a-z$]|-?\d*\.?\d+/gi) ?? [];
  const tokens = words.map((word) => (/\d/.test(word) ? Number(word) : word));
  tokensByTemplate.set(template, tokens);
  return tokens;
}

/** SVG path syntax (M L H V Q C S Z, absolute or relative). A hole is one whole number: write `${-x}`, not `-${x}`. */
export function path(template: TemplateStringsArray, ...holes: number[]): Path {
  const segments: Segment[] = [];
  let command = '';
  let numbers: number[] = [];
  let hole = 0;
  let x = 0;
  let y = 0;
  let start: readonly number[] = [];
  for (const token of tokensByTemplate.get(template) ?? tokenize(template)) {
    if (token === 'Z' || token === 'z') {
      segments.push({ op: 'Z', points: [] });
      [x, y] = start;
    } else if (typeof token === 'string' && token !== HOLE) command = token;
    else {
      let op = command.toUpperCase();
      const across = op !== 'V' && numbers.length % 2 === 0;
      const origin = op === command ? 0 : across ? x : y;
      if (numbers.push((token === HOLE ? holes[hole++] : token) + origin) < NUMBERS_PER_COMMAND[op]) continue;
      if (op === 'H' || op === 'V') {
        numbers = across ? [numbers[0], y] : [x, numbers[0]];
        op = 'L';
      } else if (op === 'S') {
        const before = segments[segments.length - 1];
        const smooth = before.op === 'C';
        numbers.unshift(smooth ? 2 * x - before.points[2] : x, smooth ? 2 * y - before.points[3] : y);
        op = 'C';
      } else if (op === 'M') {
        start = numbers;
        command = command === op ? 'L' : 'l';
      }
      segments.push({ op: op as Segment['op'], points: numbers });
      x = numbers[numbers.length - 2];
      y = numbers[numbers.length - 1];
      numbers = [];
    }
  }
  return segments;
}

/** Sends every point, handles included, through `move`. */
export const warp = (source: Path, move: (x: number, y: number) => Point): Path =>
  source.map(({ op, points }) => {
    const moved: number[] = [];
    for (let i = 0; i < points.length; i += 2) {
      const point = move(points[i], points[i + 1]);
      moved.push(point[0], point[1]);
    }
    return { op, points: moved };
  });

export function transform(source: Path, placement: Placement): Path {
  const m = matrix(placement);
  return warp(source, (x, y) => apply(m, x, y));
}

/** The path and its mirror image about the vertical line at `axis`, as one path. */
export const mirrored = (source: Path, axis = 0): Path => [...source, ...warp(source, (x, y) => [2 * axis - x, y])];
