import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

/** The eyes wind up, travel round the head, and overshoot as they come home. */
export const waitingWrap: Action = keyframes(
  32,
  9,
  {
    orbit: { 4: -0.04, 10: 0.19, 19: 0.8, 25: 1.035, 29: 1, 32: 1 },
    smile: 0.4,
    mouthWidth: 0.7,
    antennaBend: { 4: -10, 12: 22, 20: -65, 26: 12 },
  },
  'loop',
);
