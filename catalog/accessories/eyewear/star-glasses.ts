import { type Accessory, path, star, transform } from '../kit.ts';
import { pair, wire } from './fitting.ts';

export const starGlasses: Accessory<'star-glasses'> = {
  id: 'star-glasses',
  name: 'Star glasses',
  draw(fit) {
    const frame = transform(star(0, 0, 16, 0.6), { angle: 14, x: 1, y: -1.5 });
    return wire(fit, pair(fit, [...frame, ...path`M16-2H30`]), 3, '#47207a');
  },
};
