import { describe, expect, it } from 'vitest';
import { ACTION_NAMES } from '../../catalog/actions/index.ts';
import { renderAnimation, renderSpriteSheet } from '../../dist/node.js';
import { BUSY, sharedServer } from './support.ts';

const server = sharedServer();
const strictServer = sharedServer(['--max-result-bytes=150000']);
const itemsOf = (count) => Array.from({ length: count }, (_, i) => ({ id: `n${i}` }));

/** The arguments that result from following each piece of advice. A piece that names no setting fails. */
function followed(message, args) {
  const [, advice] = message.match(/[;,] use (.+)$/);
  return advice.split(', or ').map((piece) => {
    const changes = piece.split(' with ').map((change) => {
      const first = change.match(/^only the first (\d* ?)(action|item)s?$/);
      if (first) return [`${first[2]}s`, args[`${first[2]}s`].slice(0, Number(first[1] || 1))];
      const [, name, value] = change.match(/^(\w+) (\d+)$/);
      return [name, Number(value)];
    });
    return { ...args, ...Object.fromEntries(changes) };
  });
}

async function expectAdviceToWork(host, tool, args) {
  const message = await host.refusal(tool, args);
  expect(message).toMatch(/^too_large: /);
  await Promise.all(followed(message, args).map((advised) => host.call(tool, advised)));
}

describe('following a refusal’s advice succeeds', () => {
  it.each([
    { actions: ['sleep', 'wake', 'send'], size: 512 },
    { actions: ['sleep', 'wake'], size: 512, format: 'apng' },
    { actions: ['love', 'random', 'sleep'], size: 512, fps: 30, presentation: { background: 'transparent' } },
    { actions: ['love'], size: 512, fps: 30, format: 'sheet' },
    { actions: ACTION_NAMES, size: 512, format: 'sheet' },
    { actions: Array(32).fill('love'), fps: 30, format: 'svg' },
  ])('for the animation %j', (args) => expectAdviceToWork(server, 'create_animation', { config: BUSY, ...args }));

  it.each(['gif', 'apng', 'svg', 'sheet'])('for a %s under a lowered result limit', (format) =>
    expectAdviceToWork(strictServer, 'create_animation', {
      config: BUSY,
      format,
      size: 64,
      actions: format === 'svg' ? Array(20).fill('love') : ['love', 'success', 'error', 'random'],
    }),
  );

  it.each([
    [24, {}],
    [64, { columns: 1 }],
    [9, { columns: 2 }],
  ])('for a sheet of %i items with %j', (count, settings) =>
    expectAdviceToWork(server, 'create_sprite_sheet', { items: itemsOf(count), ...settings }),
  );

  it.each([
    [1, { columns: 64 }],
    [70, {}],
    [17, { columns: 1, cellSize: 512 }],
  ])('for the library’s sheet of %i items with %j', async (count, settings) => {
    const draw = ({ items, ...options }) => renderSpriteSheet(items, options);
    const args = { items: itemsOf(count), ...settings };
    const { code, message } = await draw(args).catch((error) => error);
    expect(code).toBe('too_large');
    for (const advised of followed(message, args)) await draw(advised);
  });
});

describe('a sheet whose rate is lowered', () => {
  it.each([
    { actions: ['success'], size: 512 },
    { actions: ACTION_NAMES, size: 64 },
  ])('says so, alike in the library, with settings that keep the rate: %j', async (settings) => {
    const args = { ...settings, format: 'sheet' };
    const { data } = await server.call('create_animation', args);
    expect(data.warnings).toEqual([expect.stringContaining(`the rate was lowered to ${data.fps} fps`)]);
    expect(await renderAnimation({}, args)).toMatchObject({ fps: data.fps, warnings: data.warnings });
    for (const advised of followed(data.warnings[0], args)) {
      const { fps, warnings } = (await server.call('create_animation', advised)).data;
      expect([fps, warnings]).toEqual([20, undefined]);
    }
  });

  it('has the same rate for every avatar, and a rate that is asked for needs room only for the pictures', async () => {
    const args = { actions: ['waiting'], size: 400, format: 'sheet' };
    // With no antenna to swing, about half of these frames look alike.
    const [busy, plain] = [await renderAnimation({}, args), await renderAnimation({ antenna: false }, args)];
    expect(busy.fps).toBeLessThan(20);
    expect(plain.fps).toBe(busy.fps);
    expect(await renderAnimation({ antenna: false }, { ...args, fps: 20 })).toMatchObject({ frameCount: 40 });
    await expect(renderAnimation({}, { ...args, fps: 20 })).rejects.toMatchObject({ code: 'too_large' });
  });
});
