import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Are you sure? It draws back, cocks its head and raises one eye. */
export const warning: Action = keyframes(32, 14, {
  tilt: { 3: 2, 7: -11, 10: -8, 26: -8 },
  lean: { 3: 0.02, 7: -0.05, 26: -0.05 },
  uneven: { 3: 0, 7: 0.3, 10: 0.22, 26: 0.22 },
  lid: 0.16,
  slant: -0.6,
  smile: -0.5,
  mouthWidth: 0.8,
  blink: { 16: 0, 18: 1, 20: 0 },
  question: { 4: 0, 7: 1.25, 10: 1, 26: 1, 29: 0 },
  antennaBend: -30,
  antennaGlow: { 5: 0, 8: 1, 12: 0, 16: 1, 20: 0 },
});
