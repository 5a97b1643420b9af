import { type Accessory, ellipse, path } from '../kit.ts';
import { clearGlass, pair, wire } from './fitting.ts';

export const roundGlasses: Accessory<'round-glasses'> = {
  id: 'round-glasses',
  name: 'Round glasses',
  draw(fit) {
    const frame = [...ellipse(1, -2, 11.5), ...path`M12.5-3H30M-10-6Q-11-7-30-7`];
    return wire(fit, pair(fit, frame), 2, clearGlass(fit));
  },
};
