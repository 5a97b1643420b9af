import { type Accessory, line, path, solid, tube } from '../kit.ts';
import { hug } from './fitting.ts';

export const beret: Accessory<'beret'> = {
  id: 'beret',
  name: 'Beret',
  draw({ head, color }) {
    return hug(head, [
      ...tube(path`M0 15l2-6`, color, 2),
      solid(path`M-29 30h58v7Q0 32-29 39z`, color, color.shade),
      solid(path`M-30 35C-48 36-38 16-6 13C20 11 36 20 32 28C28 34 0 26-30 35z`, color),
      line(path`M-27 25q7-6 17-7`, color.light, 3),
    ]);
  },
};
