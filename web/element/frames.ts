/** Draws a frame, and returns the milliseconds until it needs another: 0 for the very next, `Infinity` for none. */
export type Draw = (now: number) => number;

/** Milliseconds of each frame. A crowd that needs more takes turns, so that the page itself stays smooth. */
const BUDGET = 2.5;

const due = new Map<Draw, number>();
let requested = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function requestFrame(): void {
  if (requested) return;
  requested = true;
  clearTimeout(timer);
  requestAnimationFrame(drawDue);
}

/** The one loop of the page. When no avatar needs the next frame, it gives way to a timer, or to nothing. */
function drawDue(now: number): void {
  requested = false;
  const deadline = performance.now() + BUDGET;
  let soonest = Infinity;
  for (let [draw, time] of [...due]) {
    if (time <= now && performance.now() < deadline) {
      time = now + draw(now);
      // To the back of the queue.
      due.delete(draw);
      due.set(draw, time);
    }
    soonest = Math.min(soonest, time);
  }
  if (soonest <= now) requestFrame();
  else if (soonest < Infinity) timer = setTimeout(requestFrame, soonest - now);
}

export function startDrawing(draw: Draw): void {
  due.set(draw, 0);
  requestFrame();
}

export function stopDrawing(draw: Draw): void {
  due.delete(draw);
  if (!due.size) clearTimeout(timer);
}
