import { ACTIONS } from '../../catalog/actions/index.ts';
import { EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import type { Pose } from '../../catalog/pose/pose.ts';
import type { Tag } from '../../formats/atlas.ts';
import type { Packing } from '../../formats/pack.ts';
import { type Animation, poseKey, posesOf, type Shot, sample } from './timeline.ts';

/** A sheet's frames, before anything is drawn. It is quick to make, so many can be tried for one that fits. */
export interface SheetTimeline {
  /** Those that differ. A sheet needs at most a cell for each. */
  poses: Pose[];
  frames: (Shot & { id: string; cell: number })[];
  tags: Tag[];
}

/** The items that need a cell of their own, and for each item, the place of its cell. */
export function shareOut<Item>(
  items: readonly Item[],
  { columns }: Packing,
  keyOf: (item: Item) => string,
): { distinct: Item[]; places: number[] } {
  // Whoever asks for columns will cut the sheet as a grid, so there each frame has its own cell, in order.
  if (columns) return { distinct: [...items], places: [...items.keys()] };
  const distinct: Item[] = [];
  const known = new Map<string, number>();
  const places = items.map((item) => {
    const key = keyOf(item);
    if (!known.has(key)) known.set(key, distinct.push(item) - 1);
    return known.get(key) as number;
  });
  return { distinct, places };
}

/** A game chooses what follows what, so each action is whole and by itself: there is no easing between tags. */
export function sheetTimeline(animation: Animation): SheetTimeline {
  const { config, actions, fps } = animation;
  const tags: Tag[] = [];
  const shots: (Shot & { id: string })[] = [];
  for (const name of new Set(actions)) {
    const own = sample(ACTIONS[name], EXPRESSIONS[config.expression], fps);
    tags.push({ name, from: shots.length, to: shots.length + own.length - 1, direction: 'forward' });
    shots.push(...own.map(({ pose, duration }, i) => ({ pose, duration, id: `${name}/${i}` })));
  }
  const { distinct: poses, places } = shareOut(posesOf(shots), animation, poseKey);
  const frames = shots.map(({ id, duration }, i) => ({ id, duration, pose: poses[places[i]], cell: places[i] }));
  return { poses, frames, tags };
}
