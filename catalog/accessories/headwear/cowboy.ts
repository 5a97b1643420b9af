import { type Accessory, DARK, GOLD, line, patch, path, solid, star, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const cowboy: Accessory<'cowboy'> = {
  id: 'cowboy',
  name: 'Cowboy hat',
  draw({ head, color }) {
    return perch(head, 0, [
      solid(path`M-21 32C-20 12-15 3-7 7Q0 11 7 7C15 3 20 12 21 32z`, color),
      patch(path`M-19 24q19 5 38 0l1 8h-40z`, trim(color, DARK, WHITE).base),
      solid(path`M0 32C20 32 28 22 36 19C48 28 36 42 0 42S-48 28-36 19C-28 22-20 32 0 32z`, color),
      line(path`M-35 27Q-28 37 0 37.5Q28 37 35 27`, color.shade),
      solid(star(0, 22, 6), trim(color, GOLD, WHITE)),
    ]);
  },
};
