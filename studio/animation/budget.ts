import { AvatarError } from '../../catalog/fields/read.ts';
import { cellsAlong, sheetCapacity } from '../../formats/pack.ts';
import { isHeavy } from '../../formats/soft-palette.ts';
import { highestRate, type Load, settingsThatFit } from './advice.ts';
import { planSheet, type SheetPlan } from './animation-sheet.ts';
import { type AnimationFormat, BUDGETS, type Budget } from './limits.ts';
import { sheetTimeline } from './sheet-timeline.ts';
import { type Animation, loopShots } from './timeline.ts';

/** Posing a frame and parsing its markup cost as much as drawing this many pixels. */
const FRAME_WORK = 40_000;

/** On the high side of what busy accessories take in lively actions, as sent. */
const SENT_BYTES = {
  /** For each pixel of a frame's side. */
  perPixel: { film: 44, sheet: 23, lossless: 80 },
  svgFrame: 1100,
  atlasFrame: 830,
  record: 4000,
};

/** Advice tries many sizes, and which frames there are does not depend on the size. */
function oncePerTimeline<Result>(work: (animation: Animation) => Result): (animation: Animation) => Result {
  const known = new Map<string, Result>();
  return (animation) => {
    const key = `${animation.fps} ${animation.actions.length}`;
    if (!known.has(key)) known.set(key, work(animation));
    return known.get(key) as Result;
  };
}

const frameCounter = (): ((animation: Animation) => number) =>
  oncePerTimeline((animation) => loopShots(animation).length);

/** A guess, on the high side, at the bytes of a result. */
function sentBytes(format: AnimationFormat, frames: number, size: number): number {
  const { perPixel, svgFrame, atlasFrame, record } = SENT_BYTES;
  if (format === 'svg') return record + frames * svgFrame;
  const isLossless = format !== 'gif' && !isHeavy(frames, size);
  return (
    record + frames * (size * (isLossless ? perPixel.lossless : perPixel.film) + (format === 'sheet' ? atlasFrame : 0))
  );
}

const tooManyFrames = (cause: string, animation: Animation, load: Load): AvatarError =>
  new AvatarError(`there are too many frames for ${cause}; use ${settingsThatFit(animation, load)}`, 'too_large');

/** Refuses a film that is too much work, naming settings that fit. */
export function checkFilm(animation: Animation, format: AnimationFormat, budget: Budget): void {
  const framesOf = frameCounter();
  const work: Load = (film) => (framesOf(film) * ((format === 'svg' ? 0 : film.size ** 2) + FRAME_WORK)) / budget.work;
  const bytes: Load = (film) => sentBytes(format, framesOf(film), film.size) / budget.bytes;
  // Quiet actions take a tenth of the bytes of lively ones, so the guess at bytes shapes advice and refuses nothing.
  if (work(animation) <= 1) return;
  const frames = framesOf(animation);
  const cause = `one render (${frames}; at most ${Math.floor(frames / work(animation))} at this size)`;
  throw tooManyFrames(cause, animation, (film) => Math.max(work(film), bytes(film)));
}

/** For a drawn file that, with its record, may be over `limit`: settings that fit. Otherwise empty. */
export function lighterSettings(animation: Animation, format: AnimationFormat, sent: number, limit: number): string {
  const measured = sent + SENT_BYTES.record;
  if (measured <= limit) return '';
  if (format === 'lottie') {
    // Neither size nor rate changes its weight, and one action may be three times as heavy as another.
    const count = Math.max(1, Math.floor((animation.actions.length * limit) / measured / 2));
    return `only the first ${count > 1 ? `${count} actions` : 'action'}`;
  }
  const framesOf = frameCounter();
  const guess = (film: Animation): number => sentBytes(format, framesOf(film), film.size);
  // An avatar may be heavier than the guess; and at a lower rate, more changes in each frame.
  const correction = Math.max(1, (1.25 * measured) / guess(animation));
  return settingsThatFit(animation, (film) => (guess(film) * correction) / limit);
}

/**
 * A plan that fits one sheet: at a lower rate, with a warning, if `mayLowerRate`, or else refused, naming settings
 * that fit. The tool's budget has the first say on the rate, so that a call has one rate wherever it is made.
 */
export function fitSheet(
  animation: Animation,
  budget: Budget,
  mayLowerRate: boolean,
): SheetPlan & { warnings?: string[] } {
  const widest = cellsAlong(animation.size, animation);
  if ((animation.columns ?? 0) > widest) {
    throw new AvatarError(`at this size and padding, columns may be at most ${widest}`, 'too_large');
  }
  const timelineOf = oncePerTimeline(sheetTimeline);
  const planOf = oncePerTimeline((sheet) => planSheet(sheet, timelineOf(sheet)));
  const loadOn =
    ({ work, bytes }: Budget, cellsOf = (sheet: Animation): number => timelineOf(sheet).poses.length): Load =>
    (sheet) => {
      const [cells, frames] = [cellsOf(sheet), timelineOf(sheet).frames.length];
      return Math.max(
        cells / sheetCapacity(sheet.size, sheet.size, sheet),
        (frames * FRAME_WORK) / work,
        (cells * sheet.size * SENT_BYTES.perPixel.sheet + frames * SENT_BYTES.atlasFrame) / bytes,
      );
    };
  // Counting poses is quick, and gives every avatar the same rate. Its own pictures are counted before a refusal.
  const exact = loadOn(budget, (sheet) => planOf(sheet).film.frames.length);
  for (const load of [...(mayLowerRate ? [loadOn(BUDGETS.tool)] : []), loadOn(budget), exact]) {
    if (load(animation) <= 1) return planOf(animation);
    const fps = mayLowerRate && highestRate(animation, load);
    if (!fps) continue;
    const advice = settingsThatFit(animation, load, { keepRate: true });
    const warning = `the rate was lowered to ${fps} fps to fit one sheet; for ${animation.fps} fps, use ${advice}`;
    return { ...planOf({ ...animation, fps }), warnings: [warning] };
  }
  throw tooManyFrames('one sheet', animation, loadOn(budget));
}
