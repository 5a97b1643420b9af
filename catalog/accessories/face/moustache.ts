import { type Accessory, mirrored, path, solid } from '../kit.ts';

export const moustache: Accessory<'moustache'> = {
  id: 'moustache',
  name: 'Handlebar moustache',
  draw({ color }) {
    const half = path`M50 62C56 58 60 65 66 66Q72 66 72 60C78 70 66 75 58 68Q54 65 50 65.5`;
    return { lenses: [solid(mirrored(half, 50), color)] };
  },
};
