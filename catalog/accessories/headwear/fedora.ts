import { type Accessory, DARK, GOLD, line, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const fedora: Accessory<'fedora'> = {
  id: 'fedora',
  name: 'Fedora',
  draw({ head, color }) {
    return perch(head, 6, [
      solid(path`M-41 26C-30 20 30 22 42 33C36 46-30 42-41 26z`, color),
      solid(path`M-24 28L-19 12Q-17 6-10 8Q0 12 10 8Q17 6 19 12L24 30Q0 37-24 28z`, color),
      patch(path`M-21 21Q0 28 21 23L23.5 30Q0 36.5-23.5 28z`, trim(color, DARK, WHITE).base),
      line(path`M-11 14q3 2 3 6M11 14q-3 2-3 6`, color.shade),
      solid(path`M-18 28Q-32 24-29 14Q-17 16-18 28z`, trim(color, PINK, GOLD)),
    ]);
  },
};
