import { type Accessory, patch, path, solid, star } from '../kit.ts';
import { around } from './around.ts';
import { pinned } from './pinned.ts';

export const starPin: Accessory<'star-pin'> = {
  id: 'star-pin',
  name: 'Star pin',
  draw({ head, color }) {
    // Each arm carries on from the last, so the star has one outline.
    const arms = around(path`L-4.75-6.5-2-12.5Q0-16.5 2-12.5`, 5);
    return pinned(head, -16, [
      solid([...path`M-4.75-6.5`, ...arms.slice(1), ...path`L-4.75-6.5`], color),
      patch(star(0, 0, 7, 0.55), color.light),
    ]);
  },
};
