import { contrast, type Drawing, type Fit, HEAD, line, mix, type Path, type Shape, solid, warp } from '../kit.ts';

/** A point drawn this far out lands on the side of the head, and this far in, on the middle of the face. */
const FAR = 30;

/** Fits a shape to the right eye (`side` 1) or the left (-1). It is drawn about a right eye of the default size, at 0,0. */
export function onEye({ head, eyes }: Fit, shape: Path, side = 1): Path {
  const scale = (eyes.radius + 8) / 14.6;
  const center = Math.max(eyes.offset, 11 * scale);
  return warp(shape, (across, down) => {
    const y = eyes.y + down * scale;
    const headSide = side > 0 ? head.right(y) - HEAD.x : HEAD.x - head.left(y);
    const out = across < FAR ? Math.max(0, center + across * scale) : Math.max(headSide + 1, center + 15 * scale);
    return [HEAD.x + side * out, y];
  });
}

export const pair = (fit: Fit, half: Path): Path => [...onEye(fit, half), ...onEye(fit, half, -1)];

/** Clear glass: the face behind it, a little brighter. */
export const clearGlass = ({ screen }: Fit): string =>
  mix(screen, '#dff4ff', contrast(screen, '#ffffff') > 4 ? 0.16 : 0.7);

/** A line between the frame and its lens, where they are too alike to tell apart. */
function lensRim({ color }: Fit, lens: string): string | undefined {
  if (contrast(color.base, lens) > 1.7) return undefined;
  return mix(color.base, contrast(lens, '#ffffff') > 4 ? '#ffffff' : '#000000', 0.5);
}

/** A moulded frame with lenses set into it. */
export const moulded = (fit: Fit, frame: Path, lens: Path, lensColor: string, ...details: Shape[]): Drawing => ({
  lensColor,
  lenses: [
    solid(pair(fit, frame), fit.color),
    { path: pair(fit, lens), fill: lensColor, stroke: lensRim(fit, lensColor) },
    ...details,
  ],
});

/** A frame of one even thickness. */
export function wire(fit: Fit, frame: Path, width: number, lensColor: string, ...details: Shape[]): Drawing {
  const { base, edge } = fit.color;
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
