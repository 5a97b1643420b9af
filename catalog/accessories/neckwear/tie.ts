import { type Accessory, DARK, line, mirrored, path, solid, trim, WHITE } from '../kit.ts';
import { onChin } from './chin.ts';

export const tie: Accessory<'tie'> = {
  id: 'tie',
  name: 'Necktie',
  draw({ head, color }) {
    return onChin(head, [
      solid(mirrored(path`M0-7.5Q12-6 21-5.5L13 3.5 3-5`), WHITE),
      solid(path`M-3-3L-7.5 5.5 0 10.75 7.5 5.5 3-3`, color),
      line(path`M-3.25 5l5-3.5M0 7l3.5-2.5`, trim(color, WHITE, DARK).base, 1.5),
      solid(path`M-5.5-7.5h11L3-1.5H-3z`, color),
    ]);
  },
};
