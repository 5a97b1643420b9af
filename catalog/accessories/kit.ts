// All that an accessory may import from outside this folder. A standalone page's runtime supplies the same names.
export { contrast } from '../color/contrast.ts';
export { mix } from '../color/oklch.ts';
export type { Tones } from '../color/tones.ts';
export { HEAD, MOUTH_Y } from '../figure/stage.ts';
export { clamp, DEGREE, lerp, type Point } from '../geometry/math.ts';
export { mirrored, type Path, path, transform, warp } from '../geometry/path.ts';
export { ellipse, heart, polar, polygon, roundedBox, squircle, star } from '../geometry/shapes.ts';
export { bend, line, patch, place, solid, tube } from '../scene/paint.ts';
export { LINE, type Shape } from '../scene/scene.ts';
export type { Accessory, Drawing, Fit } from './accessory.ts';
export { against, DARK, GOLD, PINK, trim, WHITE } from './materials.ts';
