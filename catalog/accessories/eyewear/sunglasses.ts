import { type Accessory, line, path } from '../kit.ts';
import { moulded, pair } from './fitting.ts';

export const sunglasses: Accessory<'sunglasses'> = {
  id: 'sunglasses',
  name: 'Sunglasses',
  draw(fit) {
    return moulded(
      fit,
      path`M-30-10Q2-13 30-11L30-5L13-3Q12 11 1 11Q-10 11-11-2H-30`,
      path`M-9-7.5H10.5Q11 8 1 8Q-9 8-9-7.5z`,
      '#12131c',
      line(pair(fit, path`M8.5-5l-1 1.5`), '#ffffff', 1.5),
    );
  },
};
