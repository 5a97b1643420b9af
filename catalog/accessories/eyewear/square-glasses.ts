import { type Accessory, PINK, path, solid, trim, WHITE } from '../kit.ts';
import { clearGlass, moulded } from './fitting.ts';

export const squareGlasses: Accessory<'square-glasses'> = {
  id: 'square-glasses',
  name: 'Taped square glasses',
  draw(fit) {
    const frame = path`M-30-10H-11V-14.5H15.5V-11H30v6H15.5V10H-7L-11 7V-2H-30`;
    const tape = solid(path`M47 44h6v11h-6z`, trim(fit.color, WHITE, PINK));
    return moulded(fit, frame, path`M-8-10H11V6.5H-8z`, clearGlass(fit), tape);
  },
};
