import { type Accessory, path } from '../kit.ts';
import { pair, tint, wire } from './fitting.ts';

export const heartGlasses: Accessory<'heart-glasses'> = {
  id: 'heart-glasses',
  name: 'Heart glasses',
  draw(fit) {
    const frame = path`M2-9.5C7-18 16-13 15-4Q14 5 1.5 11.5Q-10 5-11-4C-12-13-3-18 2-9.5zM15-5H30M-11-5H-30`;
    return wire(fit, pair(fit, frame), 2.75, tint(fit, '#b3154f', '#ffb3c7'));
  },
};
