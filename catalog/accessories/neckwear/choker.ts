import { type Accessory, GOLD, heart, line, mirrored, path, solid, trim, WHITE } from '../kit.ts';
import { onChin } from './chin.ts';

export const choker: Accessory<'choker'> = {
  id: 'choker',
  name: 'Choker',
  draw({ head, color }) {
    const metal = trim(color, WHITE, GOLD);
    return onChin(head, [
      solid(path`M-31-5q16 0 31 0q15 0 31 0L30 4Q15 4 0 4Q-15 4-30 4z`, color),
      line(mirrored(path`M12-.5h.25M19-1h.25M26-.5h.25`), metal.base, 3.25),
      solid(heart(0, 2.5, 8), metal),
    ]);
  },
};
