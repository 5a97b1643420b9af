import { type Accessory, ellipse, path } from '../kit.ts';
import { clearGlass, pair, wire } from './fitting.ts';

export const roundGlasses: Accessory<'round-glasses'> = {
  id: 'round-glasses',
  name: 'Round glasses',
  draw(fit) {
    const frame = [...ellipse(0, -1, 10.25), ...path`M10.5-3H30M-9.5-4Q-10.5-5.5-30-5.5`];
    return wire(fit, pair(fit, frame), 2.25, clearGlass(fit));
  },
};
