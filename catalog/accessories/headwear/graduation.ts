import { type Accessory, GOLD, line, path, solid, trim, tube, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const graduation: Accessory<'graduation'> = {
  id: 'graduation',
  name: 'Graduation cap',
  draw({ head, color }) {
    const gold = trim(color, GOLD, WHITE);
    return perch(head, -4, [
      solid(path`M-23 20H23L24 34Q0 43-24 34z`, color, color.shade),
      solid(path`M0 7L36 19 0 30-36 19z`, color),
      line(path`M0 18L30 21`, gold.base),
      ...tube(path`M30 21v8`, gold, 1),
      solid(path`M30 28q4 2 4 13h-8q0-11 4-13z`, gold),
    ]);
  },
};
