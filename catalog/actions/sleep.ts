import { EXPRESSIONS } from '../pose/expressions.ts';
import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

const dozing = keyframes(48, 0, {
  doze: { 3: 0, 7: 1, 14: 1, 18: 0.45, 25: 0.8, 28: 0.3, 38: 1, 48: 1 },
  smile: 0,
  mouthOpen: { 3: 0, 9: 1.5, 13: 1.5, 18: 0.1, 48: 0.3 },
  mouthWidth: { 9: 0.85, 18: 0.5, 48: 0.3 },
  squash: { 3: 0, 10: -0.07, 13: -0.07, 19: 0.02, 25: 0.06, 28: 0, 40: 0.06 },
  tilt: { 18: 0, 25: 6, 28: 0, 40: 4 },
  gazeY: { 3: 0, 10: -0.8, 25: 0.9, 28: 0, 40: 0.7 },
  antennaBend: { 10: -20, 25: 30, 28: 0, 40: 40, 48: 32 },
  snore: { 36: 0, 48: 1 },
});

/** A yawn, a nod that it catches, and one that it does not. Asleep, it goes on breathing. */
export const sleep: Action = {
  ...dozing,
  kind: 'hold',
  pose(time, rest) {
    if (time < dozing.duration) return dozing.pose(time, time < 1000 ? rest : EXPRESSIONS.sleep);
    const breath = Math.sin((time - dozing.duration) / 1200) ** 2;
    return { ...EXPRESSIONS.sleep, squash: 0 - breath * 0.04, mouthOpen: 0.3 + breath * 0.3, markY: 0 - breath * 3 };
  },
  still: () => EXPRESSIONS.sleep,
};
