// How alike identities are, measured with culori's own conversions and not the catalog's.
import { type Color, differenceEuclidean, oklab } from 'culori';
import type { AvatarConfig } from '../catalog/config/config.ts';

type Look = Pick<AvatarConfig, 'accessory' | 'eyeShape'> & { body: Color; accessoryColor: Color };
type Likeness = (a: Look, b: Look) => boolean;

const distance = differenceEuclidean('oklab');

/** Two avatars look alike when all of these hold. */
const LIKENESSES: Likeness[] = [
  (a, b) => a.accessory === b.accessory,
  (a, b) => a.eyeShape === b.eyeShape,
  (a, b) => distance(a.body, b.body) <= 0.04 && distance(a.accessoryColor, b.accessoryColor) <= 0.08,
];

const lookOf = (config: AvatarConfig): Look => ({
  ...config,
  body: oklab(config.body) as Color,
  accessoryColor: oklab(config.accessoryColor) as Color,
});

/** The share of a crowd that has a look-alike in it. */
export function lookAlikeShare(crowd: AvatarConfig[]): number {
  const looks = crowd.map(lookOf);
  const twinned = looks.filter((a) => looks.some((b) => a !== b && LIKENESSES.every((same) => same(a, b))));
  return twinned.length / looks.length;
}

/** One over the chance that two people look alike. The features are drawn apart, so their chances multiply. */
export function distinctLooks(crowd: AvatarConfig[]): number {
  const looks = crowd.map(lookOf);
  const pairs = looks.flatMap((a, i) => looks.slice(0, i).map((b) => [a, b]));
  return LIKENESSES.reduce((count, same) => (count * pairs.length) / pairs.filter(([a, b]) => same(a, b)).length, 1);
}
