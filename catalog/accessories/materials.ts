import { colorDistance } from '../color/oklch.ts';
import { type Tones, tones } from '../color/tones.ts';

export const WHITE: Tones = tones('#fbf8f3');
export const GOLD: Tones = tones('#ffcb45');
export const PINK: Tones = tones('#ff8fa8');
export const DARK: Tones = tones('#232536');

/** A second material for trim: `preferred`, unless it would be lost against `main`. */
export const trim = (main: Tones, preferred: Tones, otherwise: Tones): Tones =>
  colorDistance(main.base, preferred.base) < 0.15 ? otherwise : preferred;
