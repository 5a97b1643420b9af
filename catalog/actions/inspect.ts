import type { Action } from './action.ts';
import { held, once } from './keyframes.ts';

/** It leans right in and peers from side to side through a magnifying glass. */
export const inspect: Action = once(40, 14, {
  smile: 0,
  mouthWidth: 0.5,
  lean: { 3: -0.04, 8: 0.1, 40: 0.1 },
  tilt: { 4: 0, 8: -4, 18: -4, 24: 4, 40: 4 },
  gazeX: { 4: 0, 8: -1, 18: -1, 24: 1.2, 40: 1.2 },
  gazeY: { 8: -1, 14: 0, 18: 1, 24: -1, 34: 1 },
  uneven: held(-0.35, 4, 38),
  magnifier: held(1, 3, 38),
});
