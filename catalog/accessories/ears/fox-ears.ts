import { type Accessory, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { onBothSides, onCheeks } from './grow.ts';

export const foxEars: Accessory<'fox-ears'> = {
  id: 'fox-ears',
  name: 'Fox ears',
  draw({ head, color }) {
    const coat = [
      ...onBothSides(head, path`M-11 5Q-5-9 9.5-16.5Q17-2 9 17`),
      ...onCheeks(head, path`M-6-17Q1-6 11-3L5 1 9 6Q0 12-12 10`),
    ];
    const fluff = [
      ...onBothSides(head, path`M-5 5L-2-2 0 0 6-6Q11 2 6 13`),
      ...onCheeks(head, path`M-4-4L3.5 1 6 5.5Q0 9.5-9 8`),
    ];
    return {
      hides: 'pods',
      behind: [
        solid(coat, color),
        patch(fluff, trim(color, WHITE, PINK).base),
        patch(onBothSides(head, path`M0-10L9.5-16.5 13-6 7-9.5z`), color.edge),
      ],
    };
  },
};
