import type { Tones } from '../color/tones.ts';
import type { Point } from '../geometry/math.ts';
import { path } from '../geometry/path.ts';
import { ellipse, polar } from '../geometry/shapes.ts';
import type { Pose } from '../pose/pose.ts';
import { solid } from '../scene/paint.ts';
import type { Shape } from '../scene/scene.ts';
import { HEAD } from './stage.ts';

const LENGTH = 13.5;
/** The stalk's cowlick curl, in degrees. */
const REST_BEND = 24;

export const bulbCenter = (rootY: number, pose: Pose): Point =>
  polar(HEAD.x, rootY, LENGTH * pose.antennaStretch, REST_BEND + pose.antennaBend);

export function drawAntenna(rootY: number, body: Tones, accent: Tones, pose: Pose): Shape[] {
  const [x, y] = bulbCenter(rootY, pose);
  const waist = rootY - LENGTH * pose.antennaStretch * 0.6;
  const stalk = path`M${HEAD.x - 3.5} ${rootY + 2}Q${HEAD.x - 3.5} ${waist - 2} ${x} ${y - 1}Q${HEAD.x + 1.5} ${waist} ${HEAD.x + 3} ${rootY + 2}`;
  return [solid(stalk, body), solid(ellipse(x, y, 5), accent)];
}
