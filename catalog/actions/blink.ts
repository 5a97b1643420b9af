import type { Action } from './action.ts';

/** How far shut the eyes are, by tenth of a second. Few distinct frames keep its GIF small and quick to draw. */
const SHUT: Readonly<Record<number, number>> = { 7: 0.55, 8: 1, 9: 0.55 };

/** One blink. Eyes that are shut already cannot show it, so a sleeper snores instead. */
export const BLINK: Action = {
  duration: 1200,
  kind: 'loop',
  pose(time, rest) {
    const blink = SHUT[Math.floor(time / 100) % 12];
    if (!blink) return rest;
    const breath = blink * rest.doze;
    return {
      ...rest,
      blink,
      mouthOpen: rest.mouthOpen + breath * 0.6,
      mouthWidth: rest.mouthWidth + breath * 0.3,
      markY: rest.markY + breath * 3,
    };
  },
  still: (rest) => rest,
};
