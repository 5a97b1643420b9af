import { type Accessory, against, line, path, roundedBox, solid } from '../kit.ts';
import { pair } from './fitting.ts';

export const visor: Accessory<'visor'> = {
  id: 'visor',
  name: 'Sci-fi visor',
  draw(fit) {
    const { head, color, screen } = fit;
    const [left, right] = [head.left(54) - 3, head.right(54) + 3];
    const lensColor = '#10203f';
    const housing = roundedBox((left + right) / 2, 53.5, right - left, 23, 9);
    return {
      lensColor,
      eyeScale: 0.62,
      hides: 'pods',
      lenses: [
        solid(housing, against(color, screen)),
        {
          path: pair(fit, path`M-30-9H8Q14-9 14-2.5Q14 6.5 7 6.5H-30`),
          fill: lensColor,
          stroke: '#5cf2ff',
          width: 1.25,
        },
        line(path`M${left + 4} 50.5v6M${right - 4} 50.5v6`, color.light),
      ],
    };
  },
};
