import { type Accessory, DARK, line, path, solid, trim, tube, WHITE } from '../kit.ts';
import { onEye } from './fitting.ts';

export const eyePatch: Accessory<'eye-patch'> = {
  id: 'eye-patch',
  name: 'Eye patch',
  draw(fit) {
    const { head, color } = fit;
    const [x1, y1] = head.rim(-52);
    const [x2, y2] = head.rim(92);
    const cover = onEye(fit, path`M-10-8Q1-15 12-6C14 17-14 17-10-8z`);
    const cross = onEye(fit, path`M-2.5-3.5l6 6m0-6l-6 6`);
    return {
      front: [
        ...tube(path`M${x1} ${y1}Q50 41 ${x2} ${y2}`, color, 2),
        solid(cover, color),
        line(cross, trim(color, WHITE, DARK).base),
      ],
    };
  },
};
