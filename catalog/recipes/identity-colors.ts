// Part of identity recipe 1, which is frozen: any change here changes people's faces.
import { contrast } from '../color/contrast.ts';
import { colorDistance, fromOklch } from '../color/oklch.ts';
import type { AvatarConfig } from '../config/config.ts';
import { stream } from './stream.ts';

export type Colors = Pick<AvatarConfig, 'body' | 'eyes' | 'accessoryColor'>;

/** The least lightness at which a hue looks clean. Below it, orange is brown and yellow is olive. */
export function cleanLightness(hue: number): number {
  const fromYellow = Math.abs((((hue % 360) + 360) % 360) - 100);
  return fromYellow < 72 ? 0.86 - (fromYellow / 72) ** 2 * 0.34 : 0;
}

export function identityColors(seed: string): Colors {
  const random = stream('colors', seed);
  for (;;) {
    const hue = random.between(0, 360);
    const lightness = random.between(0.33, 0.92);
    const dark = lightness < 0.6;
    // Pale and very dark colours stay fresh with little chroma; middle ones turn dusty.
    const chroma = random.between(0.11 - Math.abs(lightness - 0.62) * 0.2, 0.2);
    if (lightness < cleanLightness(hue)) continue;
    const body = fromOklch(lightness, chroma, hue);
    const eyes = dark
      ? fromOklch(0.95, 0.075, random.pick([hue, 100, 150, 200]))
      : fromOklch(0.25, 0.06, cleanLightness(hue) ? 40 : hue);
    if (contrast(eyes, body) < 4.6) continue;
    for (let attempt = 0; attempt < 40; attempt++) {
      const accentHue = hue + random.between(40, 320);
      const accentLightness = random.between(0.48, 0.93);
      if (accentLightness < cleanLightness(accentHue) || Math.abs(accentLightness - lightness) < 0.13) continue;
      const accessoryColor = fromOklch(accentLightness, 0.175, accentHue);
      if (contrast(accessoryColor, body) >= 1.6 && colorDistance(accessoryColor, body) >= 0.2) {
        return { body, eyes, accessoryColor };
      }
    }
  }
}
