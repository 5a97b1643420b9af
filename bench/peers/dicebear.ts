import { createRequire } from 'node:module';
import { toPng } from '@dicebear/converter';
import { Avatar, Style } from '@dicebear/core';
import type { Peer } from './peer.ts';

export function dicebear(styleName: string): Peer {
  const style = new Style(createRequire(import.meta.url)(`@dicebear/styles/${styleName}.json`));
  const svg = (seed: string, size = 256): string => new Avatar(style, { seed, size }).toString();
  // An empty font list skips the converter's scan of the system's fonts.
  const rasterize = async (source: string, size: number): Promise<Uint8Array> =>
    new Uint8Array(await toPng(source, { size, fonts: [] }).toArrayBuffer());
  return {
    svg,
    png: (seed, size) => rasterize(svg(seed, size), size),
    sheet(seeds) {
      const cells = seeds.map(
        (seed, i) => `<g transform="translate(${(i % 4) * 128} ${(i >> 2) * 128})">${svg(seed, 128)}</g>`,
      );
      return rasterize(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${cells.join('')}</svg>`, 512);
    },
  };
}
