import { type Accessory, path } from '../kit.ts';
import { glare, pair, wire } from './fitting.ts';

export const aviators: Accessory<'aviators'> = {
  id: 'aviators',
  name: 'Aviator sunglasses',
  draw(fit) {
    const frame = path`M2-11C-7-11-9.5-9-9.5-4C-9.5 4 0 13 8 13C17 13 19-11 2-11zM-30-12L2-11M-30-5H-9.5M14-5H30`;
    return wire(fit, pair(fit, frame), 1.75, '#17565f', glare(fit, path`M11.5 4l-3 4.5`));
  },
};
