import { type Accessory, heart, line, mix, path, solid, WHITE } from '../kit.ts';
import { pinned } from './pinned.ts';

export const heartPin: Accessory<'heart-pin'> = {
  id: 'heart-pin',
  name: 'Heart pin',
  draw({ head, color }) {
    return pinned(head, -22, [
      solid(heart(0, 0, 13.5), color),
      line(path`M-9-3q0-3.5 3.5-3.5`, mix(color.light, WHITE.base, 0.6), 2.75),
    ]);
  },
};
