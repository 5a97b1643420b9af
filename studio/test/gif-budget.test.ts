import { GifReader } from 'omggif';
import { expect, it } from 'vitest';
import { rasterize } from '../../catalog/test/support.ts';
import { toPixel } from '../../formats/bitmap.ts';
import { renderSvg } from '../still/svg.ts';
import { gifOf } from './support.ts';

it('a smooth drawing is smaller, and keeps the colour of an area that it does not name', () => {
  const { pixels } = rasterize(renderSvg({ accessory: 'wizard' }, { size: 128, background: '#ffffff' }));
  const bitmap = { width: 128, height: 128, pixels: new Uint32Array(new Uint8Array(pixels).buffer) };
  const glow = toPixel('#fff8f0');
  for (let y = 1; y < 7; y++) bitmap.pixels.fill(glow, y * 128 + 1, y * 128 + 7);
  const encode = (isSmooth) => gifOf([bitmap], { flatColors: [toPixel('#ffffff')], isSmooth });
  const smooth = encode(true);
  expect(smooth.length).toBeLessThan(encode(false).length * 0.85);
  const shown = new Uint32Array(128 * 128);
  new GifReader(smooth).decodeAndBlitFrameRGBA(0, new Uint8Array(shown.buffer));
  expect(shown[3 * 128 + 3]).toBe(glow);
});

it('meets a size limit by giving up blends, never a flat colour', () => {
  const body = '#182725';
  const { pixels } = rasterize(renderSvg({ body, accessory: 'wizard' }, { size: 128, background: '#ffffff' }));
  const bitmap = { width: 128, height: 128, pixels: new Uint32Array(new Uint8Array(pixels).buffer) };
  const encode = (maxBytes) => gifOf([bitmap], { flatColors: [toPixel(body)], maxBytes });
  const limit = encode().length * 0.7;
  const small = encode(limit);
  expect(small.length).toBeLessThanOrEqual(limit);
  const shown = new Uint32Array(128 * 128);
  new GifReader(small).decodeAndBlitFrameRGBA(0, new Uint8Array(shown.buffer));
  const flat = [...bitmap.pixels.keys()].filter((i) => bitmap.pixels[i] === toPixel(body));
  expect(flat.length).toBeGreaterThan(500);
  expect(flat.filter((i) => shown[i] !== toPixel(body))).toEqual([]);
});
