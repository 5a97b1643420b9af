import { type Accessory, line, path, solid } from '../kit.ts';
import { pinned } from './pinned.ts';

export const lightningPin: Accessory<'lightning-pin'> = {
  id: 'lightning-pin',
  name: 'Lightning pin',
  draw({ head, color }) {
    return pinned(head, -6, [
      solid(path`M-4-15H10L4-5H14L-4 16-1 4H-12z`, color),
      line(path`M-2-11l-4 10`, color.light),
    ]);
  },
};
