import { matrix } from '../../drawing/geometry/matrix.ts';
import { type Page, pageSvg } from '../../drawing/picture/page.ts';
import type { Platform } from '../../formats/platform.ts';
import { encodePng } from '../../formats/png.ts';
import { runsOf, wholeOf } from '../../formats/runs.ts';
import { encodeIndexedSheet } from '../../formats/soft-palette.ts';

export const pagePng = async (page: Page, platform: Platform): Promise<Uint8Array<ArrayBuffer>> =>
  encodePng(await platform.rasterize(pageSvg(page)), platform);

const scaled = ({ width, height, content }: Page, scale: number): Page => ({
  width: Math.floor(width * scale),
  height: Math.floor(height * scale),
  content: { transform: matrix({ scale }), children: [content] },
});

/** In 255 colours, however many it has, which takes under half the bytes. */
async function palettePng(page: Page, platform: Platform): Promise<Uint8Array<ArrayBuffer>> {
  const bitmap = await platform.rasterize(pageSvg(page));
  const whole = wholeOf(bitmap);
  return encodeIndexedSheet({ ...whole, cells: [whole] }, [runsOf(bitmap)], [], platform);
}

/** The page in fewer colours, and then smaller too, if that is what it takes for its PNG to fit. */
export async function pagePngWithin(
  page: Page,
  maxBytes: number,
  platform: Platform,
): Promise<Uint8Array<ArrayBuffer>> {
  let png = await pagePng(page, platform);
  for (let scale = 1; png.length > maxBytes; ) {
    png = await palettePng(scaled(page, scale), platform);
    // Flat art's bytes are in its edges, so they fall more slowly than its area.
    scale *= 0.97 * (maxBytes / png.length) ** 0.7;
  }
  return png;
}
