import { type Accessory, path, solid } from '../kit.ts';
import { clearGlass, pair } from './fitting.ts';

export const glasses: Accessory<'glasses'> = {
  id: 'glasses',
  name: 'Browline glasses',
  draw(fit) {
    const lensColor = clearGlass(fit);
    const lens = path`M-10-8C-11 15 12.5 15 11-8`;
    const brow = path`M-30-7Q-7-14 5-13.5L30-11v6H10.5Q10-8.5 1-8.5Q-8.5-8.5-8.5-3H-30`;
    return {
      lensColor,
      lenses: [
        { path: pair(fit, lens), fill: lensColor, stroke: fit.color.base, width: 2 },
        solid(pair(fit, brow), fit.color),
      ],
    };
  },
};
