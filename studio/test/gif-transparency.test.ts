import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { renderAnimation, renderGif, renderPng } from '../../dist/node.js';
import { BUSY, decodeGif, decodePng, sharedServer } from '../../mcp/test/support.ts';
import { gifOf } from './support.ts';

const server = sharedServer();

/** How far a smooth GIF's palette may move a blend, in steps of a channel. */
const MOST_MOVED = 28;

/** Every frame in RGBA, one after another, as libvips shows them. */
const framesBySharp = (gif) => sharp(gif, { animated: true }).ensureAlpha().raw().toBuffer();
const pixelsOf = (bytes) =>
  Array.from(new Uint32Array(new Uint8Array(bytes).buffer), (pixel) => (pixel >>> 24 ? pixel : 0));

it('shows exactly each frame, with no trail, whichever pixels come and go', async () => {
  const pixel = fc.constantFrom(0, 0xff0000ff, 0xff00ff00);
  const strokes = fc.array(fc.tuple(pixel, fc.nat(35), fc.nat(12)), { maxLength: 3 });
  const exact = fc.asyncProperty(pixel, fc.array(strokes, { minLength: 1, maxLength: 6 }), async (ground, edits) => {
    // Each frame paints a little over the last, so that changes lie anywhere, and some frames have none.
    const canvas = new Array(9 * 4).fill(ground);
    const pictures = edits.map((edit) => {
      for (const [color, start, length] of edit) canvas.fill(color, start, start + length);
      return [...canvas];
    });
    const gif = gifOf(pictures.map((pixels) => ({ width: 9, height: 4, pixels: Uint32Array.from(pixels) })));
    expect(decodeGif(gif).frames.map(({ data }) => pixelsOf(data))).toEqual(pictures);
    expect(pixelsOf(await framesBySharp(gif))).toEqual(pictures.flat());
  });
  await fc.assert(exact, { seed: 3, numRuns: 300 });
});

describe.each([
  ['create_avatar', {}, (options) => renderGif({}, options)],
  ['create_animation', { actions: ['idle'] }, async (options) => (await renderAnimation({}, options)).data],
])('a GIF from %s and the library', (tool, args, render) => {
  it.each([
    [{}, '#f5f5ef'],
    [{ background: null }, '#f5f5ef'],
    [{ frame: 'circle' }, '#f5f5ef'],
    [{ frame: 'rounded', background: '#102030' }, '#102030'],
    [{ background: 'transparent' }, 'transparent'],
  ])('given %j is the PNG on %s, with no fringe, and says so', async (presentation, background) => {
    const { data, file } = await server.call(tool, { ...args, format: 'gif', presentation });
    expect(data.presentation.background).toBe(background);
    expect(file.equals(await render(presentation))).toBe(true);
    const still = decodePng(await renderPng({}, { ...data.presentation, size: 128 })).data;
    const [{ data: first }] = decodeGif(file).frames;
    const wrong = first.filter((value, i) => {
      const isThere = still[i | 3] >= 128;
      return i % 4 === 3 ? value !== (isThere ? 255 : 0) : isThere && Math.abs(value - still[i]) > MOST_MOVED;
    });
    expect(wrong).toHaveLength(0);
  });
});

it.each(['love', 'sleep', 'wake'])('keeps a transparent %s within a chat emoji’s size', async (action) => {
  const { data } = await renderAnimation(BUSY, { actions: [action], background: 'transparent' });
  expect(data.length).toBeLessThanOrEqual(128_000);
});
