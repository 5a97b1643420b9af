import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** A nod: up to gather, firmly down, and a small rebound. */
export const send: Action = keyframes(18, 7, {
  y: { 3: -2.5, 7: 4, 11: -1, 14: 0 },
  squash: { 3: -0.04, 7: 0.11, 11: -0.03, 14: 0 },
  gazeY: { 3: -0.9, 7: 1.6, 11: -0.3, 14: 0 },
  beam: { 4: 0, 6: 1, 12: 1, 15: 0 },
  mouthWidth: 1.25,
  antennaGlow: { 7: 0, 10: 1, 15: 0 },
});
