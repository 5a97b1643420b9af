import { type Accessory, GOLD, path, solid, trim, WHITE } from '../kit.ts';
import { clearGlass, moulded } from './fitting.ts';

export const squareGlasses: Accessory<'square-glasses'> = {
  id: 'square-glasses',
  name: 'Taped square glasses',
  draw(fit) {
    const frame = path`M-30-12.5H14V-9H30v6H14V10H-10.5V0H-30`;
    const tape = solid(path`M47.5 44h5v12h-5z`, trim(fit.color, WHITE, GOLD));
    return moulded(fit, frame, path`M-8-8.5H10V6.5H-8z`, clearGlass(fit), tape);
  },
};
