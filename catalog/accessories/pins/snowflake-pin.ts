import { type Accessory, DARK, line, path, solid, star, trim, WHITE } from '../kit.ts';
import { around } from './around.ts';
import { pinned } from './pinned.ts';

export const snowflakePin: Accessory<'snowflake-pin'> = {
  id: 'snowflake-pin',
  name: 'Snowflake pin',
  draw({ head, color }) {
    return pinned(head, 8, [
      solid(star(0, 0, 16, 0.72, 6), color),
      line(around(path`M0 0V-11.5M-3-8.5L0-6 3-8.5`, 6), trim(color, WHITE, DARK).base, 1.75),
    ]);
  },
};
