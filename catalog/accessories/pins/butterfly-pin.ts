import { type Accessory, line, mirrored, PINK, path, solid, trim, WHITE } from '../kit.ts';
import { pinned } from './pinned.ts';

export const butterflyPin: Accessory<'butterfly-pin'> = {
  id: 'butterfly-pin',
  name: 'Butterfly pin',
  draw({ head, color }) {
    return pinned(head, -26, [
      solid(mirrored(path`M0 1C18-4 15 19 1 9z`), color, color.light),
      solid(mirrored(path`M0 0C4-15 18-15 15-3Q13 3 0 2`), color),
      line(mirrored(path`M9.5-5h.25`), trim(color, WHITE, PINK).base, 4.5),
      line(mirrored(path`M.5 7V-3Q0-9 3-13`), color.edge),
    ]);
  },
};
