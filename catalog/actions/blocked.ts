import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Not allowed: up goes the sign, and it shakes its head firmly. */
export const blocked: Action = keyframes(32, 23, {
  lid: 0.42,
  slant: 0.35,
  smile: -0.35,
  mouthWidth: 1.2,
  x: { 4: 0, 7: -4, 11: 4, 15: -3.5, 19: 2, 22: 0 },
  gazeX: { 3: 0, 6: -1.4, 10: 1.4, 14: -1.3, 18: 0.9, 21: 0 },
  blink: { 4: 0, 6: 0.9, 18: 0.9, 21: 0 },
  noEntry: { 1: 0, 4: 1.2, 7: 1, 27: 1, 30: 0 },
  antennaBend: -24,
});
