import { type Accessory, DARK, GOLD, line, patch, path, solid, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const pirate: Accessory<'pirate'> = {
  id: 'pirate',
  name: 'Pirate hat',
  draw({ head, color }) {
    const bone = trim(color, WHITE, DARK);
    return perch(head, 0, [
      solid(path`M-42 32Q-40 21-28 21C-20 1 20 1 28 21Q40 21 42 32Q36 42 0 37Q-36 42-42 32z`, color),
      line(path`M-37 32Q-30 37 0 33.5Q30 37 37 32`, trim(color, GOLD, WHITE).base),
      line(path`M-10 20l20 9m0-9l-20 9`, bone.base, 2.5),
      patch(path`M-4 26v-3C-12 8 12 8 4 23v3z`, bone.base),
      line(path`M-2.5 18h.25m5 0h.25`, color.base, 3),
    ]);
  },
};
