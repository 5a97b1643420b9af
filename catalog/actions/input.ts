import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Someone is typing: it reads along the line below, nodding at the words, and flicks back to the start. */
export const input: Action = keyframes(
  32,
  5,
  {
    gazeX: { 0: -1.2, 5: -1.2, 7: -0.4, 11: -0.4, 13: 0.4, 17: 0.4, 19: 1.2, 26: 1.2, 30: -1.2, 32: -1.2 },
    gazeY: 1.2,
    lid: 0.12,
    mouthWidth: 0.7,
    blink: { 26: 0, 28: 1, 30: 0 },
    squash: { 5: 0, 7: 0.035, 10: 0, 11: 0, 13: 0.035, 16: 0, 17: 0, 19: 0.035, 22: 0 },
    antennaGlow: { 5: 0, 7: 1, 10: 0, 13: 1, 16: 0, 19: 1, 23: 0 },
  },
  'loop',
);
