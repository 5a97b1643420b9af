/** Draws a frame, and returns the milliseconds until it needs another: 0 for the very next, `Infinity` for none. */
export type Draw = (now: number) => number;

const due = new Map<Draw, number>();
let frame = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function requestFrame(): void {
  clearTimeout(timer);
  frame ||= requestAnimationFrame(drawDue);
}

/** The one loop of the page. When no avatar needs the next frame, it gives way to a timer, or to nothing. */
function drawDue(now: number): void {
  frame = 0;
  let soonest = Infinity;
  due.forEach((time, draw) => {
    const next = time > now ? time : now + draw(now);
    due.set(draw, next);
    soonest = Math.min(soonest, next);
  });
  if (soonest <= now) requestFrame();
  else if (soonest < Infinity) timer = setTimeout(requestFrame, soonest - now);
}

export function startDrawing(draw: Draw): void {
  due.set(draw, 0);
  requestFrame();
}

export function stopDrawing(draw: Draw): void {
  due.delete(draw);
  if (due.size) return;
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  frame = 0;
}
