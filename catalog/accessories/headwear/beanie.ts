import { type Accessory, line, PINK, path, solid, star, trim, WHITE } from '../kit.ts';
import { hug } from './fitting.ts';

export const beanie: Accessory<'beanie'> = {
  id: 'beanie',
  name: 'Beanie',
  draw({ head, color }) {
    return hug(head, [
      solid(path`M-30 35C-32 7 32 7 30 35z`, color),
      solid(star(0, 11, 6.5, 0.8, 9), trim(color, WHITE, PINK)),
      line(path`M-20 25l5-4 5 3 5-4 5 3 5-3 5 4 5-3 5 4`, trim(color, WHITE, PINK).base),
      solid(path`M-32 32Q0 25 32 32q3 5 0 11Q0 37-32 43q-3-6 0-11z`, color),
      line(path`M-25 34v4m10-5.5v4m10-4.5v4m10-4v4m10-3.5v4m10-2.5v4`, color.shade),
    ]);
  },
};
