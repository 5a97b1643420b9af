import { type Accessory, ellipse, GOLD, line, path } from '../kit.ts';
import { clearGlass, onEye, wire } from './fitting.ts';

export const monocle: Accessory<'monocle'> = {
  id: 'monocle',
  name: 'Monocle',
  draw(fit) {
    const chain = onEye(fit, path`M8 8C7 30 21 30 30 6`);
    const { lenses = [], lensColor } = wire(fit, onEye(fit, ellipse(0, -0.5, 10.5)), 3.25, clearGlass(fit));
    return { lensColor, lenses: [line(chain, GOLD.edge, 4.5), line(chain, GOLD.base, 1.5), ...lenses] };
  },
};
