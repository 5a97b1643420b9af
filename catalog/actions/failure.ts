import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** It takes a breath, slumps, shakes its head and sheds a tear. */
export const failure: Action = keyframes(40, 25, {
  lid: { 4: 0, 9: 0.36, 40: 0.36 },
  slant: -1,
  smile: -1,
  y: { 4: -2, 10: 3, 33: 3 },
  squash: { 4: -0.04, 10: 0.1, 14: 0.07, 33: 0.07 },
  gazeX: { 11: 0, 15: -0.8, 20: 0.8, 25: -0.4, 29: 0 },
  gazeY: { 4: -0.3, 10: 0.8, 33: 0.8 },
  tilt: { 11: 0, 16: -4, 21: 3, 26: -2, 30: 0 },
  antennaBend: { 4: -20, 11: 55, 33: 55 },
  tear: { 12: 0, 17: 1.2, 29: 1.2, 34: 0 },
  markY: { 18: 0, 34: 7 },
});
