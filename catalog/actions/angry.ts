import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** A glare: it swells, slams forward and trembles. */
export const angry: Action = keyframes(30, 16, {
  lid: { 4: 0.2, 7: 0.5, 30: 0.45 },
  slant: 1.2,
  smile: -0.8,
  mouthOpen: { 4: 0, 7: 0.7, 24: 0.5 },
  mouthWidth: 1.45,
  y: { 4: -3, 7: 2, 24: 2 },
  squash: { 4: -0.07, 7: 0.12, 10: 0.05, 24: 0.05 },
  lean: { 4: -0.03, 7: 0.08, 24: 0.08 },
  x: { 9: 0, 10: -1, 11: 1, 12: -1, 13: 1, 14: -1, 15: 1, 16: 0 },
  gazeY: { 4: -0.5, 7: 0.4, 24: 0.4 },
  antennaBend: -24,
});
