// Identity recipe 2 is frozen: any change here changes people's faces.

import { contrast } from '../../drawing/color/contrast.ts';
import { toOklch } from '../../drawing/color/oklch.ts';
import { ranked } from '../chance/lottery.ts';
import type { Stream } from '../chance/stream.ts';
import { streamsOf } from '../chance/stream.ts';
import { type AvatarConfig, normalizeConfig } from '../config/config.ts';
import type { Odds, Shapes } from '../themes/base.ts';
import { bodyFor, colorsFor, eyesFor } from '../themes/colors.ts';
import type { Choices } from '../themes/theme.ts';
import { WARDROBE } from '../themes/wardrobe.ts';

/** Copied, because V8 is slow to spread an object that was built a field at a time. */
const DEFAULTS = { ...normalizeConfig() };

/** These put both the eyes and the mouth on a screen, which suits any eye colour on any body. */
const ALL_SCREEN: readonly string[] = ['screen', 'porthole'];

/** These have no colour for a screen. */
const INKED: readonly string[] = ['spot', 'line'];

function pick<Option extends string>(random: Stream, odds: Odds<Option>): Option {
  const options = Object.entries(odds) as [Option, number][];
  let left = random.between(
    0,
    options.reduce((total, [, weight]) => total + weight, 0),
  );
  for (const [option, weight] of options) {
    left -= weight;
    if (left < 0) return option;
  }
  return options[0][0];
}

export type Form = Pick<AvatarConfig, keyof Shapes | 'antenna'>;

export function formFor(random: Stream, shapes: Shapes): Form {
  const antennaShape = pick(random, shapes.antennaShape);
  return {
    headShape: pick(random, shapes.headShape),
    face: pick(random, shapes.face),
    mouth: pick(random, shapes.mouth),
    sides: pick(random, shapes.sides),
    pattern: pick(random, shapes.pattern),
    eyeShape: pick(random, shapes.eyeShape),
    antenna: antennaShape !== 'none',
    antennaShape: antennaShape === 'none' ? 'bulb' : antennaShape,
  };
}

const isIn = (category: 'eyewear' | 'headwear' | 'ears' | 'pins', accessory: string): boolean =>
  !!WARDROBE[category]?.some((id) => id === accessory);

const isRuffled = ({ headShape }: Form): boolean => headShape === 'gear' || headShape === 'cloud';

/** At 32 px there is room for one loud thing, so the others step back. */
function quieten(form: Form, accessory: string): Form {
  const crowdsEyes = isIn('eyewear', accessory) && !['screen', 'bare'].includes(form.face);
  const face =
    crowdsEyes || (form.face === 'porthole' && (isRuffled(form) || accessory !== 'none')) ? 'screen' : form.face;
  const isPlain = accessory === 'none' && !isRuffled(form) && face !== 'porthole' && face !== 'jaw';
  return {
    ...form,
    face,
    pattern: isPlain ? form.pattern : 'none',
    sides: isRuffled(form) ? 'none' : form.sides,
    antenna: form.antenna && !isIn('ears', accessory) && !isIn('pins', accessory),
  };
}

const isSkinHue = (hue: number): boolean => hue > 20 && hue < 85;

/** No face that is given unasked may pass for a person's skin, a white hood or a mask. */
function unmistakable(form: Form, body: string): Form {
  const { l, c, h } = toOklch(body);
  const isSkin = isSkinHue(h) && c > 0.02 && c < 0.17;
  const isHood = l > 0.75 && c < 0.06 && (form.headShape === 'drop' || form.headShape === 'bell');
  // Light eyes in a dark slot, or on a dull dark shell, are a bandit's.
  const isShadow = l < 0.66 && (c < 0.08 || form.face !== 'bare');
  const showsShell = !ALL_SCREEN.includes(form.face);
  return {
    ...form,
    face: showsShell && (isSkin || isShadow) ? 'screen' : form.face,
    headShape: isHood ? 'dome' : form.headShape,
  };
}

