import { type Accessory, ellipse, GOLD, line, mirrored, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const crown: Accessory<'crown'> = {
  id: 'crown',
  name: 'Crown',
  draw({ head, color }) {
    const gold = trim(color, GOLD, WHITE);
    return perch(head, -6, [
      solid(path`M-22 32L-26 15-12 22 0 10 12 22 26 15 22 32z`, color),
      solid(
        [...mirrored(ellipse(25.5, 15, 3)), ...ellipse(0, 9, 3), ...path`M-23 29q23 4 46 0l-1 6q-22 4-44 0z`],
        gold,
      ),
      patch(path`M0 17.5l4 5-4 5-4-5z`, trim(color, WHITE, PINK).base),
      line(path`M-12 33.5h.25m12 .5h.25m12-.5h.25`, gold.edge, 2.5),
    ]);
  },
};
