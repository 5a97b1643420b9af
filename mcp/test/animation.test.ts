import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../catalog/actions/index.ts';
import { normalizeConfig } from '../../catalog/config/config.ts';
import { createFigure } from '../../catalog/figure/figure.ts';
import { REST } from '../../catalog/pose/pose.ts';
import { rasterize } from '../../catalog/test/support.ts';
import { renderAnimation } from '../../dist/node.js';
import { BUSY, colorsIn, decodeGif, decodePng, sha256, sharedServer } from './support.ts';

const server = sharedServer();
const animate = (args) => server.call('create_animation', args);
const refusal = (args) => server.refusal('create_animation', args);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function cellOf(sheet, { x, y, w, h }) {
  const rows = Array.from({ length: h }, (_, row) => ((y + row) * sheet.width + x) * 4);
  return Buffer.concat(rows.map((start) => sheet.data.subarray(start, start + w * 4)));
}

describe('create_animation', () => {
  it('makes an idle GIF by default, whose first frame is the still', async () => {
    const { data, blocks, file } = await animate({});
    expect(data).toMatchObject({ format: 'gif', size: 128, actions: ['idle'], fps: 20, mimeType: 'image/gif' });
    expect(blocks[0].resource.uri).toBe(`avatar://generated/${data.sha256}/animation.gif`);
    const still = await server.call('create_avatar', {
      format: 'png',
      size: 128,
      presentation: { background: '#f5f5ef' },
    });
    const [first] = decodeGif(file).frames;
    expect(decodePng(still.file).data.filter((value, i) => Math.abs(value - first.data[i]) > 24)).toHaveLength(0);
  });

  it.each(ACTION_NAMES)('makes %s a chat emoji with exact colours and one palette', async (action) => {
    const { data, file } = await animate({ config: BUSY, actions: [action] });
    const { frames, loops } = decodeGif(file);
    expect(data.bytes).toBeLessThanOrEqual(128_000);
    expect(frames.length).toBeLessThanOrEqual(50);
    expect([frames.length, sum(frames.map(({ delay }) => delay)), loops]).toEqual([
      data.frameCount,
      data.durationMs,
      0,
    ]);
    expect((await sharp(file, { animated: true }).metadata()).pages).toBe(data.frameCount);
    expect(new Set(frames.map((frame) => sha256(frame.data))).size).toBeGreaterThan(8);
    const colors = [0, frames.length >> 1, frames.length - 1].map((i) => [...colorsIn(frames[i].data)]);
    for (const own of colors) expect(own).toEqual(expect.arrayContaining(['#ff00ffff', '#00ff00ff', '#f5f5efff']));
    expect(new Set(colors.flat()).size).toBeLessThan(256);
  });

  it.each(['gif', 'apng', 'svg', 'sheet'])('fits the liveliest actions as %s at the highest rate', async (format) => {
    for (const action of ['love', 'sleep']) {
      const { data } = await animate({ config: BUSY, actions: [action], format, fps: 30 });
      expect(data).toMatchObject({ fps: 30, durationMs: ACTIONS[action].duration });
    }
  });

  it('shows each action’s telling pose where SVG cannot move, with no script, style or ID', async () => {
    const figure = createFigure(normalizeConfig({ accessory: 'wizard' }));
    for (const action of ACTION_NAMES) {
      const { file } = await animate({ config: { accessory: 'wizard' }, actions: [action], format: 'svg' });
      expect(String(file)).not.toMatch(/script|style|\bid=|href|NaN|undefined/);
      expect(file.length).toBeLessThan(30_000);
      const { pixels } = new Resvg(file, { font: { loadSystemFonts: false } }).render();
      expect(pixels.equals(rasterize(figure.picture(ACTIONS[action].still(REST)), 128).pixels), action).toBe(true);
    }
  });

  it('takes aliases, plays a repeat twice, and tags it once', async () => {
    const actions = ['FAIL', 'send', 'failure'];
    const film = await animate({ actions, format: 'svg' });
    expect(film.data.actions).toEqual(['failure', 'send', 'failure']);
    expect(film.data.durationMs).toBe(2 * ACTIONS.failure.duration + ACTIONS.send.duration);
    const { data } = await animate({ actions, format: 'sheet', size: 32 });
    expect(data.atlas.meta.frameTags.map(({ name }) => name)).toEqual(['failure', 'send']);
    expect(await refusal({ actions: ['dance'] })).toMatch(/^invalid_arguments: actions\[0\] must be one of idle/);
  });

  it('refuses too much work before it renders', async () => {
    for (const format of ['gif', 'apng', 'sheet']) {
      const args = {
        config: BUSY,
        actions: ['love', 'random', 'sleep'],
        format,
        size: format === 'sheet' ? 256 : 512,
        fps: 30,
      };
      const progress = [];
      const { content } = await server.client.callTool({ name: 'create_animation', arguments: args }, undefined, {
        onprogress: (step) => progress.push(step),
      });
      expect(content[0].text).toMatch(/^too_large: .*use fps \d+, or size \d+/);
      if (format !== 'sheet') expect(content[0].text).toContain('at most 115 at this size');
      expect(progress).toEqual([]);
    }
  });

  it('reports progress, and stops when cancelled', async () => {
    const call = { name: 'create_animation', arguments: { actions: ['random'], size: 512, fps: 30 } };
    const steps = [];
    const stop = new AbortController();
    const onprogress = (step) => {
      steps.push(step);
      stop.abort();
    };
    await expect(server.client.callTool(call, undefined, { onprogress, signal: stop.signal })).rejects.toThrow(
      /abort/i,
    );
    expect(steps[0]).toEqual({ progress: 1, total: (ACTIONS.random.duration * 30) / 1000 });
    const later = [];
    await server.client.callTool({ ...call, arguments: {} }, undefined, { onprogress: (step) => later.push(step) });
    expect(later.slice(0, 3)).toEqual([1, 2, 3].map((progress) => ({ progress, total: 50 })));
  });
});

