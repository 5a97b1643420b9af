import { type Accessory, line, mirrored, path, solid, WHITE } from '../kit.ts';
import { onChin } from './chin.ts';

export const tie: Accessory<'tie'> = {
  id: 'tie',
  name: 'Necktie',
  draw({ head, color }) {
    return onChin(head, [
      solid(mirrored(path`M0-7Q15-6 30-5V1Q15 2 0 0`), WHITE, WHITE.shade),
      solid(path`M-3-3L-8 6 0 10.75 8 6 3-3`, color),
      line(path`M-3.5 5.5l6-3.5`, color.light),
      solid(mirrored(path`M3-7Q10-6 18-6L12 5z`), WHITE),
      solid(path`M-5.5-7.5h11L3-1.5H-3z`, color),
    ]);
  },
};
