import { type Accessory, ellipse, line, path, solid, trim, WHITE } from '../kit.ts';
import { hug } from './fitting.ts';

export const santa: Accessory<'santa'> = {
  id: 'santa',
  name: 'Santa hat',
  draw({ head, color }) {
    const fur = trim(color, WHITE, WHITE);
    return hug(head, [
      solid(path`M-29 34C-30 12-12 4 6 6S34 16 36 30L29 27V34z`, color),
      line(path`M20 17q6 4 8 11`, color.shade, 3),
      solid(path`M-30 30Q0 24 30 30C36 32 35 43 29 42Q0 37-29 42C-35 43-36 32-30 30z`, fur),
      solid(ellipse(35, 32, 6), fur),
    ]);
  },
};
