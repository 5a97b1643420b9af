import { type Accessory, DARK, path, solid, trim, WHITE } from '../kit.ts';
import { moulded, pair } from './fitting.ts';

export const goggles: Accessory<'goggles'> = {
  id: 'goggles',
  name: 'Ski goggles',
  draw(fit) {
    const strap = solid(pair(fit, path`M0-7H30V6H0`), trim(fit.color, WHITE, DARK));
    const frame = path`M-30-15H2Q14-15 14-2Q14 12 2 12C-7 12-7 6-30 6`;
    const lens = path`M-30-11H2Q10.5-11 10.5-2Q10.5 8.5 2 8.5C-7 8.5-6 2.5-30 2.5`;
    const mask = moulded(fit, frame, lens, '#8fe3f5');
    return { ...mask, lenses: [strap, ...(mask.lenses ?? [])] };
  },
};
