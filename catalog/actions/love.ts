import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Its eyes turn to beating hearts, and it sways as more float up. */
export const love: Action = keyframes(40, 19, {
  heartEyes: { 2: 0, 6: 1, 33: 1, 37: 0 },
  eyeScale: { 5: 1, 8: 1.25, 11: 1, 16: 1, 18: 1.25, 21: 1, 26: 1, 28: 1.25, 31: 1 },
  squash: { 4: 0.1, 8: -0.06, 13: 0.04, 18: -0.04, 23: 0.04, 28: -0.04, 33: 0 },
  tilt: { 4: 0, 9: 6, 19: -6, 29: 5, 36: 0 },
  smile: 1,
  mouthOpen: 0.7,
  mouthWidth: 1.1,
  hearts: { 6: 0, 16: 1, 31: 1.1, 36: 0 },
  markY: { 6: 6, 36: -3 },
});
