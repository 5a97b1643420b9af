import { type Accessory, line, path, solid } from '../kit.ts';
import { frameTones, pair, wire } from './fitting.ts';

export const visor: Accessory<'visor'> = {
  id: 'visor',
  name: 'Sci-fi visor',
  draw(fit) {
    const shield = pair(fit, path`M-30-9.5L30-13V3L11 9H-1L-9 6H-30`);
    const fins = solid(pair(fit, path`M30-14L37-24V3L32 9L30 6z`), frameTones(fit));
    const scan = line(pair(fit, path`M11-6.5l4-.5M11-2.5l4-.5M11 1.5l2-.25`), '#5cf2ff', 1.5);
    const { lenses, lensColor } = wire(fit, shield, 2.25, '#0c0d14', scan, fins);
    return { lenses, lensColor, hides: 'pods' };
  },
};
