import { type Accessory, ellipse, GOLD, lerp, line, path } from '../kit.ts';
import { clearGlass, onEye, wire } from './fitting.ts';

export const monocle: Accessory<'monocle'> = {
  id: 'monocle',
  name: 'Monocle',
  draw(fit) {
    const [x, y] = onEye(fit, path`M5 9`)[0].points;
    const temple = fit.head.right(62) + 3;
    const chain = path`M${x} ${y}C${x} 87 ${temple} 87 ${temple} 62`;
    // Beads at about even steps along that curve.
    const beads = [0.07, 0.15, 0.26, 0.41, 0.57, 0.71, 0.82, 0.9, 0.97].flatMap((t) => {
      const across = t * t * (3 - 2 * t);
      return path`M${lerp(x, temple, across)} ${87 - (87 - y) * (1 - t) ** 3 - 25 * t ** 3}h.25`;
    });
    const { lenses, lensColor } = wire(fit, onEye(fit, ellipse(1, -1.5, 11)), 3, clearGlass(fit));
    return { lensColor, lenses: [line(chain, GOLD.edge, 4.5), line(beads, GOLD.base, 3), ...lenses] };
  },
};
