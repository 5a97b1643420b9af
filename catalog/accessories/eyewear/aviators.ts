import { type Accessory, mix, path } from '../kit.ts';
import { pair, wire } from './fitting.ts';

export const aviators: Accessory<'aviators'> = {
  id: 'aviators',
  name: 'Aviator sunglasses',
  draw(fit) {
    const frame = path`M1-9C-7-9-10-7-10-3C-10 4-2 13 6 13C15 13 16-9 1-9zM-30-11H0M-30-4H-10M12-4H30`;
    return wire(fit, pair(fit, frame), 2, mix(fit.color.base, '#16323a', 0.8));
  },
};