describe('an animation sheet', () => {
  it('stores repeats once, between clear gutters, with the still as its first cell', async () => {
    const settings = { seed: 'player-1', size: 64, presentation: { background: '#102030' } };
    const { data, file } = await animate({ ...settings, format: 'sheet', actions: ['idle', 'send'] });
    const sheet = decodePng(file);
    const frames = Object.values(data.atlas.frames);
    const cells = [...new Map(frames.map(({ frame }) => [`${frame.x},${frame.y}`, frame])).values()];
    expect([frames.length, sum(frames.map(({ duration }) => duration))]).toEqual([data.frameCount, data.durationMs]);
    expect(cells.length).toBeLessThan(frames.length - 10);
    expect(data.atlas.meta).toMatchObject({ image: `${data.id}.png`, size: { w: sheet.width, h: sheet.height } });
    expect(colorsIn(cellOf(sheet, { x: 64, y: 0, w: 2, h: sheet.height }))).toEqual(new Set(['#00000000']));
    expect(colorsIn(cellOf(sheet, { x: 0, y: 64, w: sheet.width, h: 2 }))).toEqual(new Set(['#00000000']));
    const still = await server.call('create_avatar', { ...settings, format: 'png' });
    expect(cellOf(sheet, frames[0].frame).equals(decodePng(still.file).data)).toBe(true);
  });

  it('puts its points on the eyes and the head, in every frame', async () => {
    const config = { eyes: '#00ffff', body: '#202060', antenna: false };
    const presentation = { frame: 'circle', padding: 10 };
    const { data, file } = await animate({
      config,
      presentation,
      format: 'sheet',
      actions: ['waiting'],
      fps: 5,
      size: 256,
    });
    const sheet = decodePng(file);
    const colorAt = (frame, { x, y }, down = 0) =>
      cellOf(sheet, { x: frame.x + Math.floor(x), y: frame.y + Math.floor(y + down), w: 1, h: 1 }).toString('hex');
    const frames = Object.values(data.atlas.frames);
    for (const { frame, points } of frames) {
      expect([colorAt(frame, points.headTop, -6), colorAt(frame, points.headTop, 5)]).toEqual(['00000000', '202060ff']);
    }
    const open = frames.filter(({ frame, points }) =>
      [points.leftEye, points.rightEye].every((eye) => colorAt(frame, eye, 2) === '00ffffff'),
    );
    expect(open.length).toBeGreaterThanOrEqual(frames.length - 1);
    expect(frames[0].anchor.y * 256).toBeCloseTo(data.atlas.meta.pivot.y, 1);
  });

  it('holds all the actions at the highest rate that fits, with no hat cut off', async () => {
    const config = { ...BUSY, accessory: 'wizard' };
    const { data, file } = await animate({ config, actions: ACTION_NAMES, format: 'sheet' });
    const sheet = decodePng(file);
    expect(Math.max(sheet.width, sheet.height)).toBeLessThanOrEqual(2048);
    expect(Object.keys(data.atlas.animations)).toEqual(ACTION_NAMES);
    for (const { frame } of Object.values(data.atlas.frames)) {
      const rims = [{ h: 1 }, { w: 1 }, { x: frame.x + 127, w: 1 }, { y: frame.y + 127, h: 1 }];
      const rim = Buffer.concat(rims.map((side) => cellOf(sheet, { ...frame, ...side })));
      expect(rim.some((value, i) => i % 4 === 3 && value === 255)).toBe(false);
      expect(cellOf(sheet, frame).includes('ff00ffff', 0, 'hex')).toBe(true);
    }
    expect(await refusal({ config, actions: ACTION_NAMES, format: 'sheet', fps: 20 })).toContain(
      `use fps ${data.fps},`,
    );
  });
});

describe('renderAnimation', () => {
  it.each(['gif', 'apng', 'svg', 'sheet'])('gives the server’s %s', async (format) => {
    const options = { format, actions: ['verify'], size: 48, fps: 12, atlasKeys: 'numbered' };
    const { data, ...facts } = await renderAnimation(BUSY, { ...options, status: 'busy' });
    const served = await animate({ ...options, config: BUSY, presentation: { status: 'busy' } });
    expect(served.data).toMatchObject({ ...facts, sha256: sha256(data) });
  });

  it('says what would work', async () => {
    await expect(renderAnimation({}, { actions: [] })).rejects.toThrow('options.actions must be a list');
    await expect(renderAnimation({}, { actions: ['idle', 3] })).rejects.toThrow('options.actions[1] must be one of');
    await expect(renderAnimation({}, { action: 'love' })).rejects.toThrow(/may have only .*actions/);
    const everything = { actions: ACTION_NAMES, size: 512, fps: 30 };
    await expect(renderAnimation({}, everything)).rejects.toMatchObject({ code: 'too_large' });
  });
});
