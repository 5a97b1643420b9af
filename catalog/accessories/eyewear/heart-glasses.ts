import { type Accessory, PINK, path, trim, WHITE } from '../kit.ts';
import { pair, wire } from './fitting.ts';

export const heartGlasses: Accessory<'heart-glasses'> = {
  id: 'heart-glasses',
  name: 'Heart glasses',
  draw(fit) {
    const frame = path`M0-8C5-17 14-12 13-3Q12 5 1 13Q-11 5-11.5-3C-12-12-4-17 0-8zM13-4H30M-11.5-4H-30`;
    return wire(fit, pair(fit, frame), 3, trim(fit.color, PINK, WHITE).base);
  },
};
