import { type Accessory, line, path, solid } from '../kit.ts';
import { pinned } from './pinned.ts';

export const lightningPin: Accessory<'lightning-pin'> = {
  id: 'lightning-pin',
  name: 'Lightning pin',
  draw({ head, color }) {
    return pinned(head, -4, [
      solid(path`M-4-15H10L4-5H13L-5 16-2 3H-11z`, color),
      line(path`M-1.5-11l-4 10`, color.light),
    ]);
  },
};
