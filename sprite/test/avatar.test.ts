import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACCESSORIES } from '../../catalog/accessories/index.ts';
import { ACTIONS } from '../../catalog/actions/index.ts';
import { normalizeConfig } from '../../catalog/config/config.ts';
import { createFigure } from '../../catalog/figure/figure.ts';
import { EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import { identity } from '../../catalog/recipes/identity.ts';
import { anyConfig, check } from '../../catalog/test/support.ts';
import { toPixel } from '../../formats/bitmap.ts';
import { decodeGif } from '../../mcp/test/support.ts';
import { flatColors } from '../../studio/raster/flat-colors.ts';
import { createPixelFigure } from '../avatar/pixel-figure.ts';
import { frames, spriteServer } from './support.ts';

const { draw } = spriteServer();
const SIZES = [16, 17, 24, 32, 48, 64, 128];
const AROUND = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

function paint(config, size, pose = EXPRESSIONS[config.expression]) {
  const { pixels } = createPixelFigure(config, { width: size, height: size })(pose).bitmap;
  const at = (x, y) => (x < 0 || y < 0 || x >= size || y >= size ? 0 : pixels[y * size + x]);
  const all = Array.from(pixels, (pixel, i) => ({ x: i % size, y: Math.floor(i / size), pixel })).filter(
    ({ pixel }) => pixel,
  );
  return { all, at, around: ({ x, y }) => AROUND.map(([dx, dy]) => at(x + dx, y + dy)) };
}

/** Groups of touching pixels. */
function islands(points) {
  const left = new Map(points.map((point) => [`${point.x} ${point.y}`, point]));
  const found = [];
  for (const [key, start] of left) {
    left.delete(key);
    const island = [start];
    for (const { x, y } of island) {
      for (const next of AROUND.map(([dx, dy]) => `${x + dx} ${y + dy}`)) {
        if (left.has(next)) island.push(left.get(next));
        left.delete(next);
      }
    }
    found.push(island);
  }
  return found;
}

test('any avatar in any pose has hard edges, few colours and no pixel on its own', () => {
  const moment = fc.tuple(fc.constantFrom(...Object.values(ACTIONS)), fc.integer({ min: 0, max: 100 }));
  check(fc.tuple(anyConfig(), fc.integer({ min: 16, max: 128 }), moment), 250, ([config, size, [action, share]]) => {
    const { all, around } = paint(
      config,
      size,
      action.pose((action.duration * share) / 100, EXPRESSIONS[config.expression]),
    );
    expect(all.length).toBeGreaterThan(size * size * 0.2);
    expect(all.filter(({ pixel }) => pixel >>> 24 !== 255)).toEqual([]);
    expect(new Set(all.map(({ pixel }) => pixel)).size).toBeLessThanOrEqual(24);
    expect(all.filter((point) => !around(point).some(Boolean))).toEqual([]);
  });
});

test("the colours are the scene's own", () => {
  check(anyConfig({ accessory: 'crown' }), 20, (config) => {
    const own = flatColors(createFigure(config).picture(EXPRESSIONS[config.expression]));
    expect(paint(config, 32).all.filter(({ pixel }) => !own.includes(pixel))).toEqual([]);
  });
});

test('there are two mirrored eyes and a centred mouth, all apart, at any size and in any even expression', () => {
  const colors = { body: '#3f4fb5', eyes: '#b9f6ff', accessory: 'none', matchEyes: false, accessoryColor: '#ffb238' };
  const plain = { extras: [], emblem: 'none', finish: 'outline' };
  const even = fc.record({
    mouth: fc.constantFrom('smile', 'line', 'cat'),
    expression: fc.constantFrom(...Object.keys(EXPRESSIONS).slice(0, 6), 'laugh'),
  });
  check(fc.tuple(anyConfig({ ...colors, ...plain }), even, fc.constantFrom(...SIZES)), 300, ([given, look, size]) => {
    const config = { ...given, ...look };
    const { all, at } = paint(config, size, { ...EXPRESSIONS[config.expression], tear: 0, snore: 0, exclaim: 0 });
    const face = all.filter(({ pixel }) => pixel === toPixel(config.eyes));
    expect(islands(face)).toHaveLength(3);
    expect(face.filter(({ x, y, pixel }) => at(size - (size % 2) - 1 - x, y) !== pixel)).toEqual([]);
  });
});

test.each(SIZES)('every accessory shows at %i px, and leaves a face', (size) => {
  const bare = paint(normalizeConfig(), size);
  for (const { id } of ACCESSORIES) {
    const config = normalizeConfig({ accessory: id });
    const { all } = paint(config, size);
    expect(all.filter(({ x, y, pixel }) => bare.at(x, y) !== pixel).length, id).toBeGreaterThan(4);
    expect(islands(all.filter(({ pixel }) => pixel === toPixel(config.eyes))).length, id).toBeGreaterThanOrEqual(2);
  }
});

test.each(SIZES)('the head has an outline one pixel wide at %i px', (size) => {
  const config = normalizeConfig({ body: '#ffcc66', eyes: '#102040', antenna: false });
  const { all, at, around } = paint(config, size);
  const column = all.filter(({ x }) => x === size >> 1);
  const [top, bottom] = [column[0], column.at(-1)];
  expect([at(top.x, top.y + 1), at(bottom.x, bottom.y - 1)]).toEqual([toPixel(config.body), toPixel(config.body)]);
  expect(all.filter((point) => point.pixel === toPixel(config.body) && around(point).slice(0, 4).includes(0))).toEqual(
    [],
  );
});

test('an action fills the frames, and an emblem rides on the head', async () => {
  const { file, data } = await draw({
    width: 48,
    height: 48,
    frames: frames(12),
    layers: [{ name: 'main' }, { name: 'emblem', follows: 'main' }],
    steps: [
      { op: 'avatar', action: 'success' },
      { op: 'rect', layer: 'emblem', x: 24, y: 15, width: 1, height: 1, color: 'g' },
    ],
    format: 'gif',
  });
  const shown = decodeGif(file).frames.map(({ data }) => data);
  const emblemRows = shown.map((data) => Math.floor(data.indexOf('00ff00ff', 0, 'hex') / 4 / 48));
  expect(data.warnings).toEqual([]);
  expect(new Set(shown.map((data) => data.toString('hex'))).size).toBeGreaterThan(8);
  expect(emblemRows[0]).toBe(15);
  expect(emblemRows).not.toContain(-1);
  expect(Math.max(...emblemRows) - Math.min(...emblemRows)).toBeGreaterThan(2);
});

test('a seed draws what its config draws, and is not returned', async () => {
  const stamp = async (step) => (await draw({ width: 32, height: 32, steps: [{ op: 'avatar', ...step }] })).data;
  const seeded = await stamp({ seed: 'private-id', expression: 'sad' });
  expect(seeded).toEqual(await stamp({ config: identity('private-id', { expression: 'sad' }) }));
  expect(JSON.stringify(seeded)).not.toContain('private-id');
});
