import { type Accessory, ellipse, GOLD, patch, path, solid, star, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const wizard: Accessory<'wizard'> = {
  id: 'wizard',
  name: 'Wizard hat',
  draw({ head, color }) {
    const gold = trim(color, GOLD, WHITE);
    return perch(head, -4, [
      solid(ellipse(0, 33, 41, 8.5), color, color.shade),
      solid(path`M-23 32Q-14 20-7 9C-2 1 18 5 26 16Q18 12 13 14L23 32Q0 39-23 32z`, color),
      patch(
        [
          ...path`M-18.5 27.5Q0 32 19 27.5L21.5 31.5Q0 37.5-21.5 31.5z`,
          ...star(-4, 22, 5),
          ...star(4, 12, 3.5),
          ...star(9, 23, 3),
        ],
        gold.base,
      ),
    ]);
  },
};
