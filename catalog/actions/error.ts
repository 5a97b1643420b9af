import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Something broke: a jolt and a rattle, and it keels over with crosses for eyes until it reboots. */
export const error: Action = keyframes(38, 20, {
  x: { 2: 0, 3: -3, 4: 3, 5: -3, 6: 3, 7: -2, 8: 2, 9: 0 },
  y: { 3: -3, 9: -3, 13: 2, 29: 2, 33: -1 },
  squash: { 3: -0.07, 9: -0.05, 13: 0.1, 17: 0.03, 29: 0.03, 33: -0.04 },
  tilt: { 9: 0, 13: 12, 17: 8, 29: 9, 33: -3 },
  crossEyes: { 2: 0, 4: 1, 29: 1, 33: 0 },
  smile: -0.6,
  mouthOpen: { 3: 1, 9: 1, 13: 0.3, 29: 0.3 },
  antennaBend: { 3: -24, 9: -24, 13: 60, 29: 60, 33: -15 },
  antennaGlow: { 3: 1, 5: 0, 7: 1, 9: 0 },
  sweat: { 12: 0, 15: 1.2, 18: 1, 28: 1, 31: 0 },
  markY: { 15: 0, 31: 5 },
});
