import { REST } from '../pose/pose.ts';
import type { Action } from './action.ts';
import { keyframes } from './keyframes.ts';

const glances = keyframes(50, 0, {
  gazeX: { 8: 0, 11: 0.8, 20: 0.8, 24: -0.6, 32: -0.6, 35: 0 },
  gazeY: { 8: 0, 11: -0.3, 20: -0.3, 24: 0.15, 32: 0.15, 35: 0 },
  blink: { 31: 0, 33: 1, 36: 0 },
  antennaBend: { 9: 0, 13: -7, 17: 0, 21: 0, 26: 9, 30: -3, 34: 0 },
});

/** Alive: a wandering gaze and a blink. It alone keeps the avatar's own expression. */
export const idle: Action = {
  ...glances,
  kind: 'loop',
  pose(time, rest) {
    const { gazeX, gazeY, blink, antennaBend } = glances.pose(time % glances.duration, REST);
    return { ...rest, gazeX, gazeY, blink, antennaBend: rest.antennaBend + antennaBend };
  },
  still: (rest) => rest,
};
