import { type Accessory, DARK, ellipse, patch, path, solid, star, trim, WHITE } from '../kit.ts';
import { hug } from './fitting.ts';

export const cap: Accessory<'cap'> = {
  id: 'cap',
  name: 'Baseball cap',
  draw({ head, color }) {
    return hug(head, [
      solid(ellipse(0, 12, 4, 3), color, color.shade),
      solid(path`M-31 41C-35 3 33 3 31 38z`, color),
      solid(path`M-11 37C-11 8 27 8 26 35z`, trim(color, WHITE, DARK)),
      patch(star(7.5, 25, 6), color.base),
      solid(path`M-14 39C4 30 34 29 44 41C38 48 20 39-14 39z`, color),
    ]);
  },
};
