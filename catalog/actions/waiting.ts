import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** Thinking: it looks up, one way and then the other, while dots count off. */
export const waiting: Action = keyframes(
  40,
  16,
  {
    smile: 0,
    mouthWidth: 0.6,
    gazeX: { 0: 1.1, 20: 1.1, 24: -1, 33: -1, 37: 1.1, 40: 1.1 },
    gazeY: -1.2,
    tilt: { 0: -4, 40: -4 },
    uneven: { 0: 0.12, 20: 0.12, 24: -0.12, 33: -0.12, 37: 0.12, 40: 0.12 },
    blink: { 20: 0, 22: 1, 24: 0 },
    dots: { 12: 1, 31: 1, 38: 0 },
    antennaBend: { 0: -25, 10: -45, 20: -25, 30: -45, 40: -25 },
  },
  'loop',
);
