import { AvatarError } from '../config/read.ts';
import { sheetCapacity } from '../encode/pack.ts';
import { planSheet, type SheetPlan } from './animation-sheet.ts';
import { type Animation, loopShots } from './timeline.ts';

/** What one call may ask for. */
export interface Budget {
  /** In pixels drawn, each frame counting `FRAME_WORK` more. 70 million take about a second. */
  work: number;
  /** Of a result as it is sent: the file in base64, and any atlas twice. */
  bytes: number;
}

/** Posing a frame and parsing its markup cost as much as drawing this many pixels. */
const FRAME_WORK = 40_000;

/** On the high side of what busy accessories take, as sent: a pixel of a frame's side, and a frame in an atlas. */
const SENT_BYTES = { film: 30, sheet: 23, atlas: 830 };

/** Below this rate, motion no longer reads. */
const LOWEST_USEFUL_FPS = 5;
const SMALLEST_SIZE = 32;

/** The share of the budget that the frames take at a size: 1 or less fits. */
type Load = (size: number) => number;

/** The highest useful rate, up to the one asked for, that fits. Load grows about in step with the rate. */
function highestRate({ fps, size }: Animation, load: Load, loadAt: (fps: number) => Load): number | undefined {
  let rate = fps;
  for (let share = load(size); share > 1; share = loadAt(rate)(size)) {
    rate = Math.min(rate - 1, Math.ceil(rate / share));
    if (rate < LOWEST_USEFUL_FPS) return undefined;
  }
  return rate;
}

function refusal(cause: string, { size }: Animation, load: Load, rate?: number): AvatarError {
  let smaller = Math.ceil(size / 16) * 16 - 16;
  while (smaller >= SMALLEST_SIZE && load(smaller) > 1) smaller -= 16;
  const settings = [...(rate ? [`fps ${rate}`] : []), ...(smaller >= SMALLEST_SIZE ? [`size ${smaller}`] : [])];
  const advice = settings.length ? `use ${settings.join(' or ')}, or fewer actions` : 'reduce actions, size and fps';
  return new AvatarError(`${cause}; ${advice}`, 'too_large');
}

/** Refuses a film that is too much work, naming settings that fit. A vector film draws no pixels. */
export function checkFilm(animation: Animation, budget: Budget, isVector: boolean): void {
  const loadAt = (fps: number, bytes = budget.bytes): Load => {
    const frames = loopShots({ ...animation, fps }).length;
    return (side) => {
      const size = isVector ? 0 : side;
      return frames * Math.max((size * size + FRAME_WORK) / budget.work, (size * SENT_BYTES.film) / bytes);
    };
  };
  // Quiet actions take a tenth of the bytes of lively ones, so the guess at bytes shapes advice and refuses nothing.
  if (loadAt(animation.fps, Infinity)(animation.size) <= 1) return;
  const load = loadAt(animation.fps);
  throw refusal('there are too many frames for one render', animation, load, highestRate(animation, load, loadAt));
}

const sheetLoad =
  ({ scenes, frames }: SheetPlan, budget: Budget): Load =>
  (size) =>
    Math.max(
      scenes.length / sheetCapacity(size, size),
      (frames.length * FRAME_WORK) / budget.work,
      (scenes.length * size * SENT_BYTES.sheet + frames.length * SENT_BYTES.atlas) / budget.bytes,
    );

/** A plan that fits one sheet: at a lower rate if `mayLowerRate`, or else refused, naming settings that fit. */
export function fitSheet(animation: Animation, budget: Budget, mayLowerRate: boolean): SheetPlan {
  let plan = planSheet(animation);
  const load = sheetLoad(plan, budget);
  const rate = highestRate(animation, load, (fps) => {
    plan = planSheet({ ...animation, fps });
    return sheetLoad(plan, budget);
  });
  if (rate === animation.fps || (rate && mayLowerRate)) return plan;
  throw refusal('there are too many frames for one sheet', animation, load, rate);
}
