import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { GOLDEN_FOLDER, goldenImages } from '../../scripts/golden-images.ts';

/** Other processors round the rasterizer's curves a little differently. */
const TOLERANCE = 40;

function writeStrip(name, expected, actual, differing) {
  const { width, height } = expected;
  const strip = new PNG({ width: width * 3, height });
  PNG.bitblt(expected, strip, 0, 0, width, height, 0, 0);
  PNG.bitblt(actual, strip, 0, 0, width, height, width * 2, 0);
  for (const at of differing)
    strip.data.writeUInt32BE(0xff0000ff, (Math.floor(at / width) * width * 3 + width + (at % width)) * 4);
  mkdirSync('scratch', { recursive: true });
  writeFileSync(`scratch/golden-${name}.png`, PNG.sync.write(strip));
}

test.each(Object.entries(goldenImages()))('%s matches its golden image', (name, draw) => {
  const expected = PNG.sync.read(readFileSync(join(GOLDEN_FOLDER, `${name}.png`)));
  const actual = PNG.sync.read(draw());
  const differing = [...Array(expected.width * expected.height).keys()].filter((at) =>
    [0, 1, 2].some((channel) => Math.abs(expected.data[at * 4 + channel] - actual.data[at * 4 + channel]) > TOLERANCE),
  );
  if (differing.length) writeStrip(name, expected, actual, differing);
  expect(differing.length, `see scratch/golden-${name}.png: expected, difference, actual`).toBe(0);
});
