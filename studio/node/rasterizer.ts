import type * as Addon from '@resvg/resvg-js';
import type { Bitmap } from '../../formats/bitmap.ts';
import { RESVG_OPTIONS, toBitmap } from '../raster/resvg.ts';
import { noteNativeMemory, releaseNativeMemory } from './memory.ts';

/** resvg's loader takes a process report, which by default opens a socket to list the network interfaces. */
async function importAddon(): Promise<typeof Addon> {
  const report = process.report as { excludeNetwork?: boolean };
  const { excludeNetwork } = report;
  report.excludeNetwork = true;
  try {
    return await import('@resvg/resvg-js');
  } finally {
    report.excludeNetwork = excludeNetwork;
  }
}

let addon: Promise<typeof Addon> | undefined;

export async function rasterize(svg: string): Promise<Bitmap> {
  addon ??= importAddon();
  const { Resvg } = await addon;
  await releaseNativeMemory();
  const bitmap = toBitmap(new Resvg(svg, RESVG_OPTIONS).render());
  noteNativeMemory(bitmap.pixels.byteLength);
  return bitmap;
}
