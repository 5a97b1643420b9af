import { type Accessory, contrast, DARK, ellipse, line, patch, path, solid, tube, WHITE } from '../kit.ts';
import { frameTones, onEye } from './fitting.ts';

export const eyePatch: Accessory<'eye-patch'> = {
  id: 'eye-patch',
  name: 'Eye patch',
  draw(fit) {
    const color = frameTones(fit);
    const [x1, y1] = fit.head.rim(-50);
    const [x2, y2] = fit.head.rim(80);
    const cover = onEye(fit, path`M-10-11Q3-15 13.5-7Q14 11 0 11C-11 11-12 7-10-11z`);
    const skull = onEye(fit, [...ellipse(1.5, -2, 5.25, 4.75), ...path`M-1.5 1h6v4.5h-6z`]);
    const sockets = onEye(fit, path`M-.75-1.5h.25m4 0h.25`);
    return {
      front: [
        ...tube(path`M${x1} ${y1}Q52 43 ${x2} ${y2}`, color, 1.5),
        solid(cover, color),
        patch(skull, contrast(color.base, WHITE.base) > 2 ? WHITE.base : DARK.base),
        line(sockets, color.base, 2.75),
      ],
    };
  },
};
