import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInChromium, serveFiles } from '../../web/test/browser.ts';
import { ROOT, sharedServer } from './support.ts';

const server = sharedServer();
const SIZE = 64;

// Each runs in the page. It plays `tag` through once, and returns what the engine drew for each frame, as PNG URLs.
const PLAYERS = {
  async pixi({ url, other, tag, size }) {
    const renderer = new PIXI.CanvasRenderer();
    await renderer.init({ width: size, height: size, background: '#000000' });
    // Frame names are global, so a second sheet must not take this one's.
    const sheet = await PIXI.Assets.load(url);
    await PIXI.Assets.load(other);
    const names = sheet.data.animations[tag];
    if (names.some((name) => PIXI.Texture.from(name) !== sheet.textures[name])) throw new Error('names clash');
    const sprite = new PIXI.AnimatedSprite({ textures: sheet.animations[tag], autoUpdate: false });
    sprite.position.set(sprite.anchor.x * size, sprite.anchor.y * size);
    const stage = new PIXI.Container({ children: [sprite] });
    sprite.play();
    return names.map(() => {
      renderer.render(stage);
      sprite.update({ deltaTime: 1 });
      return renderer.canvas.toDataURL();
    });
  },

  phaser: ({ url, image, tag, size, isAseprite }) =>
    new Promise((resolve) => {
      const scene = {
        preload() {
          this.load[isAseprite ? 'aseprite' : 'atlas']('robot', image, url);
        },
        async create() {
          const { frames, meta, animations } = await (await fetch(url)).json();
          if (isAseprite) this.anims.createFromAseprite('robot');
          const sprite = this.add.sprite(0, 0, 'robot', isAseprite ? undefined : animations[tag][0]);
          if (isAseprite) sprite.play(tag).anims.pause();
          sprite.setPosition(sprite.originX * size, sprite.originY * size);
          const { from, to } = meta.frameTags.find(({ name }) => name === tag);
          const drawn = [];
          for (const { duration } of Object.values(frames).slice(from, to + 1)) {
            await new Promise((rendered) => this.game.events.once('postrender', rendered));
            drawn.push(this.game.canvas.toDataURL());
            if (!isAseprite) break;
            // The clock is ours, so that a slow machine skips no frame.
            sprite.anims.resume();
            sprite.anims.update(0, duration);
            sprite.anims.pause();
          }
          resolve(drawn);
        },
      };
      new Phaser.Game({ type: Phaser.CANVAS, width: size, height: size, audio: { noAudio: true }, scene });
    }),
};

/** In the page: a CSS animation of `background-position`, paused, once for each frame, in a row. */
async function playCss({ url, tag, size }) {
  const { frames, animations, meta } = await (await fetch(url)).json();
  const cells = animations[tag].map((name) => frames[name]);
  const steps = cells.map(
    ({ frame }, i) => `${(100 * i) / cells.length}%{background-position:${-frame.x}px ${-frame.y}px}`,
  );
  const total = cells.reduce((sum, { duration }) => sum + duration, 0);
  const style = `div{float:left;width:${size}px;height:${size}px;background:#000 url(${meta.image});animation:play ${total}ms step-end paused}`;
  const boxes = cells.map((_, i) => `<div style="animation-delay:${(-(i + 0.5) * total) / cells.length}ms"></div>`);
  document.body.innerHTML = `<style>body{margin:0}${style}@keyframes play{${steps.join('')}}</style>${boxes.join('')}`;
  await Object.assign(new Image(), { src: meta.image }).decode();
  return cells.length;
}

describeInChromium('atlases, as they are', (chrome) => {
  const files = { '/': '<!doctype html><body>' };
  const sheets = {};
  let site = null;

  beforeAll(async () => {
    files['/pixi.js'] = readFileSync(join(ROOT, 'node_modules/pixi.js/dist/pixi.min.js'));
    files['/phaser.js'] = readFileSync(join(ROOT, 'node_modules/phaser/dist/phaser.min.js'));
    const film = { format: 'sheet', actions: ['idle', 'send'], size: SIZE, fps: 10 };
    const items = ['ada', 'bo', 'cy'].map((id) => ({ id, seed: id }));
    const calls = {
      named: ['create_animation', { ...film, seed: 'hero' }],
      rival: ['create_animation', { ...film, seed: 'rival' }],
      numbered: ['create_animation', { ...film, seed: 'hero', atlasKeys: 'numbered' }],
      stills: ['create_sprite_sheet', { items, columns: 2, cellSize: SIZE }],
    };
    for (const [name, call] of Object.entries(calls)) {
      const { data, file } = await server.call(...call);
      sheets[name] = { atlas: data.atlas, file };
      files[`/${name}.json`] = JSON.stringify(data.atlas);
      files[`/${data.atlas.meta.image}`] = file;
    }
    site = await serveFiles(files);
  });
  afterAll(() => site?.close());

  const pixels = (image, left, top) =>
    sharp(image).extract({ left, top, width: SIZE, height: SIZE }).flatten({ background: '#000000' }).raw().toBuffer();

  async function play(engine, name, tag) {
    const page = await chrome.browser.newPage({ viewport: { width: 10 * SIZE, height: SIZE } });
    await page.goto(site.url);
    const { image } = sheets[name].atlas.meta;
    const input = {
      url: `/${name}.json`,
      other: '/rival.json',
      image,
      tag,
      size: SIZE,
      isAseprite: name === 'numbered',
    };
    if (engine === 'css') {
      const length = await page.evaluate(playCss, input);
      const shot = await page.screenshot();
      return Promise.all(Array.from({ length }, (_, i) => pixels(shot, i * SIZE, 0)));
    }
    await page.addScriptTag({ url: `/${engine}.js` });
    const urls = await page.evaluate(PLAYERS[engine], input);
    await page.close();
    return Promise.all(urls.map((url) => pixels(Buffer.from(url.split(',')[1], 'base64'), 0, 0)));
  }

  it.each([
    ['pixi', 'named', 'send'],
    ['phaser', 'numbered', 'send'],
    ['css', 'named', 'send'],
    ['pixi', 'stills', 'cy'],
    ['phaser', 'stills', 'cy'],
    ['css', 'stills', 'cy'],
  ])('%s draws the %s sheet’s tag %s, frame for frame', async (engine, name, tag) => {
    const { atlas, file } = sheets[name];
    const { from, to } = atlas.meta.frameTags.find((each) => each.name === tag);
    const cells = Object.values(atlas.frames).slice(from, to + 1);
    const drawn = await play(engine, name, tag);
    expect(drawn).toHaveLength(cells.length);
    for (const [i, { frame }] of cells.entries()) {
      const wanted = await pixels(file, frame.x, frame.y);
      expect(wanted.filter((value, at) => Math.abs(value - drawn[i][at]) > 4).length, `frame ${i}`).toBe(0);
    }
  });
});
