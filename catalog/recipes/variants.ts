import { contrast } from '../../drawing/color/contrast.ts';
import { legibleOn } from '../../drawing/color/legible.ts';
import { colorDistance, fromOklch, toOklch } from '../../drawing/color/oklch.ts';
import { clamp } from '../../drawing/geometry/math.ts';
import { ACCESSORIES, type Category } from '../accessories/index.ts';
import { type Seed, type Stream, streamsOf } from '../chance/stream.ts';
import { type AvatarConfig, goesWith, normalizeConfig } from '../config/config.ts';
import { choice, type Fields, list, range } from '../fields/field.ts';
import { AvatarError, readFields, readObject } from '../fields/read.ts';
import { EVERY_SHAPE } from '../themes/base.ts';
import { type ThemeInput, WEARABLE, type Wearable } from '../themes/theme.ts';
import { accessoryOrder } from './accessory-order.ts';
import { identity } from './identity.ts';
import type { Colors } from './identity-colors.ts';
import { cleanLightness, GREY_CHROMA } from './palette.ts';
import { formFor, withoutCaricature } from './themed-identity.ts';
import { DEFAULT_VARIANT_COUNT, themedVariants, tooFew } from './themed-variants.ts';

export interface VariantOptions {
  /** Picks which variants; the same seed gives the same set. */
  seed?: Seed;
  /** 1 to 50; 6 by default. */
  count?: number;
  vary?: 'accessories' | 'colors' | 'look';
  /** The IDs or categories to draw from. */
  accessories?: readonly Wearable[];
  /** Colours, parts and what is worn come from it, wherever the config does not say. */
  theme?: ThemeInput;
}

export { DEFAULT_VARIANT_COUNT };

export const CATEGORIES: readonly Category[] = [...new Set(ACCESSORIES.map(({ category }) => category))];

export const VARIANT_FIELDS: Fields<Omit<VariantOptions, 'seed' | 'theme'>> = {
  count: range(1, 50, undefined, 'integer'),
  vary: choice(['accessories', 'colors', 'look']),
  accessories: list(WEARABLE, 1, 128),
};

/** A neighbour in hue and lightness. A grey has no hue to stay near, so it takes a faint tint. */
function neighbour(hex: string, random: Stream): string {
  const { l, c, h } = toOklch(hex);
  // A dark colour stays dark and a light one light, so that the eyes need not turn from light to dark.
  const lightness = (l < 0.6 ? clamp(l, 0.35, 0.45) : clamp(l, 0.74, 0.83)) + random.between(-0.1, 0.1);
  if (c < GREY_CHROMA) return fromOklch(lightness, random.between(0, 0.045), random.between(0, 360));
  const hue = h + random.between(-35, 35);
  const clean = l < 0.6 ? lightness : Math.max(lightness, cleanLightness(hue));
  return fromOklch(clean, Math.max(c, 0.06) * random.between(0.85, 1.3), hue);
}

/** Each is the best of several candidates: the one least like those before it. */
function relatedColors(base: Colors, count: number, random: Stream): Colors[] {
  const chosen: Colors[] = [];
  while (chosen.length < count) {
    const candidates = Array.from({ length: 6 }, () => neighbour(base.body, random));
    const gaps = candidates.map((body) => Math.min(1, ...chosen.map((other) => colorDistance(body, other.body))));
    const widest = Math.max(...gaps);
    if (!widest) continue;
    const body = candidates[gaps.indexOf(widest)];
    const accent = neighbour(base.accessoryColor, random);
    const accessoryColor = contrast(accent, body) < 1.6 ? legibleOn(body, accent, 2) : accent;
    chosen.push({ body, eyes: legibleOn(body, base.eyes), accessoryColor });
  }
  return chosen;
}

/** What `vary: look` changes: an identity's colours and eyes, on any of the parts. */
function lookOf(seed: string, base: AvatarConfig): Partial<AvatarConfig> {
  const { body, eyes, accessoryColor, eyeShape, eyeSize, spacing, headRoundness, shapeSeed } = identity(seed);
  const form = formFor(streamsOf(seed)('form'), EVERY_SHAPE);
  const { headShape, face, mouth, antennaShape, sides, pattern } = withoutCaricature(form, body);
  const look = {
    body,
    eyes,
    accessoryColor,
    eyeShape,
    eyeSize,
    spacing,
    headRoundness,
    headShape,
    face,
    mouth,
    antennaShape,
    sides,
    pattern,
  };
  return base.bodyShape === 'random' ? { ...look, shapeSeed } : look;
}

/** Configs that all differ, made from one. */
export function variants(config?: Partial<AvatarConfig>, options?: VariantOptions): AvatarConfig[] {
  const base = normalizeConfig(config);
  const {
    seed: given,
    theme,
    ...settings
  } = readObject(options, 'options', { seed: true, theme: true, ...VARIANT_FIELDS });
  const seed = given ?? 'variants';
  if (typeof seed !== 'string' && typeof seed !== 'number' && typeof seed !== 'bigint')
    throw new AvatarError('options.seed must be text or a number');
  const { count, vary, accessories } = readFields(VARIANT_FIELDS, settings, 'options');
  if (theme != null) return themedVariants(config ?? {}, theme as ThemeInput, { seed, count, vary, accessories });
  const streams = streamsOf(seed);
  const random = streams(`variants/${vary}`);
  // Also where only colours vary, since they are drawn from the same stream after it.
  const ranked = accessoryOrder(accessories, random, (id) => streams(`variants/${vary}/${id}`));
  const total = count ?? DEFAULT_VARIANT_COUNT;
  if (vary === 'colors') return relatedColors(base, total, random).map((colors) => ({ ...base, ...colors }));
  const [usual, spare] = [ranked.usual, ranked.spare].map((ids) => ids.filter((id) => goesWith(id, base.extras)));
  const order = usual.length ? usual : spare;
  if (!order.length) throw new AvatarError('accessories must hold one for a place that config.extras leave free');
  if (vary === 'look') {
    return Array.from({ length: total }, (_, i) => ({
      ...base,
      ...lookOf(`${seed}/look/${i}`, base),
      accessory: order[i % order.length],
    }));
  }
  const chosen = count ? [...usual, ...spare].slice(0, count) : order.slice(0, total);
  if (count && count > chosen.length) throw tooFew('accessories', chosen.length);
  return chosen.map((accessory) => ({ ...base, accessory }));
}
