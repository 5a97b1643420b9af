import { type Accessory, contrast, mirrored, mix, path, solid } from '../kit.ts';

export const moustache: Accessory<'moustache'> = {
  id: 'moustache',
  name: 'Handlebar moustache',
  draw({ color, screen }) {
    const half = path`M50 59.5C53 54 58 58 63 62.5Q73 68 74.5 60C82 69 73 78.5 62.5 72C58.5 69 58 63 50 64z`;
    // A dark moustache on a dark face needs a brighter rim than its own.
    const lost = Math.max(contrast(color.base, screen), contrast(color.edge, screen)) < 2;
    const hair = lost ? { ...color, edge: mix(color.base, '#c8cbd8', 0.7) } : color;
    return { lenses: [solid(mirrored(half, 50), hair)] };
  },
};
