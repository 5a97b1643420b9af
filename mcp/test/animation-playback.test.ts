import { expect, it } from 'vitest';
import { ACTION_NAMES } from '../../catalog/actions/index.ts';
import { describeInChromium } from '../../web/test/browser.ts';
import { decodePng, sha256, sharedServer } from './support.ts';

const server = sharedServer();
const animate = (args) => server.call('create_animation', { config: { accessory: 'wizard' }, size: 64, ...args });
const dataUrl = ({ data, file }) => `data:${data.mimeType};base64,${file.toString('base64')}`;

/** `ImageDecoder` needs a secure context, which a page on localhost is. Nothing is sent there. */
async function openPage(chrome, body = '') {
  const page = await chrome.browser.newPage();
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://localhost/');
  return page;
}

/** In the page: decodes an APNG, and finds how far any frame is from the sheet's frame of the same number. */
async function compareApng({ apng, sheet, cells }) {
  const bytesOf = (url) => Uint8Array.from(atob(url.split(',')[1]), (character) => character.charCodeAt(0));
  const decoder = new ImageDecoder({ type: 'image/png', data: bytesOf(apng) });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const source = await createImageBitmap(new Blob([bytesOf(sheet)]));
  const { w, h } = cells[0];
  const context = new OffscreenCanvas(w, h).getContext('2d', { willReadFrequently: true });
  const onDark = (image, x, y) => {
    context.fillRect(0, 0, w, h);
    context.drawImage(image, -x, -y);
    return context.getImageData(0, 0, w, h).data;
  };
  let [durationMs, worst] = [0, 0];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    durationMs += image.duration / 1000;
    const cell = cells[frameIndex];
    if (cell) {
      const wanted = onDark(source, cell.x, cell.y);
      for (const [i, value] of onDark(image, 0, 0).entries()) worst = Math.max(worst, Math.abs(value - wanted[i]));
    }
    image.close();
  }
  return { frameCount, durationMs, endless: repetitionCount === Infinity, worst };
}

/** In the page: the animated SVG frozen at each time, drawn beside a still of the same frame. */
function freezeSvg({ svg, sheet, frames }) {
  document.body.innerHTML = '';
  for (const { time, x, y } of frames) {
    const pair = `<div style="display:flex">${svg}<div style="width:128px;height:128px;background:url(${sheet}) -${x}px -${y}px"></div></div>`;
    document.body.insertAdjacentHTML('beforeend', pair);
    const drawing = document.body.lastChild.firstChild;
    drawing.pauseAnimations();
    drawing.setCurrentTime(time / 1000);
  }
  return Object.assign(new Image(), { src: sheet }).decode();
}

describeInChromium('animations in Chromium', (chrome) => {
  async function decodeApng(page, args) {
    const [apng, sheet] = await Promise.all(['apng', 'sheet'].map((format) => animate({ ...args, format })));
    const cells = Object.values(sheet.data.atlas.frames).map(({ frame }) => frame);
    const { worst, ...facts } = await page.evaluate(compareApng, { apng: dataUrl(apng), sheet: dataUrl(sheet), cells });
    expect(facts).toEqual({ frameCount: apng.data.frameCount, durationMs: apng.data.durationMs, endless: true });
    return { worst, first: decodePng(apng.file) };
  }

  it('decodes every action’s APNG to the sheet’s frames, soft edges and all', async () => {
    const page = await openPage(chrome);
    for (const action of ACTION_NAMES) {
      const { worst, first } = await decodeApng(page, { actions: [action], fps: 10 });
      // Looped alone, sleep starts asleep, where a sheet's tag starts awake.
      if (action !== 'sleep') expect(worst, action).toBeLessThanOrEqual(1);
      expect(new Set(first.data.filter((_, i) => i % 4 === 3)).size).toBeGreaterThan(10);
    }
  });

  it('decodes a long APNG, which has a palette', async () => {
    const actions = ['love', 'success', 'error'];
    const { worst, first } = await decodeApng(await openPage(chrome), { actions, size: 128 });
    expect([first.colorType, first.data[3]]).toEqual([3, 0]);
    expect(worst).toBeLessThan(80);
  });

  it('shows the sheet’s frames in every action’s SVG', async () => {
    const page = await openPage(chrome, '<body style="margin:0;background:#0d1117">');
    await page.setViewportSize({ width: 256, height: 384 });
    for (const action of ACTION_NAMES) {
      const args = { actions: [action], size: 128, fps: 10 };
      const [svg, sheet] = await Promise.all(['svg', 'sheet'].map((format) => animate({ ...args, format })));
      const cells = Object.values(sheet.data.atlas.frames);
      // The last time is in the second loop.
      const frames = [4, cells.length >> 1, cells.length - 2].map((i, row) => ({
        ...cells[i].frame,
        time: i * 100 + 50 + (row === 2 ? svg.data.durationMs : 0),
      }));
      await page.evaluate(freezeSvg, { svg: String(svg.file), sheet: dataUrl(sheet), frames });
      const { data } = decodePng(await page.screenshot());
      const apart = data.filter((value, i) => i % 1024 < 512 && Math.abs(value - data[i + 512]) > 96);
      expect(apart.length, action).toBeLessThan(10);
    }
  });

  it.each(['gif', 'apng', 'svg'])('plays a %s inside <img>', async (format) => {
    const page = await openPage(chrome, `<img src="${dataUrl(await animate({ actions: ['random'], format }))}">`);
    const seen = new Set();
    const look = async () =>
      seen.add(sha256(await page.screenshot({ clip: { x: 8, y: 8, width: 64, height: 64 } }))).size;
    await expect.poll(look, { timeout: 15_000 }).toBeGreaterThan(3);
  });
});
