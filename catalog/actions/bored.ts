import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Slow glances away under heavy lids, then a sigh. */
export const bored: Action = keyframes(50, 14, {
  lid: 0.48,
  smile: -0.1,
  gazeX: { 4: 0, 11: -1.3, 18: -1.3, 26: 1.3, 33: 1.3, 40: 0 },
  gazeY: { 11: 0, 18: 0, 22: -0.9, 26: -0.3, 33: -0.3, 40: 0.4 },
  tilt: { 5: 0, 12: -6, 33: -6, 41: 0 },
  blink: { 35: 0, 39: 1, 42: 1, 46: 0 },
  squash: { 33: 0, 37: -0.03, 42: 0.06 },
  antennaBend: 30,
});
