import { type Accessory, ellipse, mix, PINK, patch, solid, trim, WHITE } from '../kit.ts';
import { onBothSides } from './grow.ts';

export const bearEars: Accessory<'bear-ears'> = {
  id: 'bear-ears',
  name: 'Bear ears',
  draw({ head, color }) {
    return {
      hides: 'pods',
      behind: [
        solid(onBothSides(head, ellipse(6, 0, 11)), color),
        patch(onBothSides(head, ellipse(5, 1, 6)), mix(color.base, trim(color, WHITE, PINK).base, 0.65)),
      ],
    };
  },
};
