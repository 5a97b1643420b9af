import {
  contrast,
  type Drawing,
  type Fit,
  HEAD,
  line,
  mix,
  type Path,
  type Shape,
  solid,
  type Tones,
  warp,
} from '../kit.ts';

/** From this far out, points are measured from the side of the head. This far in, they land on the face's middle. */
const FAR = 30;

/** Fits a shape to the right eye (`side` 1) or the left (-1). It is drawn about a right eye of the default size, at 0,0. */
export function onEye({ head, eyes }: Fit, shape: Path, side = 1): Path {
  const scale = (eyes.radius + 12) / 18.6;
  const center = Math.max(eyes.offset, 11.25 * scale);
  return warp(shape, (across, down) => {
    const y = eyes.y + down * scale;
    const headSide = side > 0 ? head.right(y) - HEAD.x : HEAD.x - head.left(y);
    const temple = Math.max(headSide + 1, center + 17 * scale);
    const out = across < FAR ? Math.max(0, center + across * scale) : temple + across - FAR;
    return [HEAD.x + side * out, y];
  });
}

export const pair = (fit: Fit, half: Path): Path => [...onEye(fit, half), ...onEye(fit, half, -1)];

/** The lens colour that suits the face, so that the eyes can keep their own. */
export const tint = ({ screen }: Fit, deep: string, pale: string): string =>
  contrast(screen, '#ffffff') > 2.5 ? deep : pale;

/** Clear glass: the face behind it, a little brighter. */
export const clearGlass = (fit: Fit): string =>
  tint(fit, mix(fit.screen, '#8fc8ff', 0.16), mix(fit.screen, '#f0fbff', 0.85));

/** The accessory's colour, with a bright edge where it would sink into a dark face. */
export function frameTones({ color, screen }: Fit): Tones {
  const bright = mix(color.base, '#c8cbd8', 0.7);
  const best = Math.max(contrast(color.base, screen), contrast(color.edge, screen));
  return best < Math.min(2, contrast(bright, screen)) ? { ...color, edge: bright } : color;
}

/** A line between the frame and its lens, where they are too alike to tell apart. */
export function lensRim({ color }: Fit, lens: string): string | undefined {
  if (contrast(color.base, lens) > 1.7) return undefined;
  return mix(color.base, contrast(lens, '#ffffff') > 4 ? '#ffffff' : '#000000', 0.5);
}

/** A streak of light on both lenses. */
export const glare = (fit: Fit, streak: Path): Shape => line(pair(fit, streak), '#ffffff', 1.75);

type Glazed = Required<Pick<Drawing, 'lenses' | 'lensColor'>>;

/** A moulded frame with lenses set into it. */
export const moulded = (fit: Fit, frame: Path, lens: Path, lensColor: string, ...details: Shape[]): Glazed => ({
  lensColor,
  lenses: [
    solid(pair(fit, frame), frameTones(fit)),
    { path: pair(fit, lens), fill: lensColor, stroke: lensRim(fit, lensColor), width: 1.25 },
    ...details,
  ],
});

/** A frame of one even thickness. */
export function wire(fit: Fit, frame: Path, width: number, lensColor: string, ...details: Shape[]): Glazed {
  const { base, edge } = frameTones(fit);
  const rim = lensRim(fit, lensColor);
  const glass = { path: frame, fill: lensColor };
  return {
    lensColor,
    lenses: [
      ...(rim
        ? [{ ...glass, stroke: edge, width: width + 4 }, line(frame, base, width)]
        : [line(frame, edge, width + 4), { ...glass, stroke: base, width }]),
      ...details,
    ],
  };
}
