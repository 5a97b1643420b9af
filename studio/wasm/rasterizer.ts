import type { Bitmap } from '../../formats/bitmap.ts';

export async function rasterize(svg: string): Promise<Bitmap> {
  const { loadResvg } = await import('../codecs/resvg.ts');
  return (await loadResvg())(svg);
}
