import { type Accessory, GOLD, heart, line, mirrored, path, solid, trim, WHITE } from '../kit.ts';
import { onChin } from './chin.ts';

export const choker: Accessory<'choker'> = {
  id: 'choker',
  name: 'Choker',
  draw({ head, color }) {
    const metal = trim(color, WHITE, GOLD);
    return onChin(head, [
      solid(path`M-31-4q16 0 31 0q15 0 31 0L30 3Q15 3 0 3Q-15 3-30 3z`, color),
      line(mirrored(path`M11-.5h.25M18-1h.25M25-.5h.25`), metal.base, 3),
      solid(heart(0, 3.5, 7.5), metal),
    ]);
  },
};
