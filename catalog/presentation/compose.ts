import type { Point } from '../../drawing/geometry/math.ts';
import { apply, type Matrix, matrix, multiply } from '../../drawing/geometry/matrix.ts';
import { filled, type Group } from '../../drawing/picture/picture.ts';
import { createPainter } from '../../drawing/scene/paint.ts';
import type { AvatarConfig } from '../config/fields.ts';
import type { Presentation } from '../config/presentation.ts';
import { assembleFigure, type FigurePoints } from '../figure/assemble.ts';
import type { Build } from '../figure/build.ts';
import type { Scene } from '../figure/names.ts';
import type { Art } from '../kit/art.ts';
import { EXPRESSIONS } from '../pose/expressions.ts';
import type { Pose } from '../pose/pose.ts';
import { backgroundOf } from './backdrop.ts';
import { drawBadge } from './badge.ts';
import { FRAMES, type Frame, MIDDLE } from './frames.ts';

/** How a figure is fitted to a frame by its own extent. */
export interface Framing {
  /** Gives the map from the figure to the canvas, for the planned scenes or for one that was not among them. */
  fit(planned: readonly Scene[], frame: Frame): (unplanned?: Scene) => Matrix;
  /** Gives what takes off the parts that run past the frame. */
  cutter?(frame: Frame): (artwork: Group, placed: Matrix) => Group;
}

/** With neither, it is a head in the fixed box. */
export interface Crop {
  readonly build?: Build;
  readonly framing?: Framing;
}

/** The art, and the crops that may show it. */
export interface Registry extends Art {
  readonly crop: Readonly<Record<string, Crop>>;
}

/** An avatar in its presentation. Points are on the canvas. */
export interface Presented {
  picture(pose: Pose): Group;
  points(pose: Pose): FigurePoints;
  /** The same avatar, drawn at no more than this scale. */
  upTo(largest: number): Pick<Presented, 'picture' | 'points'>;
  /** Takes the figure's own units to the canvas. */
  placement(pose: Pose): Matrix;
}

const noLarger = (placed: Matrix, largest: number): Matrix =>
  placed[0] > largest ? multiply(matrix({ scale: largest / placed[0], about: [MIDDLE, MIDDLE] }), placed) : placed;

/** `poses` share one fit; by default, it is the fit of the config's expression. */
export function compose(
  art: Art,
  crop: Crop,
  config: AvatarConfig,
  presentation: Presentation,
  poses?: readonly Pose[],
): Presented {
  const { facing, padding, status } = presentation;
  const { build, framing } = crop;
  const frame = FRAMES[presentation.frame];
  const figure = assembleFigure(art, config, { build, facing, free: !!framing });
  const padded = matrix({ scale: (framing ? 1 : frame.scale) * (1 - padding / 50), about: [MIDDLE, MIDDLE] });
  const planned = new Map(
    (framing ? (poses ?? [EXPRESSIONS[config.expression]]) : []).map((pose) => [pose, figure.scene(pose)]),
  );
  const fitted = framing?.fit([...planned.values()], frame);
  const cut = framing?.cutter?.(frame);
  const placement = (pose: Pose, scene?: Scene): Matrix =>
    fitted ? multiply(padded, fitted(planned.has(pose) ? undefined : (scene ?? figure.scene(pose)))) : padded;

  const color = backgroundOf(art, config, presentation.background);
  const background: Group = {
    name: 'background',
    children: color === 'transparent' ? [] : [filled(frame.shape, color)],
  };
  const badge: Group = { name: 'badge', children: status === 'none' ? [] : drawBadge(status, figure.inks) };
  const paint = createPainter();
  const upTo: Presented['upTo'] = (largest) => ({
    picture(pose) {
      const scene = planned.get(pose) ?? figure.scene(pose);
      const transform = noLarger(placement(pose, scene), largest);
      const painted = paint(scene);
      const artwork = cut?.(painted, transform) ?? painted;
      return { children: [background, { name: 'artwork', transform, children: [artwork] }, badge] };
    },
    points(pose) {
      const placed = noLarger(placement(pose), largest);
      const entries = Object.entries<Point | undefined>({ ...figure.points(pose) });
      return Object.fromEntries(
        entries.map(([name, point]) => [name, point && apply(placed, ...point)]),
      ) as unknown as FigurePoints;
    },
  });
  const { picture, points } = upTo(Infinity);
  return { picture, points, upTo, placement };
}
