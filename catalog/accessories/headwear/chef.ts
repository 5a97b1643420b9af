import { type Accessory, line, path, solid, WHITE } from '../kit.ts';
import { perch } from './fitting.ts';

export const chef: Accessory<'chef'> = {
  id: 'chef',
  name: "Chef's hat",
  draw({ head, color }) {
    return perch(head, -5, [
      solid(path`M-20 29V25C-35 24-30 7-14 11C-10 3 10 3 14 11C30 7 35 24 20 25V29z`, WHITE),
      line(path`M-10 26l-1.5-7M0 25v-8m10 9l1.5-7`, WHITE.shade),
      solid(path`M-22 28Q0 25 22 28V37Q0 34-22 37z`, color),
    ]);
  },
};
