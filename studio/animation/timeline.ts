import { ACTIONS, type ActionName } from '../../catalog/actions/index.ts';
import { blendPoses } from '../../catalog/pose/blend.ts';
import { EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import type { Pose } from '../../catalog/pose/pose.ts';
import { present } from '../../catalog/presentation/present.ts';
import { clamp } from '../../drawing/geometry/math.ts';
import type { Group } from '../../drawing/picture/picture.ts';
import type { Marker } from '../../formats/lottie/lottie.ts';
import type { Packing } from '../../formats/pack.ts';
import type { Still } from '../still/png.ts';

export const DEFAULT_FPS = 20;

/** What to film, already normalized. */
export interface Animation extends Still, Packing {
  actions: readonly ActionName[];
  fps: number;
}

/** One frame, before it is drawn. */
export interface Shot {
  pose: Pose;
  /** Milliseconds. */
  duration: number;
}

interface Motion {
  duration: number;
  pose(time: number, rest: Pose): Pose;
}

const EASE_MS = 400;
/** A film that ends asleep and starts awake, or the other way round, takes this much longer to come full circle. */
const RETURN_MS = 1000;

function ease(from: Pose, to: Pose, time: number): Pose {
  const share = clamp(time / EASE_MS, 0, 1);
  return blendPoses(from, to, share * share * (3 - 2 * share));
}

/** The same text for poses that differ only by rounding. Most of a pose is at zero, and is left out. */
export function poseKey(pose: Pose): string {
  let key = '';
  let name: keyof Pose;
  for (name in pose) {
    const value = Math.round(pose[name] * 1e6);
    if (value) key += name + value;
  }
  return key;
}

const samePose = (a: Pose, b: Pose): boolean => poseKey(a) === poseKey(b);

/** The end is left out, as it is the start of what follows. Frames start on a whole `tick` of milliseconds. */
export function sample({ duration, pose }: Motion, rest: Pose, fps: number, tick = 1): Shot[] {
  const count = Math.max(2, Math.round((duration * fps) / 1000));
  const start = (i: number): number => Math.round((i * duration) / count / tick) * tick;
  return Array.from({ length: count }, (_, i) => ({ pose: pose(start(i), rest), duration: start(i + 1) - start(i) }));
}

/** The actions in turn, as one loop with no jump in it. Times are whole hundredths, which every format can hold. */
export function loopShots({ config, actions, fps }: Animation): Shot[] {
  const rest = EXPRESSIONS[config.expression];
  const motions: Motion[] = actions.map((name) => ACTIONS[name]);
  const last = motions[motions.length - 1];
  const endsAsleep = actions[actions.length - 1] === 'sleep';
  // `sleep` alone needs no return: easing into its own yawn, it stirs and drops off again.
  if (endsAsleep !== (actions[0] === 'wake') && actions[0] !== 'sleep') {
    const opening = motions[0].pose(0, rest);
    motions.push({
      duration: RETURN_MS,
      pose: (time) => ease(last.pose(last.duration + time, rest), opening, time - (RETURN_MS - EASE_MS)),
    });
  }
  return motions.flatMap((motion, i) => {
    const before = motions[(i || motions.length) - 1];
    const from = before.pose(before.duration, rest);
    const pose = (time: number): Pose => ease(from, motion.pose(time, rest), time);
    return sample(samePose(from, motion.pose(0, rest)) ? motion : { duration: motion.duration, pose }, rest, fps, 10);
  });
}

export function scenesOf({ config, presentation }: Still, poses: readonly Pose[]): Group[] {
  return poses.map(present(config, presentation, poses).picture);
}

export const posesOf = (shots: readonly Shot[]): Pose[] => shots.map(({ pose }) => pose);

export const durationsOf = (shots: readonly Shot[]): number[] => shots.map(({ duration }) => duration);

export interface MarkedFilm {
  /** One a frame, evenly spaced. */
  poses: Pose[];
  markers: Marker[];
}

/** For a player that can pick an action: each is whole under its marker, and any easing lies between markers. */
export function markedFilm({ config, actions, fps }: Animation): MarkedFilm {
  const rest = EXPRESSIONS[config.expression];
  const film: MarkedFilm = { poses: [], markers: [] };
  for (const [i, name] of actions.entries()) {
    const action = ACTIONS[name];
    const own = posesOf(sample(action, rest, fps));
    if (actions.indexOf(name) === i) film.markers.push({ name, from: film.poses.length, length: own.length });
    film.poses.push(...own);
    const [end, next] = [action.pose(action.duration, rest), ACTIONS[actions[(i + 1) % actions.length]].pose(0, rest)];
    const bridge: Motion = { duration: EASE_MS, pose: (time) => ease(end, next, time) };
    if (!samePose(end, next)) film.poses.push(...posesOf(sample(bridge, rest, fps)));
  }
  return film;
}
