import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** A start: a flinch, then it jumps out from under its hat. */
export const surprise: Action = keyframes(26, 7, {
  blink: { 2: 1, 3: 1, 4: 0 },
  squash: { 3: 0.14, 5: -0.13, 8: -0.04, 11: 0.07, 14: 0 },
  y: { 3: 1, 6: -5, 8: -4, 11: 0 },
  hatLift: { 4: 0, 7: 5, 12: 0 },
  eyeScale: { 3: 1, 5: 1.35, 9: 1.2, 20: 1.2 },
  smile: 0,
  mouthOpen: { 3: 0, 5: 1.4, 20: 1.1 },
  mouthWidth: 0.65,
  exclaim: { 3: 0, 6: 1.25, 9: 1, 20: 1, 23: 0 },
  antennaBend: -24,
});
