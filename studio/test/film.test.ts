import { expect, it } from 'vitest';
import { normalizeConfig } from '../../catalog/config/config.ts';
import { blinkFilm } from '../animation/blink.ts';
import { drawFilm } from '../animation/film.ts';
import { nodePlatform } from '../node/platform.ts';
import { presentationFor } from '../still/presentation.ts';

it('draws a frame that comes back only once, and reports progress for every frame', async () => {
  const film = blinkFilm({ config: normalizeConfig(), presentation: presentationFor('gif'), size: 32 });
  const drawn = [];
  const rasterize = (svg) => {
    drawn.push(svg);
    return nodePlatform.rasterize(svg);
  };
  const steps = [];
  const pictures = await drawFilm(film, 32, { ...nodePlatform, rasterize }, (done) => steps.push(done));
  expect(pictures.at(-1)).toBe(pictures[0]);
  expect(new Set(drawn).size).toBe(drawn.length);
  expect(drawn.length).toBeGreaterThan(1);
  expect(steps).toEqual(film.frames.map((_, i) => i + 1));
});
