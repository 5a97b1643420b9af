import { type Accessory, line, PINK, path, trim, WHITE } from '../kit.ts';
import { clearGlass, moulded, pair } from './fitting.ts';

export const catEye: Accessory<'cat-eye'> = {
  id: 'cat-eye',
  name: 'Cat-eye glasses',
  draw(fit) {
    const frame = path`M-30-7C-4-16 8-10 35-19Q34-8 17-3C13 14-9 15-11.5 1H-30`;
    const lens = path`M-9-1C-8-9 4-7.5 13.5-10C13 11-9 11.5-9-1z`;
    const gems = line(pair(fit, path`M17.5-12h.25`), trim(fit.color, WHITE, PINK).base, 3);
    return moulded(fit, frame, lens, clearGlass(fit), gems);
  },
};