/** On these, a ruffled head, a wide grin, round ears or a bow tie can add up to a racist caricature. */
function isBrownOrBlack(body: string): boolean {
  const { l, c, h } = toOklch(body);
  return (isSkinHue(h) && c > 0.02 && c < 0.12 && l < 0.75) || (l < 0.4 && c < 0.05);
}

export function withoutCaricature(form: Form, body: string): Form {
  if (!isBrownOrBlack(body)) return form;
  return {
    ...form,
    headShape: isRuffled(form) ? 'box' : form.headShape,
    mouth: form.mouth === 'grin' || form.mouth === 'tongue' ? 'smile' : form.mouth,
    sides: form.sides === 'dials' ? 'blocks' : form.sides,
  };
}

const plainEyesOn = (body: string): string =>
  contrast('#ffffff', body) > contrast('#000000', body) ? '#ffffff' : '#000000';

/** Eyes that were chosen for a screen can be lost once an override puts them on the shell. */
export function withLegibleEyes(config: AvatarConfig): AvatarConfig {
  const { body, eyes, face, finish } = config;
  const isOnShell = INKED.includes(finish) || !ALL_SCREEN.includes(face);
  return isOnShell && contrast(eyes, body) < 4.5 ? { ...config, eyes: plainEyesOn(body) } : config;
}

/** Eyes that reach 4.5:1 on whatever they lie on. Where none would on the shell, the face gets a screen. */
function legibleFace(
  random: Stream,
  body: string,
  wanted: Form['face'],
  isShaded: boolean,
  { base, fixed }: Choices,
): Pick<AvatarConfig, 'eyes' | 'face'> {
  const face = fixed.face ?? wanted;
  const isInked = INKED.includes(fixed.finish ?? base.finish);
  // A dark screen in a dark shell, or under a hat or glasses, is mud.
  const glows = random.between(0, 1) < base.glowing && toOklch(body).l > 0.64 && !isShaded;
  const options = fixed.eyes ? [fixed.eyes] : [glows, !glows].map((glowing) => eyesFor(random, body, glowing));
  if (!isInked && ALL_SCREEN.includes(face)) return { eyes: options[0], face };
  const eyes = options.find((color) => contrast(color, body) >= 4.5);
  if (eyes) return { eyes, face };
  if (!isInked && !fixed.face) return { eyes: options[0], face: 'screen' };
  return { eyes: plainEyesOn(body), face };
}

export function themedIdentity(seed: string, choices: Choices): AvatarConfig {
  const { base, fixed } = choices;
  const streams = streamsOf(seed);
  const stream = (feature: string): Stream => streams(`2/${feature}`);
  const body = bodyFor(stream('body'), choices);
  const [first, second = first] = ranked(stream('accessory'), choices.accessories);
  const accessory = first === 'bow' && isBrownOrBlack(body) ? second : first;
  const colors = colorsFor(stream, body, choices, isIn('eyewear', accessory));
  const drawn = withoutCaricature(formFor(stream('form'), base.shapes), body);
  const form = unmistakable(quieten(drawn, accessory), body);
  const random = stream('details');
  return {
    ...DEFAULTS,
    ...colors,
    ...form,
    accessory,
    finish: base.finish,
    antenna: form.antenna || !!fixed.antennaShape,
    cheeks: random.between(0, 1) < base.cheeks,
    eyeSize: Math.floor(random.between(96, 116)),
    spacing: Math.floor(random.between(-2, 7)),
    headRoundness: Math.floor(random.between(25, form.headShape === 'box' ? 101 : 80)),
    shapeSeed: Math.floor(random.between(0, 2 ** 32)),
    ...legibleFace(random, body, form.face, isIn('headwear', accessory) || isIn('eyewear', accessory), choices),
    ...fixed,
    extras: [...(fixed.extras ?? [])],
  };
}
