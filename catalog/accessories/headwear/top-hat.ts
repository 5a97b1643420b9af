import { type Accessory, DARK, line, PINK, patch, path, solid, trim } from '../kit.ts';
import { perch } from './fitting.ts';

export const topHat: Accessory<'top-hat'> = {
  id: 'top-hat',
  name: 'Top hat',
  draw({ head, color }) {
    return perch(head, -7, [
      solid(path`M-31 27Q0 33 31 27C35 40-35 40-31 27z`, color, color.shade),
      solid(path`M-17 30L-20 8Q0 3 20 8L17 30Q0 34-17 30z`, color),
      patch(path`M-16.5 22Q0 25.5 16.5 22L16 29Q0 33-16 29z`, trim(color, DARK, PINK).base),
      line(path`M-13 11l1 8`, color.light, 3),
    ]);
  },
};
