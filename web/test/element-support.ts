import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { describeInChromium, serveFiles } from './browser.ts';

export const ELEMENT = new URL('../../dist/element.js', import.meta.url);

const STRICT = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

/** Runs in the page: the centre of the eyes, the shell's box and the bulb's centre, from the drawing's colours. */
export function measure(avatar) {
  const box = (color, index) =>
    [...avatar.shadowRoot.querySelectorAll(`[fill="${color}"]`)].at(index)?.getBoundingClientRect();
  const centre = (rect) => rect && { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  const eyes = [...avatar.shadowRoot.querySelectorAll(`[fill="${avatar.eyes}"][stroke="${avatar.eyes}"]`)].at(-1);
  return {
    eyes: centre(eyes?.getBoundingClientRect()),
    height: avatar.shadowRoot.querySelector('g').getBoundingClientRect().height,
    bulb: centre(box(avatar.accessoryColor, 0)),
  };
}

/** Runs in the page: every visible path, with its place on the canvas. */
export const shapesOf = (node) =>
  [...(node.shadowRoot ?? node).querySelectorAll('path:not([d=""])')].map((path) => {
    const transforms = [];
    for (let group = path.parentNode; group.tagName === 'g'; group = group.parentNode) {
      transforms.push(group.getAttribute('transform') ?? '');
    }
    return [...path.attributes].map(({ name, value }) => `${name}=${value}`).sort() + transforms.join('');
  });

function record() {
  Object.assign(window, { events: [], frameCount: 0 });
  addEventListener('action-state', ({ detail }) => events.push(Object.values(detail).join(' ')));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    frameCount++;
    return request(callback);
  };
}

/**
 * A suite whose `open(html)` loads the built element under a strict policy, with the page's clock stopped. The first
 * avatar is the page's global `avatar`. A test fails if it leaves an error or a policy violation in `problems`.
 */
export function describeElement(name, define) {
  describeInChromium(name, (chrome) => {
    const files = { '/element.js': readFileSync(ELEMENT), '/favicon.ico': '' };
    let site = null;
    let visits = 0;
    let page = null;
    const problems = [];
    beforeAll(async () => {
      site = await serveFiles(files, { 'content-security-policy': STRICT });
      page = await chrome.browser.newPage({ viewport: { width: 600, height: 400 }, hasTouch: true });
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      await page.clock.install({ time: 0 });
    });
    afterAll(() => site.close());
    afterEach(async () => {
      await page.mouse.up();
      expect(problems.splice(0)).toEqual([]);
    });

    define(async (html, { before, reducedMotion = 'no-preference' } = {}) => {
      files['/'] = `<!doctype html><html lang="en"><title>Test</title><main>${html}</main>`;
      await page.emulateMedia({ reducedMotion });
      await page.goto(`${site.url}/?${++visits}`);
      await page.clock.pauseAt(visits * 1e7);
      await page.evaluate(record);
      await page.evaluate("void (window.avatar = document.querySelector('avatar-studio'))");
      if (before) await page.evaluate(before);
      await page.evaluate("import('/element.js').then(() => {})");
      // Whether an element is on screen is reported after a real frame, which the stopped clock does not bring.
      const seen = () =>
        page.evaluate(() => new Promise((done) => new IntersectionObserver(() => done()).observe(document.body)));
      await seen();
      return {
        page,
        problems,
        seen,
        run: (code, argument) => page.evaluate(code, argument),
        pass: (ms) => page.clock.runFor(ms),
        events: () => page.evaluate('events.splice(0)'),
        shapes: () => page.evaluate(`(${shapesOf})(avatar)`),
        measure: () => page.evaluate(`(${measure})(avatar)`),
        async framesIn(ms) {
          await page.evaluate('frameCount = 0');
          await page.clock.runFor(ms);
          return page.evaluate('frameCount');
        },
      };
    });
  });
}
