import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** It leans right in and peers from side to side through a magnifying glass. */
export const inspect: Action = keyframes(44, 13, {
  lean: { 3: -0.03, 8: 0.12, 35: 0.12, 40: -0.02 },
  x: { 6: 0, 11: -3, 17: -3, 24: 3, 31: 3, 37: 0 },
  tilt: { 6: 0, 11: -5, 17: -5, 24: 5, 31: 5, 37: 0 },
  gazeX: { 5: 0, 9: -1.1, 15: -0.7, 17: -1.1, 23: 1.1, 28: 0.7, 31: 1.1, 35: 0 },
  gazeY: 0.3,
  uneven: { 4: 0, 9: -0.4, 35: -0.4, 39: 0 },
  magnifier: { 3: 0, 7: 1.1, 10: 1, 35: 1, 39: 0 },
  smile: 0,
  mouthWidth: 0.45,
});
