import {
  against,
  clamp,
  contrast,
  type Drawing,
  type Fit,
  HEAD,
  line,
  mix,
  type Path,
  type Shape,
  warp,
} from '../kit.ts';

/**
 * Fits a shape to the right eye (`side` 1) or the left (-1). It is drawn about a right eye of the default size, at
 * 0,0. Points stop at the middle of the face and at the side of the head, so -30 is the bridge and 30 the temple.
 */
export function onEye({ head, eyes }: Fit, shape: Path, side = 1): Path {
  const scale = (eyes.radius + 12) / 18.6;
  const center = Math.max(eyes.offset, 11.5 * scale);
  return warp(shape, (across, down) => {
    const y = eyes.y + down * scale;
    const temple = side > 0 ? head.right(y) - HEAD.x : HEAD.x - head.left(y);
    // Above the pods, a frame with no edge line stays inside the head's own.
    return [HEAD.x + side * clamp(center + across * scale, 0, temple - (down < -6 ? 3 : 1)), y];
  });
}

export const pair = (fit: Fit, half: Path): Path => [...onEye(fit, half), ...onEye(fit, half, -1)];

/** The lens colour that suits the face, so that the eyes can keep their own. */
export const tint = ({ screen }: Fit, deep: string, pale: string): string =>
  contrast(screen, '#ffffff') > 2.5 ? deep : pale;

/** A frame of one bold stroke round its glass. It has an edge line only where the face would swallow it. */
export function framed({ color, screen }: Fit, frame: Path, width: number, glass: string): Shape[] {
  const edge = contrast(color.base, screen) < 1.7 ? [line(frame, against(color, screen).edge, width + 3)] : [];
  return [...edge, { path: frame, fill: glass, stroke: color.base, width }];
}

type Glazed = Drawing & { lenses: Shape[] };

/** Clear glasses. A colour too near the face's own tints the glass instead, inside a frame of its edge tone. */
export function clear(fit: Fit, frame: Path, width: number): Glazed {
  const { color, screen } = fit;
  const [stroke, fill] =
    contrast(color.base, screen) < 1.7
      ? [against(color, screen).edge, color.base]
      : [color.base, tint(fit, mix(screen, '#8fc8ff', 0.14), '#ffffff')];
  return { lensColor: fill, eyeScale: 0.78, lenses: [{ path: frame, fill, stroke, width }] };
}

/** Coloured glasses, with small eyes that glow through. */
export const shaded = (fit: Fit, half: Path, width: number, lensColor: string): Glazed => ({
  lensColor,
  eyeScale: 0.62,
  lenses: framed(fit, pair(fit, half), width, lensColor),
});
