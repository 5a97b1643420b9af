import { type Accessory, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { grow, onBothSides } from './grow.ts';

export const bunnyEars: Accessory<'bunny-ears'> = {
  id: 'bunny-ears',
  name: 'Bunny ears',
  draw({ head, color }) {
    const upright = grow(head, path`M-5 8C-11-8-4-20 2-19.5S11-6 4 10`, -1);
    const folded = grow(head, path`M-5 8C-7-6-3-18 4-17.5S11-4 4 10`, 1);
    return {
      hides: 'pods',
      behind: [
        solid([...upright, ...folded], color),
        patch(onBothSides(head, path`M-.5 4C-4-6-1.5-14 2-14S5-5-.5 4`), trim(color, PINK, WHITE).base),
        solid(grow(head, path`M2-17C10-19 20-9 19 0C11 0 5-7 2-17z`, 1), color),
      ],
    };
  },
};
