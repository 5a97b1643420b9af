import { contrast, luminance } from '../../drawing/color/contrast.ts';
import { colorDistance, fromOklch, toOklch } from '../../drawing/color/oklch.ts';
import type { ChosenColors, Restyle } from '../../drawing/finishes/finish.ts';
import { clamp } from '../../drawing/geometry/math.ts';
import { type Material, material, type Paint, plain } from '../../drawing/scene/material.ts';
import type { AvatarConfig } from '../config/fields.ts';
import type { Art } from '../kit/art.ts';

/** One avatar's materials, and the finish that every shape of it goes through. */
export interface Palette {
  readonly body: Material;
  readonly accent: Material;
  readonly extras: Material;
  readonly eyes: Paint;
  readonly screen: Paint;
  /** What the eyes and the mouth lie on. */
  readonly underEyes: Paint;
  readonly underMouth: Paint;
  readonly finish: Restyle;
}

/** The colour that the accessory and the antenna's tip are drawn in. */
export const accentOf = (config: AvatarConfig): string => (config.matchEyes ? config.eyes : config.accessoryColor);

/** A tone of the body that lies away from the eyes, so that eyes read at least as well on it as on the body. */
function screenColor(body: string, eyes: string): string {
  const { l, c, h } = toOklch(body);
  // At the very ends there is no room left, so the screen steps back toward the eyes by a little.
  if (luminance(eyes) < luminance(body) || eyes === '#000000') {
    return fromOklch(l > 0.96 ? l - 0.06 : clamp(l + 0.09, 0.955, 0.99), Math.min(c / 2, 0.035), h);
  }
  // A dark screen would run into a shell that is dark already, so there it is lit, if the eyes still shine on it.
  const lit = fromOklch(Math.max(l + 0.13, 0.36), Math.min(c * 1.35, 0.15), h);
  if (l < 0.38 && contrast(eyes, lit) >= 5.5) return lit;
  const depth = l < 0.2 ? 0.25 : Math.min(l * 0.56, 0.28);
  // A dark orange or yellow is brown, so those shells have an ink-blue screen.
  return h > 25 && h < 135 && c > 0.05 ? fromOklch(depth, 0.04, 280) : fromOklch(depth, Math.min(c * 0.6, 0.07), h);
}

/** The colours that the eyes and the mouth are drawn on. A finish with inks has none for a screen. */
export function featureGrounds(art: Art, { body, eyes, face, finish }: AvatarConfig): [eyes: string, mouth: string] {
  const screen = art.finish[finish].inks ? body : screenColor(body, eyes);
  const { eyesOn, mouthOn } = art.face[face];
  return [eyesOn === 'screen' ? screen : body, mouthOn === 'screen' ? screen : body];
}

/** A deep or a pale tone of the accent, whichever stands out more from the accent, the body and the face. */
export function extrasColorOf(art: Art, config: AvatarConfig): string {
  if (config.extrasColor !== 'auto') return config.extrasColor;
  const [face] = featureGrounds(art, config);
  const accent = accentOf(config);
  const { c, h } = toOklch(accent);
  const [deep, pale] = [
    fromOklch(0.39, Math.min(c, 0.09), h > 30 && h < 130 ? 262 : h),
    fromOklch(0.93, Math.min(c, 0.06), h),
  ];
  const room = (tone: string): number =>
    Math.min(colorDistance(tone, accent) + 0.1, colorDistance(tone, config.body), contrast(tone, face) / 10);
  return room(deep) > room(pale) ? deep : pale;
}

export const chosenColors = (config: AvatarConfig): ChosenColors => ({
  shell: config.body,
  feature: config.eyes,
  accents: config.extrasColor === 'auto' ? [accentOf(config)] : [accentOf(config), config.extrasColor],
});

export function paletteOf(art: Art, config: AvatarConfig): Palette {
  const body = material('shell', config.body);
  const accent = material('accent', accentOf(config));
  const screen = plain('screen', screenColor(config.body, config.eyes));
  const { eyesOn, mouthOn } = art.face[config.face];
  const grounds = { screen, shell: body.base };
  return {
    body,
    accent,
    extras: config.extras.length ? material('accent', extrasColorOf(art, config)) : accent,
    eyes: plain('feature', config.eyes),
    screen,
    underEyes: grounds[eyesOn],
    underMouth: grounds[mouthOn],
    finish: art.finish[config.finish].restyle(chosenColors(config)),
  };
}
