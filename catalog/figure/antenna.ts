import type { Tones } from '../color/tones.ts';
import { clamp } from '../geometry/math.ts';
import { path } from '../geometry/path.ts';
import { ellipse, polar, star } from '../geometry/shapes.ts';
import type { Pose } from '../pose/pose.ts';
import { patch, solid } from '../scene/paint.ts';
import type { Shape } from '../scene/scene.ts';
import type { Ink } from './contain.ts';
import { HEAD } from './stage.ts';

const LENGTH = 13.5;
/** The stalk's cowlick curl, in degrees. */
const REST_BEND = 24;

const glowOf = (pose: Pose): number => clamp(pose.antennaGlow, 0, 1);

/** However hard it is pulled, the bulb stops at the top of the canvas. */
export function bulbOf(rootY: number, pose: Pose): Ink {
  const [x, y] = polar(HEAD.x, rootY, LENGTH * clamp(pose.antennaStretch, 0, 2.4), REST_BEND + pose.antennaBend);
  const reach = 6.25 + 4.5 * glowOf(pose);
  return [x, Math.max(y, reach + 0.5), reach];
}

export function drawAntenna(rootY: number, body: Tones, accent: Tones, pose: Pose): Shape[] {
  const [x, y] = bulbOf(rootY, pose);
  const glow = glowOf(pose);
  const waist = rootY - Math.hypot(x - HEAD.x, y - rootY) * 0.6;
  const stalk = path`M${HEAD.x - 3.5} ${rootY + 2}Q${HEAD.x - 3.5} ${waist - 2} ${x} ${y - 1}Q${HEAD.x + 1.5} ${waist} ${HEAD.x + 3} ${rootY + 2}`;
  const radius = 5 + 4.5 * glow;
  const bulb = glow
    ? [solid(star(x, y, radius, (5 + glow) / radius, 8), accent), patch(ellipse(x, y, 3.75 * glow), '#ffffff')]
    : [solid(ellipse(x, y, 5), accent)];
  return [solid(stalk, body), ...bulb];
}
