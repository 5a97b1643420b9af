// Part of identity recipe 2, which is frozen: a change in the choices that a theme gives changes people's faces.
import type { AccessoryId, Category } from '../accessories/index.ts';
import { type Ticket, ticket } from '../chance/lottery.ts';
import { ACCESSORY_FIELD, type AvatarConfig, configAt, goesWith } from '../config/config.ts';
import { COLOR, choice, type Field, type Fields, list } from '../fields/field.ts';
import { AvatarError, readField, readFields, readObject } from '../fields/read.ts';
import type { Base } from './base.ts';
import { BASES, type ThemeName } from './index.ts';
import { WARDROBE } from './wardrobe.ts';

export type Wearable = AccessoryId | Category | 'none';

/** Which faces seeds may get. It is plain JSON. Choosing or changing one changes existing users' faces. */
export interface Theme {
  /** `vivid` by default. */
  base?: ThemeName;
  /** Of bodies, accessories and backdrops: 1 to 24 each, which appear exactly. */
  colors?: readonly string[];
  accents?: readonly string[];
  backdrops?: readonly string[];
  /** What may be worn, in place of the base's own list. Name `none` for some to wear nothing. */
  include?: readonly Wearable[];
  exclude?: readonly Wearable[];
  /** Fields that are the same for everyone. */
  config?: Partial<AvatarConfig>;
}

/** A bare name means `{ base: name }`. */
export type ThemeInput = Theme | ThemeName;

const CATEGORIES = Object.keys(WARDROBE);

export const WEARABLE: Field = {
  type: 'string',
  enum: [...CATEGORIES, ...(ACCESSORY_FIELD.enum ?? [])],
  expects: `an accessory ID, such as crown, or one of ${CATEGORIES.join(', ')}`,
  hints: ACCESSORY_FIELD.hints,
};

const COLORS = list(COLOR, 1, 24);

export const THEME_FIELDS: Fields<Omit<Theme, 'config'>> = {
  base: choice(Object.keys(BASES)),
  colors: COLORS,
  accents: COLORS,
  backdrops: COLORS,
  include: list(WEARABLE, 1, 128),
  exclude: list(WEARABLE, 0, 128),
};

/** A checked theme, ready to draw from. A list that is absent is the base's to fill. */
export interface Choices {
  readonly base: Base;
  readonly colors?: readonly Ticket[];
  readonly accents?: readonly Ticket[];
  readonly backdrops?: readonly Ticket[];
  readonly accessories: readonly Ticket<AvatarConfig['accessory']>[];
  readonly fixed: Partial<AvatarConfig>;
}

/** The theme with its values checked and in their own forms, and with only the keys that it was given. */
export function normalizeTheme(input: ThemeInput, place = 'theme'): Theme & { base: ThemeName } {
  if (typeof input === 'string')
    return {
      base: readField(
        { ...THEME_FIELDS.base, expects: `an object, or one of ${Object.keys(BASES).join(', ')}` },
        input,
        place,
      ),
    };
  const { config, ...lists } = readObject(input, place, { ...THEME_FIELDS, config: true });
  const complete = configAt(`${place}.config`, config as Theme['config']);
  const fixed = Object.entries(complete).filter(([name]) => Reflect.get(config ?? {}, name) != null);
  const entries = [
    ...Object.entries(readFields(THEME_FIELDS, lists, place)),
    ['config', fixed.length ? Object.fromEntries(fixed) : undefined],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const membersOf = (wearables: readonly Wearable[]): AvatarConfig['accessory'][] =>
  wearables.flatMap((name) => WARDROBE[name as Category] ?? [name as AccessoryId]);

function accessoriesOf({ include, exclude = [], config }: Theme, base: Base, place: string): Choices['accessories'] {
  if (config?.accessory) return [ticket(config.accessory)];
  const offered = include
    ? [...new Set(membersOf(include))]
    : (Object.keys(base.accessories) as AvatarConfig['accessory'][]);
  const barred = membersOf(exclude);
  const allowed = offered.filter((id) => !barred.includes(id));
  const fitting = allowed.filter((id) => goesWith(id, config?.extras ?? []));
  if (!fitting.length) {
    const cause = allowed.length
      ? `${place}.config.extras take the place of everything else`
      : `${place}.exclude removes everything`;
    throw new AvatarError(`${cause} that may be worn; include none, or another accessory`);
  }
  // Among things that are named, a bare head comes up four times as often as each.
  return fitting.map((id) => ticket(id, include ? (id === 'none' ? 4 : 1) : base.accessories[id]));
}

function choicesOf(input: ThemeInput, place: string): Choices {
  const theme = normalizeTheme(input, place);
  const { config: fixed = {} } = theme;
  const base = BASES[theme.base];
  // A fixed colour is a list of one, so that the other colours are chosen to suit it.
  const tickets = (colors: Theme['colors'], only?: string): Ticket[] | undefined =>
    only && only !== 'auto' ? [ticket(only)] : colors && [...new Set(colors)].map((color) => ticket(color));
  return {
    base,
    colors: tickets(theme.colors, fixed.body),
    accents: tickets(theme.accents, fixed.accessoryColor),
    backdrops: tickets(theme.backdrops, fixed.backdrop),
    accessories: accessoriesOf(theme, base, place),
    fixed,
  };
}

/** An app asks for many faces of one theme, so the last is kept. */
let last: { text: string; choices: Choices } | undefined;

export function readTheme(input: ThemeInput, place = 'theme'): Choices {
  // A promise or a map has the same JSON as an empty theme, and is refused here.
  if (typeof input !== 'string') readObject(input, place, { ...THEME_FIELDS, config: true });
  const text = JSON.stringify(input);
  if (last?.text !== text) last = { text, choices: choicesOf(input, place) };
  return last.choices;
}

/** The built-in themes, to start your own from. */
export const THEMES = Object.fromEntries(Object.keys(BASES).map((base) => [base, Object.freeze({ base })])) as Readonly<
  Record<ThemeName, Theme>
>;
