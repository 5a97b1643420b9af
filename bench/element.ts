import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';

const COUNT = 100;
const WARM_UP_MS = 2500;
const MEASURE_MS = 5000;

/** Times every animation-frame callback and every listener on the window, which is all the script of a frame. */
const STOPWATCH = `
  const spent = { ms: 0, frames: 0, stopClock: false };
  const clock = performance.now.bind(performance);
  const timed = (callback, frames) => (argument) => {
    const start = clock();
    if (spent.stopClock) performance.now = () => start;
    callback(argument);
    performance.now = clock;
    spent.ms += clock() - start;
    spent.frames += frames;
  };
  const { requestAnimationFrame: request, addEventListener: listen } = window;
  window.requestAnimationFrame = (callback) => request(timed(callback, 1));
  window.addEventListener = (type, listener, options) => listen(type, timed(listener, 0), options);`;

/** Each avatar has its own seed, and all are on screen. */
const mount = (action: string): string => `{
  const start = performance.now();
  for (let i = 0; i < ${COUNT}; i++) {
    const settings = { seed: 'user-' + i, size: 64, action: '${action}', loop: true };
    document.body.append(Object.assign(document.createElement('avatar-studio'), settings));
  }
  performance.now() - start;
}`;

interface Case {
  action: string;
  pointer?: boolean;
  /** The element never sees its frame budget run out, so it draws every avatar in every frame. */
  stopClock?: boolean;
}

async function measure(
  browser: Browser,
  { action, pointer, stopClock = false }: Case,
): Promise<{ mount: number; frame: number }> {
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  await page.addScriptTag({ content: STOPWATCH });
  const content = readFileSync(new URL('../dist/element.js', import.meta.url), 'utf8');
  await page.addScriptTag({ content, type: 'module' });
  await page.evaluate("customElements.whenDefined('avatar-studio').then(() => {})");
  await page.evaluate(`spent.stopClock = ${stopClock}`);
  const mounted = await page.evaluate<number>(mount(action));
  await page.waitForTimeout(WARM_UP_MS);
  await page.evaluate('spent.ms = spent.frames = 0');
  const end = performance.now() + MEASURE_MS;
  for (let turn = 0; pointer && performance.now() < end; turn += 0.1) {
    await page.mouse.move(450 + 300 * Math.cos(turn), 300 + 200 * Math.sin(turn));
  }
  await page.waitForTimeout(Math.max(0, end - performance.now()));
  const frame = await page.evaluate<number>('spent.ms / spent.frames');
  await page.close();
  return { mount: mounted, frame };
}

/** Milliseconds of script for a hundred avatars in Chromium: to mount them in a fresh page, and the mean of a frame. */
export async function measureElement(): Promise<{ name: string; ms: number }[]> {
  // By URL, because test support has no types.
  const { launchChromium } = await import(new URL('../web/test/browser.ts', import.meta.url).href);
  const browser: Browser = await launchChromium();
  try {
    const idle = await measure(browser, { action: 'idle' });
    return [
      { name: 'mount', ms: idle.mount },
      { name: 'frame, idle', ms: idle.frame },
      { name: 'frame, following the pointer', ms: (await measure(browser, { action: 'idle', pointer: true })).frame },
      { name: 'frame, waiting', ms: (await measure(browser, { action: 'waiting' })).frame },
      { name: 'frame, success', ms: (await measure(browser, { action: 'success' })).frame },
      {
        name: 'frame, success, with no frame budget',
        ms: (await measure(browser, { action: 'success', stopClock: true })).frame,
      },
    ];
  } finally {
    await browser.close();
  }
}
