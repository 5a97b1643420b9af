import { type Accessory, line, PINK, path, trim, WHITE } from '../kit.ts';
import { clearGlass, moulded, pair } from './fitting.ts';

export const catEye: Accessory<'cat-eye'> = {
  id: 'cat-eye',
  name: 'Cat-eye glasses',
  draw(fit) {
    const frame = path`M-30-5C-4-13 8-9 22-18Q20-8 16-3C12 13-8 14-11 1H-30`;
    const lens = path`M-9-1C-7-8 4-7 13.5-9.5C12 11-9 11.5-9-1z`;
    const gems = line(pair(fit, path`M17-12h.25`), trim(fit.color, WHITE, PINK).base, 2.75);
    return moulded(fit, frame, lens, clearGlass(fit), gems);
  },
};
