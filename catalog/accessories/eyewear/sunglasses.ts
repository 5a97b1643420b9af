import { type Accessory, path } from '../kit.ts';
import { glare, moulded } from './fitting.ts';

export const sunglasses: Accessory<'sunglasses'> = {
  id: 'sunglasses',
  name: 'Sunglasses',
  draw(fit) {
    const frame = path`M-30-12Q4-17 30-14v8L17-4Q16 11.5 3 11.5Q-10.5 11.5-12-1H-30`;
    const lens = path`M-9.5-9Q2-11 13.5-9.5Q14.5 8 3 8Q-10 8-9.5-9z`;
    return moulded(fit, frame, lens, '#0c0d14', glare(fit, path`M10.5-7l-2 2.5`));
  },
};
