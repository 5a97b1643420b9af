import { type Accessory, line, PINK, path, solid, trim, WHITE } from '../kit.ts';
import { moulded, pair, tint } from './fitting.ts';

export const goggles: Accessory<'goggles'> = {
  id: 'goggles',
  name: 'Ski goggles',
  draw(fit) {
    const strap = solid(pair(fit, path`M0-11H31Q35-3 31 5H0`), fit.color, fit.color.shade);
    const stripe = line(pair(fit, path`M0-3H31`), trim(fit.color, WHITE, PINK).base, 3);
    const frame = path`M-30-17H2Q14.5-17 14.5-3Q14.5 12 3 12C-7 12-6 5.5-30 5.5`;
    const lens = path`M-30-12.5H2Q10.5-12.5 10.5-3Q10.5 8.5 2 8.5C-8 8.5-7 2-30 2`;
    const { lenses, lensColor } = moulded(
      fit,
      frame,
      lens,
      tint(fit, '#0f62ad', '#8fe3f5'),
      line(path`M52 46.5l-3 5`, '#ffffff'),
    );
    return { lensColor, hides: 'pods', lenses: [strap, stripe, ...lenses] };
  },
};
