import { type Accessory, line, PINK, patch, path, solid, trim, WHITE } from '../kit.ts';
import { onChin } from './chin.ts';

export const scarf: Accessory<'scarf'> = {
  id: 'scarf',
  name: 'Scarf',
  draw({ head, color }) {
    const stripes = trim(color, WHITE, PINK).base;
    return onChin(head, [
      solid(path`M-30-6q15 0 30 0q15 0 30 0c4 0 4 11-1 11Q15 5 0 5Q-15 5-29 5c-5 0-5-11-1-11`, color),
      patch(path`M-24-4.5h5l-1 8.5h-5M-13-4.5h4l-1 8.5h-4M-3-4.5h4l-1 8.5h-4`, stripes),
      line(path`M6.5 7v3.5m4-3.5v3.5m4-3.5v3.5`, color.edge),
      solid(path`M6-5q4.5-5 9 0q1 6 2 13H4z`, color),
      patch(path`M6 2h9v3H5.5`, stripes),
    ]);
  },
};
