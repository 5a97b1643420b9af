import { type Accessory, against, mirrored, path, solid } from '../kit.ts';

export const moustache: Accessory<'moustache'> = {
  id: 'moustache',
  name: 'Handlebar moustache',
  draw({ color, screen }) {
    const half = path`M50 59.5C53 54 58 58 63 62.5Q73 68 74.5 60C82 69 73 78.5 62.5 72C58.5 69 58 63 50 64z`;
    return { lenses: [solid(mirrored(half, 50), against(color, screen))] };
  },
};
