import { CHROMIUM } from './browser.ts';

/** Runs around the whole suite, so that the note is the last thing printed. */
export default function announceBrowser() {
  if (!CHROMIUM && process.env.CI) throw new Error('The browser tests must run in CI, and no Chromium is on PATH.');
  return () => {
    if (!CHROMIUM) console.warn('SKIPPED the browser tests: no Chromium is on PATH.');
  };
}
