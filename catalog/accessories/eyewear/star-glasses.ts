import { type Accessory, ellipse, path, solid } from '../kit.ts';
import { clearGlass, moulded, pair } from './fitting.ts';

export const starGlasses: Accessory<'star-glasses'> = {
  id: 'star-glasses',
  name: 'Star glasses',
  draw(fit) {
    const frame = path`M-30-6L-5-10L0-21L7-11L20.5-10.5L13-.5L16.5 12L4.5 9.5L-2.5 15L-8.5 4.5L-30-3`;
    const { lenses, lensColor } = moulded(fit, frame, ellipse(0.5, -0.5, 8), clearGlass(fit));
    return { lensColor, lenses: [solid(pair(fit, path`M5-5H30v4H5`), fit.color), ...lenses] };
  },
};
