import type { Pose } from './pose.ts';

/** Gives the last result again, the very same object, for as long as `inputs` finds the same numbers in the pose. */
export function remember<Part>(inputs: (pose: Pose) => number[], draw: (pose: Pose) => Part): (pose: Pose) => Part {
  let last: number[] | undefined;
  let part: Part;
  return (pose) => {
    const next = inputs(pose);
    if (!last?.every((value, i) => value === next[i])) part = draw(pose);
    last = next;
    return part;
  };
}
