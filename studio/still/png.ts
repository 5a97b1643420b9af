import type { AvatarConfig } from '../../catalog/config/config.ts';
import type { Presentation } from '../../catalog/config/presentation.ts';
import { markup, svgDocument } from '../../drawing/picture/svg.ts';
import type { Bitmap } from '../../formats/bitmap.ts';
import type { Platform } from '../../formats/platform.ts';
import { encodePng } from '../../formats/png.ts';
import { flatColors } from '../raster/flat-colors.ts';
import { stillScene } from './svg.ts';

/** What to draw, already normalized. */
export interface Still {
  config: AvatarConfig;
  presentation: Presentation;
  size: number;
}

/** A still's pixels, and its flat colours, which no encoder may move. */
export async function drawStill(
  { config, presentation, size }: Still,
  platform: Platform,
): Promise<[Bitmap, flat: number[]]> {
  const picture = stillScene(config, presentation);
  return [await platform.rasterize(svgDocument(markup(picture), { width: size })), flatColors(picture)];
}

export async function stillPng(still: Still, platform: Platform): Promise<Uint8Array<ArrayBuffer>> {
  const [bitmap, flat] = await drawStill(still, platform);
  return encodePng(bitmap, platform, flat);
}
