import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Delight: a crouch, a leap among sparkles, and a second small bounce. */
export const success: Action = keyframes(30, 9, {
  y: { 4: 1, 6: -5, 9: -8, 12: -4, 13: 0, 15: 0, 18: -3, 21: 0 },
  squash: { 4: 0.16, 6: -0.1, 9: 0, 12: -0.05, 14: 0.14, 17: -0.04, 20: 0, 22: 0.06, 25: 0 },
  tilt: { 4: 0, 9: -7, 14: 0, 18: 5, 22: 0 },
  beam: 1,
  smile: 1,
  mouthOpen: { 4: 0, 7: 1.2, 24: 1 },
  mouthWidth: 1.4,
  sparkles: { 5: 0, 9: 1.2, 13: 0.9, 18: 1.1, 23: 1, 27: 0 },
});
