import { type Accessory, ellipse, GOLD, line, mirrored, PINK, path, solid, trim, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const crown: Accessory<'crown'> = {
  id: 'crown',
  name: 'Crown',
  draw({ head, color }) {
    const jewel = trim(color, PINK, WHITE);
    return perch(head, -5, [
      solid(mirrored(path`M0 28L17 11 21 28z`), color, color.shade),
      solid(path`M-24 35L-30 18-13 25 0 10 13 25 30 18 24 35Q0 41-24 35z`, color),
      solid([...mirrored(ellipse(29, 18, 3)), ...ellipse(0, 9.5, 3.5)], color, color.light),
      solid(path`M-25 31q25 5 50 0l-1 6q-24 5-48 0z`, color, trim(color, GOLD, WHITE).base),
      solid(path`M0 22l5 6.5-5 6.5-5-6.5z`, color, jewel.base),
      line(path`M-14 35.5h.25m28 0h.25`, jewel.shade, 3),
    ]);
  },
};
