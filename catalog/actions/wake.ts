import { EXPRESSIONS } from '../pose/expressions.ts';
import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

const waking = keyframes(30, 12, {
  doze: { 0: 1, 5: 1, 9: 0.3, 13: 0.3, 16: 0 },
  uneven: { 6: 0, 9: 0.25, 13: 0.25, 16: 0 },
  blink: { 13: 0, 15: 1, 17: 0, 20: 0, 22: 1, 24: 0 },
  eyeScale: { 15: 1, 18: 1.15, 24: 1 },
  smile: { 0: 0, 14: 0, 18: 1 },
  mouthOpen: { 0: 0.3, 5: 0.2, 10: 1.2, 15: 0 },
  mouthWidth: { 0: 0.3, 10: 0.7, 18: 1.2 },
  squash: { 4: 0.08, 10: -0.1, 13: -0.1, 16: 0.07, 19: -0.02, 22: 0 },
  tilt: { 4: 3, 11: -5, 16: 0 },
  antennaBend: { 0: 32, 5: 40, 12: -24, 18: 0 },
  antennaGlow: { 15: 0, 18: 1, 24: 0 },
});

/** Coming round: it stirs, stretches with bleary eyes, and blinks itself awake. */
export const wake: Action = {
  ...waking,
  pose: (time, rest) => waking.pose(time, time < 500 ? EXPRESSIONS.sleep : rest),
};
