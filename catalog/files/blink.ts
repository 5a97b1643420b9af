import { BLINK } from '../actions/index.ts';
import type { AvatarConfig } from '../config/config.ts';
import type { Presentation } from '../config/presentation.ts';
import { encodeGif } from '../encode/gif.ts';
import type { Platform } from '../encode/platform.ts';
import { createFigure } from '../figure/figure.ts';
import { EXPRESSIONS } from '../pose/expressions.ts';
import { present } from '../presentation/present.ts';
import type { Group } from '../scene/scene.ts';
import { flatColors, rasterizeScenes } from './film.ts';
import type { Still } from './png.ts';

const FRAME_COUNT = 12;
const FRAME_MS = 100;

export function blinkScenes(config: AvatarConfig, presentation: Presentation): Group[] {
  const figure = createFigure(config);
  return Array.from({ length: FRAME_COUNT }, (_, i) =>
    present(figure.scene(BLINK.pose(i * FRAME_MS, EXPRESSIONS[config.expression])), presentation, true),
  );
}

export async function blinkGif(
  { config, presentation, size }: Still,
  platform: Platform,
): Promise<Uint8Array<ArrayBuffer>> {
  const scenes = blinkScenes(config, presentation);
  const bitmaps = await rasterizeScenes(scenes, size, platform);
  return encodeGif(
    bitmaps.map((bitmap) => ({ bitmap, duration: FRAME_MS })),
    { flatColors: flatColors(scenes) },
  );
}
