import type { AvatarConfig } from '../config/config.ts';
import type { Presentation } from '../config/presentation.ts';
import type { Platform } from '../encode/platform.ts';
import { encodePng } from '../encode/png.ts';
import { stillSvg } from '../still.ts';

/** What to draw, already normalized. */
export interface Still {
  config: AvatarConfig;
  presentation: Presentation;
  size: number;
}

export const stillPng = async (
  { config, presentation, size }: Still,
  platform: Platform,
): Promise<Uint8Array<ArrayBuffer>> =>
  encodePng(await platform.rasterize(stillSvg(config, presentation, size)), platform);
