import { type Accessory, contrast, ellipse, mix, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { onBothSides } from './grow.ts';

export const bearEars: Accessory<'bear-ears'> = {
  id: 'bear-ears',
  name: 'Bear ears',
  draw({ head, color, body, screen }) {
    const fur = mix(color.base, trim(color, WHITE, PINK).base, 0.55);
    const nose = contrast(color.edge, screen) > 3 ? color.edge : fur;
    return {
      hides: 'pods',
      mouthDrop: 2,
      behind: [
        solid(onBothSides(head, ellipse(4, 0, 10.5)), color),
        patch(onBothSides(head, ellipse(3.5, 0.5, 5)), fur),
      ],
      lenses: [patch(ellipse(50, 69, 11.5, 9), body.base, 0.3), patch(path`M50 68.5C33 59.5 67 59.5 50 68.5`, nose)],
    };
  },
};
