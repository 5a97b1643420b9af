import { type Accessory, path, solid } from '../kit.ts';
import { clearGlass, frameTones, lensRim, pair } from './fitting.ts';

export const glasses: Accessory<'glasses'> = {
  id: 'glasses',
  name: 'Browline glasses',
  draw(fit) {
    const lensColor = clearGlass(fit);
    const lens = pair(fit, path`M-10-9C-11 4-8 9 1 9C11 9 14 3 14-9`);
    const brow = pair(fit, path`M-30-9H-10Q-9-14 3-14Q14-14 17-12H30v6L13-5Q13-8.5 2-8.5Q-8-8.5-9-4.5H-30`);
    const thinRim = lensRim(fit, lensColor) ?? fit.color.base;
    return {
      lensColor,
      lenses: [{ path: lens, fill: lensColor, stroke: thinRim, width: 1.75 }, solid(brow, frameTones(fit))],
    };
  },
};
