import { type Accessory, DARK, type Path, path, solid, transform, trim, tube, WHITE } from '../kit.ts';

export const headphones: Accessory<'headphones'> = {
  id: 'headphones',
  name: 'Headphones',
  draw({ head, color }) {
    const left = head.left(58);
    const right = head.right(58);
    // Each half of the band is as full as the corner that it passes over.
    const fullness = (angle: number): number =>
      (Math.hypot(head.rim(angle)[0] - 50, head.rim(angle)[1] - 56) / 31 - Math.SQRT1_2) * 1.75 + 0.05;
    const [a, b] = [fullness(-45), fullness(45)];
    const band = path`M${left - 4} 56C${left - 4} ${56 - 36 * a} ${50 - 35 * a} 20 50 20C${50 + 35 * b} 20 ${right + 4} ${56 - 36 * b} ${right + 4} 56`;
    const both = (half: Path): Path => [...transform(half, { x: left, scaleX: -1 }), ...transform(half, { x: right })];
    return {
      hides: 'pods',
      behind: tube(band, color, 4),
      front: [
        solid(both(path`M3 46C15 46 15 70 3 70`), color),
        solid(both(path`M-4 47c0-7 8-7 8 0v22c0 7-8 7-8 0z`), trim(color, WHITE, DARK)),
      ],
    };
  },
};
