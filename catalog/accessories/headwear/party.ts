import { type Accessory, GOLD, PINK, patch, path, solid, star, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const party: Accessory<'party'> = {
  id: 'party',
  name: 'Party hat',
  draw({ head, color }) {
    const paper = trim(color, WHITE, PINK);
    return perch(head, 14, [
      solid(path`M0 8L17 33Q0 40-17 33z`, color),
      patch(path`M3.5 15.5l2.5 3.5-16 6.5 4-6zM9 23.5l2.5 3.5-19.5 7.5-6.5-1.5z`, paper.base),
      solid(star(0, 10, 5.5, 0.65, 8), trim(color, GOLD, PINK)),
    ]);
  },
};
