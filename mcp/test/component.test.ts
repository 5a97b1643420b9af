import { expect, test } from 'vitest';
import { ACCESSORIES } from '../../catalog/accessories/index.ts';
import { sharedPlace } from '../../catalog/config/outfit.ts';
import { ART } from '../../catalog/parts/art.ts';
import { REGISTRY } from '../../catalog/presentation/present.ts';
import { ACTION_ALIASES, ACTION_NAMES, BEHAVIOR_FIELDS, identity } from '../../studio/index.ts';
import { sharedServer } from './support.ts';

const server = sharedServer();
const create = (args) => server.call('create_avatar_component', args);

test('a full call gives its settings back, with html and javascript', async () => {
  const config = { bodyShape: 'random', shapeSeed: 42, antenna: true, accessory: 'headphones', matchEyes: true };
  const behavior = {
    antennaFlash: true,
    pointerFollow: true,
    loop: true,
    motion: 'auto',
    wakeOn: 'interaction',
    autoSleep: 60000,
  };
  const { data } = await create({ config, behavior, action: 'waiting-wrap', size: 170 });
  expect(Object.keys(data)).toEqual(['package', 'settings', 'size', 'html', 'javascript', 'instructions']);
  expect(data).toMatchObject({
    package: 'avatar-studio',
    settings: { appearance: config, behavior: { ...behavior, pressSqueeze: true }, action: 'waiting-wrap' },
    size: 170,
  });
  expect(data.html).toContain('wake-on="interaction"');
});

test.each(['html', 'standalone', 'react', 'vue', 'svelte'])(
  '%s resolves a seed and never repeats it',
  async (target) => {
    const { data, file = '' } = await create({ seed: 'private-1234', config: { spacing: 3 }, action: 'Wait', target });
    expect(data.settings).toMatchObject({ appearance: identity('private-1234', { spacing: 3 }), action: 'waiting' });
    expect(JSON.stringify(data) + file).not.toContain('private-1234');
    expect(data.instructions).toContain(target === 'standalone' ? 'no install' : 'npm pack');
    expect(data.instructions).not.toMatch(/(install|add|i) avatar-studio/);
    expect('source' in data).toBe(!['html', 'standalone'].includes(target));
  },
);

test.each(['html', 'standalone', 'react', 'vue', 'svelte'])('%s carries the presentation', async (target) => {
  const presentation = {
    background: '#102030',
    frame: 'circle',
    padding: 4,
    status: 'busy',
    crop: 'full',
    facing: 'left',
  };
  const { data, file } = await create({ presentation, target });
  expect(data.settings.presentation).toEqual(presentation);
  for (const [name, value] of Object.entries(presentation)) {
    expect(`${data.html ?? data.source ?? file}`).toMatch(new RegExp(` ${name}(="|: '?)${value}`));
  }
});

const pageOf = async (config, presentation) =>
  (await create({ config, presentation, target: 'standalone' })).file.toString();

test('a standalone page carries a body only if it shows one', async () => {
  const holdsBody = async (crop) => /chestBottom:\d/.test(await pageOf({}, { crop }));
  expect(await Promise.all(['head', 'tight', 'portrait', 'full'].map(holdsBody))).toEqual([false, false, true, true]);
});

test('a standalone page holds the art that it wears, and no other', async () => {
  const outfits = [[], ['crown', 'bow', 'glasses', 'flower'], ...ACCESSORIES.map(({ id }) => [id])];
  for (const outfit of outfits) {
    const page = await pageOf({ accessory: outfit[0], extras: outfit.slice(1) });
    const held = ACCESSORIES.map(({ id }) => id).filter((id) => page.includes(`id:"${id}"`));
    expect(held.sort()).toEqual(outfit.toSorted());
    expect(page.match(/<\/?script|<!--/gi)).toEqual(['<script', '</script']);
  }
  const page = await pageOf({ headShape: 'hex', pattern: 'tiger', finish: 'spot', emblem: 'q7' });
  const modules = [...page.matchAll(/"([\w-]+)"\(module,/g)].map(([, name]) => name);
  expect(modules).toEqual(expect.arrayContaining(['hex', 'tiger', 'spot']));
  expect(modules).toHaveLength(Object.keys(REGISTRY).length - ['accessory', 'emblem'].length);
  const { symbols, letters } = JSON.parse(page.match(/EMBLEM=(.*);/)[1]);
  expect(Object.keys({ ...symbols, ...letters })).toEqual(['7', 'Q']);
});

// The aim is 45,000 characters, which no page meets: see docs/performance.md. These keep the gap from growing unseen.
test('a standalone page is under 72,500 characters by default, and under 90,000 with the heaviest art', async () => {
  const { blocks, file } = await create({ target: 'standalone' });
  expect(blocks[0].resource.mimeType).toBe('text/html');
  expect(file.toString().length).toBeLessThan(72_500);

  async function heaviestFirst(field, names) {
    const weighed = [];
    for (const name of names) weighed.push([name, (await pageOf({ [field]: name })).length]);
    return weighed.sort((a, b) => b[1] - a[1]).map(([name]) => name);
  }
  const { accessory, emblem, ...parts } = ART;
  const config = { emblem: (await heaviestFirst('emblem', ['88', ...Object.keys(emblem.symbols)]))[0] };
  for (const field in parts) [config[field]] = await heaviestFirst(field, Object.keys(parts[field]));
  const outfit = [];
  for (const id of await heaviestFirst('accessory', Object.keys(accessory))) {
    if (!outfit.some((worn) => sharedPlace(accessory[worn], accessory[id]))) outfit.push(id);
  }
  const page = await pageOf({ ...config, accessory: outfit[0], extras: outfit.slice(1, 4) }, { crop: 'portrait' });
  expect(page.length).toBeLessThan(90_000);
});

test.each([
  [{ size: 513 }, 'size must be'],
  [{ action: '"><script>' }, 'action must be'],
  [{ behavior: { autoSleep: -1 } }, 'behavior.autoSleep must be'],
  [{ target: 'angular' }, 'target must be'],
])('%j is refused', async (args, cause) => {
  expect(await server.refusal('create_avatar_component', args)).toContain(`invalid_arguments: ${cause}`);
});

test('the guides name every behaviour, action and alias', async () => {
  const guide = async (topic) => (await server.call('get_capabilities', { topic })).data.guide;
  for (const name in BEHAVIOR_FIELDS) expect(await guide('component')).toContain(`- ${name}: `);
  for (const name of [...ACTION_NAMES, ...Object.keys(ACTION_ALIASES)]) expect(await guide('actions')).toContain(name);
});
