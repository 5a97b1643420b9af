import { ACTIONS } from '../../catalog/actions/index.ts';
import { present } from '../../catalog/presentation/present.ts';
import type { Point } from '../../drawing/geometry/math.ts';
import { CANVAS } from '../../drawing/picture/picture.ts';
import type { SheetFrame, SheetLayout, XY } from '../../formats/atlas.ts';
import { createBitmap } from '../../formats/bitmap.ts';
import { animationGrid } from '../../formats/pack.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { encodePng } from '../../formats/png.ts';
import { pasteRuns } from '../../formats/runs.ts';
import { encodeIndexedSheet, isHeavy } from '../../formats/soft-palette.ts';
import { drawFilm, type Film, filmOf } from './film.ts';
import { type SheetTimeline, shareOut } from './sheet-timeline.ts';
import type { Animation } from './timeline.ts';

/** What a sheet will hold. */
export interface SheetPlan extends SheetTimeline {
  animation: Animation;
  /** The pictures that differ; each gets a cell. */
  film: Film;
}

/** Poses that differ may still look the same, as when a hat sways that is not worn. Those share a cell too. */
export function planSheet(animation: Animation, { poses, frames, tags }: SheetTimeline): SheetPlan {
  const film = filmOf(animation, poses);
  const { distinct, places } = shareOut(film.frames, animation, (content) => content);
  const placed = frames.map((frame) => ({ ...frame, cell: places[frame.cell] }));
  return { animation, film: { ...film, frames: distinct }, poses, frames: placed, tags };
}

export function sheetLayout({ animation, film, poses, frames, tags }: SheetPlan): SheetLayout {
  const { config, presentation, size } = animation;
  const { width, height, cells } = animationGrid(film.frames.length, size, size, animation);
  const figure = present(config, presentation, poses);
  const inPixels = (point: Point): XY => {
    const [x, y] = point.map((units) => Math.round((units / CANVAS) * size * 10) / 10);
    return { x, y };
  };
  const place = ({ id, cell, duration, pose }: SheetPlan['frames'][number]): SheetFrame => {
    const { pivot: _, antenna: __, ...places } = figure.points(pose);
    const points = Object.fromEntries(Object.entries(places).map(([name, point]) => [name, inPixels(point)]));
    return { id, ...cells[cell], duration, points };
  };
  const pivot = inPixels(figure.points(frames[0].pose).pivot);
  const playedOnce = animation.actions.filter((name) => ACTIONS[name].kind !== 'loop');
  return { width, height, frames: frames.map(place), tags, pivot, playedOnce };
}

export async function sheetPng(
  { animation, film }: SheetPlan,
  platform: Platform,
  progress?: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const { size } = animation;
  const grid = animationGrid(film.frames.length, size, size, animation);
  const pictures = await drawFilm(film, size, platform, progress);
  if (isHeavy(pictures.length, size)) return encodeIndexedSheet(grid, pictures, film.flat, platform);
  const sheet = createBitmap(grid.width, grid.height);
  for (const [i, runs] of pictures.entries()) pasteRuns(sheet, runs, grid.cells[i]);
  return encodePng(sheet, platform);
}
