import { type Accessory, DARK, line, patch, path, solid, trim, WHITE } from '../kit.ts';
import { hug } from './fitting.ts';

export const bucket: Accessory<'bucket'> = {
  id: 'bucket',
  name: 'Bucket hat',
  draw({ head, color }) {
    return hug(head, [
      solid(path`M-29 30L-24 14Q0 7 24 14L29 30z`, color),
      patch(path`M-26.5 24Q0 18 26.5 24L28 30H-28z`, trim(color, WHITE, DARK).base),
      solid(path`M-29 29Q0 24 29 29L40 43Q32 47 22 42Q0 37-22 42Q-32 47-40 43z`, color),
      line(path`M-29 37l4-1m5-1l5-1m5-.5h5m10 0h5m5 .5l5 1m5 1l4 1`, color.edge, 1.25),
    ]);
  },
};
