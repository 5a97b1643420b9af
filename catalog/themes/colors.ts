// Part of identity recipe 2, which is frozen: any change here changes people's faces.
import { contrast, luminance } from '../../drawing/color/contrast.ts';
import { colorDistance, fromOklch, hueDistance, toOklch } from '../../drawing/color/oklch.ts';
import { ranked, type Ticket } from '../chance/lottery.ts';
import type { Stream } from '../chance/stream.ts';
import { brightAt, canBeDeep } from './hues.ts';
import type { Choices } from './theme.ts';

const PROPOSALS = 24;

/** The first candidate whose `fitness` reaches 1, or else the fittest. */
function choose(candidates: Iterable<string>, fitness: (color: string) => number): string {
  let best = { color: '', score: -Infinity };
  for (const color of candidates) {
    const score = fitness(color);
    if (score >= 1) return color;
    if (score > best.score) best = { color, score };
  }
  return best.color;
}

function* candidates(random: Stream, listed: readonly Ticket[] | undefined, propose: () => string): Generator<string> {
  if (listed) yield* ranked(random, listed);
  else for (let i = 0; i < PROPOSALS; i++) yield propose();
}

/** Red beside green looks like a holiday, and like one colour to many people. */
function isRedOnGreen(first: string, second: string): boolean {
  const hues = [first, second].map(toOklch).flatMap(({ c, h }) => (c > 0.1 ? [h] : []));
  return hues.some((hue) => hue > 350 || hue < 42) && hues.some((hue) => hue > 122 && hue < 168);
}

/** A tone of a brand's colour. Where its hue would be brown, it is a slate. */
function toneOf(color: string, lightness: number, mostChroma: number): string {
  const { c, h } = toOklch(color);
  const isMuddy = c > 0.02 && !canBeDeep(h) && lightness < brightAt(h) - 0.08;
  return isMuddy ? fromOklch(lightness, 0.055, 265) : fromOklch(lightness, Math.min(c * 1.2, mostChroma), h);
}

/** Behind and on a brand's colour go only its own tones and neutrals, so that no other colour of the theme affects it. */
const brandBackdrop = (random: Stream, body: string): string =>
  random.pick([
    () => toneOf(body, 0.875, 0.08),
    () => toneOf(body, 0.76, 0.12),
    () => toneOf(body, 0.44, 0.12),
    () => '#e3d5bf',
    () => '#c9d2e3',
    () => '#7b879b',
  ])();

const brandAccent = (random: Stream, body: string): string =>
  random.pick([() => '#fbfbfd', () => '#272c3f', () => toneOf(body, 0.9, 0.09), () => toneOf(body, 0.4, 0.12)])();

/** 1 where two neighbouring areas are told apart at 16 px, by lightness or by hue. */
const shows = (first: string, second: string): number =>
  Math.max(contrast(first, second) / 1.85, hueDistance(first, second) / 0.1);

export interface Colors {
  body: string;
  backdrop: string;
  accessoryColor: string;
}

export const bodyFor = (random: Stream, { base, colors }: Choices): string =>
  colors ? ranked(random, colors)[0] : base.body(random);

export function colorsFor(
  stream: (feature: string) => Stream,
  body: string,
  { base, colors, accents, backdrops, fixed }: Choices,
  isEyewear: boolean,
): Colors {
  const [forBackdrop, forAccent] = ['backdrop', 'accent'].map(stream);
  // With no edge line, only lightness can set the head off.
  const least = (fixed.finish ?? base.finish) === 'flat' ? { ratio: 2, distance: 0.2 } : base.apart;
  const backdrop = choose(
    candidates(forBackdrop, backdrops, () =>
      colors ? brandBackdrop(forBackdrop, body) : base.backdrop(forBackdrop, body),
    ),
    (color) => {
      const apart = Math.min(
        contrast(color, body) / least.ratio,
        colorDistance(color, body) / least.distance,
        shows(color, body),
      );
      // What a designer listed is used unless it hides the head.
      return backdrops ? colorDistance(color, body) / 0.12 : isRedOnGreen(color, body) ? 0 : apart;
    },
  );
  const accessoryColor = choose(
    candidates(forAccent, accents, () => (colors ? brandAccent(forAccent, body) : base.accent(forAccent))),
    (color) => {
      if (accents) {
        // Pale frames are lost on a pale face, so they are the last choice of those that show on the body.
        const onBody = isEyewear && contrast(color, '#ffffff') < 1.5 ? 0.7 : 0.8;
        return (
          Math.min(colorDistance(color, body) / 0.12, 1) * onBody +
          Math.min(colorDistance(color, backdrop) / 0.08, 1) * 0.2
        );
      }
      const apart = Math.min(
        contrast(color, body) / 1.75,
        colorDistance(color, body) / 0.2,
        colorDistance(color, backdrop) / 0.15,
        shows(color, backdrop),
        // Pale frames are lost on a pale face.
        isEyewear ? contrast(color, '#ffffff') / 3 : 1,
      );
      return isRedOnGreen(color, body) ? 0 : apart;
    },
  );
  return { body, backdrop, accessoryColor };
}

/** Lemon, mint and ice. */
const GLOW_HUES = [100, 165, 205];

/** Light or dark eyes that go with the body, and are lighter or darker than it. A black body's dark eyes are black. */
export function eyesFor(random: Stream, body: string, glowing: boolean): string {
  const { l, c, h } = toOklch(body);
  const tint = c < 0.02 ? 0 : 1;
  const eyes = glowing
    ? fromOklch(Math.max(0.945, l + 0.02), 0.09 * tint, random.pick(GLOW_HUES))
    : fromOklch(Math.min(0.24, l - 0.06), 0.05 * tint, canBeDeep(h) ? h : 30);
  const gap = luminance(eyes) - luminance(body);
  return (glowing ? gap > 0 : gap < 0 || eyes === '#000000') ? eyes : eyesFor(random, body, !glowing);
}
