import { type Accessory, ellipse, HEAD, line, path, place, solid, star, tube, WHITE } from '../kit.ts';

export const halo: Accessory<'halo'> = {
  id: 'halo',
  name: 'Halo',
  draw({ head, color }) {
    const ring = [
      ...tube(ellipse(0, 0, 23, 5.5), color, 3.5),
      line(path`M-17 3.5q5 1.5 11 2`, color.light, 1.5),
      solid(star(17, 2, 7, 0.35, 4), WHITE),
    ];
    return { front: place(ring, { x: HEAD.x, y: head.top(HEAD.x) - 12, angle: -4 }) };
  },
};
