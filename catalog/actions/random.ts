import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** A pull of the lever: the eyes roll like reels, clunk home one after the other, and it wins. */
export const random: Action = keyframes(48, 12, {
  reelLeft: { 4: -0.15, 9: 0.7, 18: 2.5, 24: 3.14, 27: 3, 48: 3 },
  reelRight: { 5: -0.15, 11: 0.6, 25: 3.4, 32: 4.14, 35: 4, 48: 4 },
  squash: { 4: 0.1, 7: -0.04, 10: 0, 23: 0, 25: 0.04, 27: 0, 31: 0, 33: 0.08, 37: -0.06, 41: 0 },
  smile: { 4: 0, 33: 0, 36: 1 },
  mouthOpen: { 5: 0.5, 33: 0.5, 37: 1.1, 43: 1 },
  mouthWidth: { 4: 0.5, 33: 0.5, 36: 1.3, 43: 1.3 },
  sparkles: { 33: 0, 38: 1.1, 42: 1, 46: 0 },
});
