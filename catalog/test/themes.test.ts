import { differenceEuclidean, oklch, wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import frozen from '../../fixtures/themed-identities.json' with { type: 'json' };
import { nearestDistances } from '../../scripts/pixel-distance.ts';
import {
  brandPalette,
  CONFIG_FIELDS,
  identity,
  listAccessories,
  normalizeConfig,
  renderSvg,
  THEMES,
  variants,
} from '../../studio/index.ts';
import { featureGrounds } from '../figure/palette.ts';
import { bodyProblems, eyeProblems } from '../legibility/problems.ts';
import { ART } from '../parts/art.ts';
import { WARDROBE } from '../themes/wardrobe.ts';
import { anyColor, check } from './support.ts';

const PORTRAIT = { crop: 'portrait', frame: 'circle' };
const BRAND = ['#0f8f7a', '#ffc94d', '#1d2349'];
const crowd = (theme, count = 500) => Array.from({ length: count }, (_, i) => identity(`user-${i}`, undefined, theme));
const valuesOf = (configs, name) => [...new Set(configs.map((config) => config[name]))].sort();
const eyeContrast = (config) =>
  Math.min(...featureGrounds(ART, config).map((ground) => wcagContrast(config.eyes, ground)));

test.each(frozen.themes)('recipe 2 gives the 200 frozen identities of $theme', ({ theme, identities }) => {
  expect(Object.keys(identities)).toHaveLength(200);
  for (const [seed, values] of Object.entries(identities)) {
    expect(identity(seed, undefined, theme), seed).toMatchObject(
      Object.fromEntries(frozen.fields.map((name, i) => [name, values[i]])),
    );
  }
});

test('recipe 2 keeps what each category means, and the places that decide what goes with its extras', () => {
  expect(WARDROBE).toEqual(frozen.wardrobe);
  for (const [id, places] of Object.entries(frozen.places)) {
    expect([ART.accessory[id].place, ...(ART.accessory[id].alsoTakes ?? [])].join(' '), id).toBe(places);
  }
});

describe.each(Object.keys(THEMES))('%s', (name) => {
  const people = crowd(name);

  test('gives complete configs, the same by name as by object', () => {
    for (const config of people.slice(0, 50)) expect(normalizeConfig(config)).toEqual(config);
    expect(crowd(THEMES[name], 20)).toEqual(people.slice(0, 20));
  });

  test('has legible eyes, and a head that stands out from a backdrop that shows on both pages', () => {
    for (const config of people) {
      expect(eyeContrast(config)).toBeGreaterThanOrEqual(4.5);
      expect([...eyeProblems(config), ...bodyProblems(config, config.backdrop)]).toEqual([]);
      expect(wcagContrast(config.backdrop, '#ffffff')).toBeGreaterThan(1.3);
      expect(wcagContrast(config.backdrop, '#0d1117')).toBeGreaterThan(2);
    }
  });

  test('gives no uniform, tool or costume unasked', () => {
    const { props: _, ...everyday } = WARDROBE;
    const harmless = ['none', ...Object.values(everyday).flat()].filter(
      (id) => !['party', 'star-glasses', 'crown'].includes(id),
    );
    expect(harmless).toEqual(expect.arrayContaining(valuesOf(people, 'accessory')));
  });
});

test('vivid draws on every part, evenly round the hue circle', () => {
  const people = crowd('vivid', 2000);
  for (const name of ['headShape', 'face', 'mouth', 'antennaShape', 'sides', 'pattern', 'eyeShape']) {
    expect(valuesOf(people, name), name).toEqual([...CONFIG_FIELDS[name].enum].sort());
  }
  for (let hue = 0; hue < 360; hue += 45) {
    const share = people.filter(({ body }) => oklch(body).h >= hue && oklch(body).h < hue + 45).length / people.length;
    expect(Math.abs(share - 1 / 8)).toBeLessThan(0.03);
  }
});

test('vivid portraits are far apart in their pixels at 32 px', () => {
  const distances = nearestDistances(crowd('vivid', 300).map((config) => renderSvg(config, PORTRAIT)));
  expect(distances[150]).toBeGreaterThan(0.1);
});

test('office is flat, with no cheeks, hats or animal ears', () => {
  const people = crowd('office');
  expect([valuesOf(people, 'finish'), valuesOf(people, 'cheeks')]).toEqual([['flat'], [false]]);
  expect(valuesOf(people, 'accessory').filter((id) => ART.accessory[id]?.place === 'top')).toEqual([]);
});

test.each([{ finish: 'line' }, { finish: 'spot' }, { face: 'bare' }])(
  'eyes stay legible under the override %j, unless it names them',
  (overrides) => {
    for (let i = 0; i < 100; i++) {
      expect(eyeContrast(identity(`user-${i}`, overrides, 'office'))).toBeGreaterThanOrEqual(4.5);
      expect(identity(`user-${i}`, { ...overrides, eyes: '#777777' }, 'office').eyes).toBe('#777777');
    }
  },
);

test('mono draws only greys', () => {
  for (const config of crowd('mono')) {
    const colors = renderSvg(config, PORTRAIT).match(/#[0-9a-f]{6}/g);
    expect(
      colors.filter((color) => oklch(color).c > 0.04),
      JSON.stringify(config),
    ).toEqual([]);
  }
});

describe('a theme of your own', () => {
  test('shows its colours exactly, and only those', () => {
    const theme = { colors: BRAND, accents: ['#ffffff', '#e8467c'], backdrops: ['#e6f4f1', '#c9d2e3'] };
    const people = crowd(theme);
    expect(['body', 'accessoryColor', 'backdrop'].map((name) => valuesOf(people, name))).toEqual(
      Object.values(theme).map((list) => list.toSorted()),
    );
  });

  test('tells 20 colleagues apart with three colours and no hats', () => {
    const team = crowd({ colors: BRAND, exclude: ['headwear'] }, 20);
    expect(nearestDistances(team.map((config) => renderSvg(config, PORTRAIT)))[0]).toBeGreaterThan(0.05);
    expect(team.filter(({ accessory }) => WARDROBE.headwear.includes(accessory))).toEqual([]);
  });

  test.each([{}, { face: 'bare' }, { finish: 'line' }, { finish: 'spot' }])(
    'has eyes at 4.5:1 on any body, with %j fixed',
    (config) => {
      check(anyColor, 150, (color) => {
        for (const person of crowd({ colors: [color], config }, 8)) {
          expect(person).toMatchObject({ ...config, body: color });
          expect(eyeContrast(person)).toBeGreaterThanOrEqual(4.5);
        }
      });
    },
  );

  test.each(['#000000', '#111111', '#6f4e37', '#a67b5b'])('makes no caricature of a %s body', (color) => {
    for (const config of [{}, { finish: 'spot' }, { face: 'bare' }]) {
      const parts = crowd({ colors: [color], config }).flatMap((p) => [p.headShape, p.mouth, p.sides, p.accessory]);
      expect(parts.filter((part) => ['gear', 'cloud', 'grin', 'tongue', 'dials', 'bow'].includes(part))).toEqual([]);
    }
  });

  test('gives a black body a pale face', () => {
    for (const person of crowd({ colors: ['#000000'] }, 50)) {
      expect(oklch(featureGrounds(ART, person)[0]).l).toBeGreaterThan(0.9);
    }
  });

  test('passes over pale frames where another accent fits', () => {
    const people = crowd({
      colors: ['#0f8f7a'],
      accents: ['#ffffff', '#1d2349'],
      backdrops: ['#ffc94d'],
      include: ['glasses', 'cap'],
    });
    const colorsOf = (id) =>
      valuesOf(
        people.filter(({ accessory }) => accessory === id),
        'accessoryColor',
      );
    expect([colorsOf('glasses'), colorsOf('cap')]).toEqual([['#1d2349'], ['#1d2349', '#ffffff']]);
  });

  test('wears just what it includes and does not exclude, and a uniform only by name', () => {
    const worn = (theme) => valuesOf(crowd(theme), 'accessory');
    expect(worn({ include: ['eyewear', 'headset'], exclude: ['star-glasses'] })).toEqual(
      [...WARDROBE.eyewear.filter((id) => id !== 'star-glasses'), 'headset'].sort(),
    );
    expect(worn({ include: ['headwear', 'none'] })).not.toContain('hard-hat');
    expect(worn({ exclude: Object.keys(listAccessories()) })).toEqual(['none']);
    expect(worn({ include: ['cap', 'glasses'], config: { extras: ['hard-hat'] } })).toEqual(['glasses']);
  });

  test('is not changed by the order or the case of a list', () => {
    const theme = { colors: BRAND, accents: ['#ffffff', '#e8467c'], include: ['pins', 'cap', 'none'] };
    const shuffled = {
      include: ['None', 'cap', 'flower', 'pins'],
      accents: ['#E8467C', '#ffffff'],
      colors: BRAND.toReversed(),
    };
    expect(crowd(shuffled)).toEqual(crowd(theme));
  });

  test.each([
    ['colors', '#e8467c', 'body'],
    ['accents', '#2fb5c4', 'accessoryColor'],
    ['backdrops', '#ffd9e2', 'backdrop'],
    ['include', 'cap', 'accessory'],
  ])('changes only the faces that gain what is added to %s', (list, added, field) => {
    const theme = {
      colors: BRAND,
      accents: ['#ffffff', '#e8467c'],
      backdrops: ['#e6f4f1', '#c9d2e3'],
      include: ['eyewear', 'none'],
    };
    const before = crowd(theme);
    const changed = crowd({ ...theme, [list]: [...theme[list], added] }).filter(
      (config, i) => JSON.stringify(config) !== JSON.stringify(before[i]),
    );
    expect(valuesOf(changed, field)).toEqual([added]);
    expect(changed.length).toBeLessThan(before.length / 2);
  });

  test('is read afresh after it is changed in place', () => {
    const theme = { colors: ['#0f8f7a'] };
    identity('a', undefined, theme).extras.push('cap');
    theme.colors[0] = '#e8467c';
    expect(identity('a', undefined, theme)).toMatchObject({ body: '#e8467c', extras: [] });
  });

  test.each([
    [{ include: ['cap'], exclude: ['headwear'] }, 'theme.exclude removes everything'],
    [{ include: ['cap'], config: { extras: ['hard-hat'] } }, 'theme.config.extras take the place'],
    [{ colors: [] }, 'theme.colors must be a list of 1 to 24'],
    [{ colours: BRAND }, 'theme has an unknown property'],
    [{ config: { finish: 'shiny' } }, 'theme.config.finish must be one of'],
    ['neon', 'theme must be an object, or one of vivid'],
    [Promise.resolve('office'), 'not a promise'],
  ])('%j is refused with the cause', (theme, message) => {
    expect(() => identity('a', {}, theme)).toThrow(message);
  });
});

test('varied looks with no theme make no caricature of a near-black body either', () => {
  const looks = Array.from({ length: 40 }, (_, seed) => variants({}, { vary: 'look', count: 50, seed })).flat();
  const dark = looks.filter(({ body }) => oklch(body).l < 0.39 && oklch(body).c < 0.045);
  expect(dark.length).toBeGreaterThan(10);
  expect(dark.filter(({ headShape, mouth }) => ['gear', 'cloud'].includes(headShape) || mouth === 'grin')).toEqual([]);
});

describe('variants in a theme', () => {
  const { theme } = brandPalette('#0f8f7a');

  test('give a support team headsets on different heads', () => {
    const team = variants({ emblem: 'S' }, { theme: { ...theme, include: ['headset'] }, vary: 'look', count: 8 });
    expect([valuesOf(team, 'accessory'), valuesOf(team, 'emblem')]).toEqual([['headset'], ['S']]);
    expect(valuesOf(team, 'headShape').length).toBeGreaterThan(4);
    expect(theme.colors).toEqual(expect.arrayContaining(valuesOf(team, 'body')));
    for (const { body, accessoryColor } of team)
      expect(differenceEuclidean('oklab')(body, accessoryColor)).toBeGreaterThan(0.12);
  });

  test('of accessories keep one look, and of colours one form', () => {
    const worn = variants({ body: '#0f8f7a' }, { theme: 'office' });
    expect([valuesOf(worn, 'accessory').length, valuesOf(worn, 'body'), valuesOf(worn, 'headShape').length]).toEqual([
      6,
      ['#0f8f7a'],
      1,
    ]);
    const colored = variants({ accessory: 'cap' }, { theme: 'pastel', vary: 'colors' });
    expect([
      valuesOf(colored, 'body').length,
      valuesOf(colored, 'accessory'),
      valuesOf(colored, 'headShape').length,
    ]).toEqual([6, ['cap'], 1]);
    expect(() => variants({}, { theme: { include: ['headset'] }, count: 2 })).toThrow('(1), so that all differ');
  });
});
