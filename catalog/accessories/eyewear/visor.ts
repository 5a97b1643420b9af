import { type Accessory, mix, path } from '../kit.ts';
import { moulded } from './fitting.ts';

export const visor: Accessory<'visor'> = {
  id: 'visor',
  name: 'Sci-fi visor',
  draw(fit) {
    const frame = path`M-30-9L20-13l4 4V2L12 10H-5l-3-3H-30`;
    const lens = path`M-30-6L19-9V0L11 7H-4l-3-3H-30`;
    return { ...moulded(fit, frame, lens, mix(fit.color.base, '#10101c', 0.75)), hides: 'pods' };
  },
};
