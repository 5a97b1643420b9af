import decodeIco from 'decode-ico';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { normalizeConfig } from '../../catalog/config/config.ts';
import { EXPRESSION_NAMES } from '../../catalog/pose/expressions.ts';
import { contrast } from '../../drawing/color/contrast.ts';
import { kitFiles, kitOrder } from '../../studio/kit/order.ts';
import { colorsIn, decodeGif, decodePng, ORNATE, sharedServer } from './support.ts';

const server = sharedServer();
const config = { body: '#16181d', eyes: '#ff9d2e', accessory: 'wizard', backdrop: '#ffe9a8' };

/** A kit's files by name. */
async function kit(name, args) {
  const { data, files } = await server.call('create_asset_kit', { kit: name, config, ...args });
  return Object.fromEntries(data.artifacts.map(({ file }, i) => [file, files[i]]));
}

const pixelAt = ({ data, width }, x, y) =>
  `#${Buffer.from(data).toString('hex', (y * width + x) * 4, (y * width + x + 1) * 4)}`;
const isOpaque = ({ data }) => data.every((value, i) => i % 4 < 3 || value === 255);
const sidesOf = ({ width, height }) => [width, height];

describe('icons', () => {
  it('has every file that its manifest and HTML name, at the size that they state', async () => {
    const files = await kit('icons', { name: 'A "quoted" <name>' });
    const manifest = JSON.parse(files['site.webmanifest']);
    expect(manifest).toMatchObject({ name: 'A "quoted" <name>', background_color: '#ffe9a8' });
    expect(manifest.icons.map(({ src }) => sidesOf(decodePng(files[src])).join('x'))).toEqual(
      manifest.icons.map(({ sizes }) => sizes),
    );
    const linked = [...String(files['head.html']).matchAll(/href="\/(.*?)"/g)].map(([, name]) => name);
    expect([...linked, ...manifest.icons.map(({ src }) => src), 'head.html'].sort()).toEqual(Object.keys(files).sort());
    const touch = decodePng(files['apple-touch-icon.png']);
    expect([...sidesOf(touch), isOpaque(touch)]).toEqual([180, 180, true]);
  });

  it.each([config, { body: '#ffffff', eyes: '#101010', face: 'bare', finish: 'flat' }])(
    'draws the 16 px icon of $body with whole-pixel eyes, and a rim that shows in both tabs',
    async (config) => {
      const images = decodeIco((await kit('icons', { config }))['favicon.ico']);
      expect(images.map(({ data }) => decodePng(data).width)).toEqual([16, 32, 48]);
      const tab = decodePng(images[0].data);
      expect([4, 5, 10, 11].map((x) => pixelAt(tab, x, 7))).toEqual(Array(4).fill(`${config.eyes}ff`));
      const rim = pixelAt(tab, 0, 9).slice(0, 7);
      for (const ground of ['#ffffff', '#35363a']) {
        expect(Math.max(contrast(rim, ground), contrast(config.body, ground))).toBeGreaterThan(2.8);
      }
    },
  );

  it('keeps the maskable icon within its safe circle, whatever is asked for', async () => {
    const files = await kit('icons', { presentation: { crop: 'portrait', status: 'busy', background: 'transparent' } });
    const { data } = decodePng(files['icon-maskable.png']);
    const outside = data.filter((_, i) => Math.hypot(((i >> 2) % 512) - 255.5, (i >> 11) - 255.5) > 0.4 * 512);
    expect([...colorsIn(Buffer.from(outside))]).toEqual(['#ffe9a8ff']);
  });
});

describe('social', () => {
  it('is an opaque card and banner on the backdrop, which a title changes', async () => {
    const [plain, titled] = [await kit('social'), await kit('social', { title: 'Café & Co' })];
    const pictures = Object.values(titled).map(decodePng);
    expect(pictures.map((picture) => [...sidesOf(picture), isOpaque(picture), pixelAt(picture, 0, 0)])).toEqual([
      [1200, 630, true, '#ffe9a8ff'],
      [1500, 500, true, '#ffe9a8ff'],
    ]);
    expect(titled['social-card.png'].equals(plain['social-card.png'])).toBe(false);
  });

  it('reads a title as editors write it', async () => {
    const card = async (title) => (await kit('social', { title }))['social-card.png'].toString('base64');
    expect(await card(' It’s\u00a0Cafe\u0301  – ok\n')).toBe(await card("It's Café - ok"));
  });

  it('refuses a character that it cannot draw, by its place', async () => {
    const text = await server.refusal('create_asset_kit', { kit: 'social', title: 'Hi 世界' });
    expect(text).toMatch(/^invalid_arguments: title .* character number 4; it has A to Z/);
    expect(text).not.toContain('世');
  });
});

describe('chat kits', () => {
  it('names each emoji for upload, and crops it tightly on nothing', async () => {
    const { 'app-icon.png': icon, ...emoji } = await kit('slack', { name: "Zoë's Bot" });
    expect([decodePng(icon).width, isOpaque(decodePng(icon))]).toEqual([512, true]);
    expect(Object.keys(emoji)).toEqual(EXPRESSION_NAMES.map((name) => `zoes_bot_${name}.png`));
    for (const file of Object.values(emoji)) {
      expect([...sidesOf(decodePng(file)), pixelAt(decodePng(file), 0, 0)]).toEqual([128, 128, '#00000000']);
      const { info } = await sharp(file).trim().toBuffer({ resolveWithObject: true });
      expect(Math.max(info.width, info.height)).toBeGreaterThan(118);
    }
  });

  it('names Slack’s GIFs as emoji even if asked for stickers, and warns of that', async () => {
    const { data } = await server.call('create_asset_kit', { kit: 'slack', actions: ['send'], stickers: true });
    expect(data.artifacts.at(-1).file).toBe('bot_send_anim.gif');
    expect(data.warnings).toContain('stickers has no effect on this kit');
  });

  it('refuses what may not fit with a split that works, and keeps the heaviest GIFs within Slack’s limits', async () => {
    const actions = ['random', 'bored', 'wake', 'love', 'waiting-wrap'];
    const args = { kit: 'slack', config: ORNATE, name: 'a very long name for a team', actions };
    expect(await server.refusal('create_asset_kit', args)).toMatch(/^too_large: .* each part from 1 to 2,/);
    const files = { ...(await kit('slack', { ...args, part: 1 })), ...(await kit('slack', { ...args, part: 2 })) };
    const stems = Object.keys(files).map((name) => name.slice(0, -4));
    expect(new Set(stems).size).toBe(1 + EXPRESSION_NAMES.length + actions.length);
    for (const stem of stems.slice(1)) expect(stem).toMatch(/^a_very_long_(?!name)\w{2,18}$/);
    for (const file of Object.values(files).slice(-actions.length)) {
      const { frames, width } = decodeGif(file);
      expect(file.length).toBeLessThanOrEqual(128_000);
      expect([width, frames.length > 15 && frames.length <= 50, frames[0].data[3]]).toEqual([128, true, 0]);
    }
    expect(await server.refusal('create_asset_kit', { ...args, part: 3 })).toContain('at most 2');
  });

  it('keeps the heaviest sticker within Discord’s limits', async () => {
    const files = await kit('discord', { config: ORNATE, actions: ['random'], stickers: true });
    const sticker = files['bot_random_sticker.png'];
    expect(sidesOf(decodePng(sticker))).toEqual([320, 320]);
    expect([sticker.includes('acTL'), sticker.length <= 512 * 1024]).toEqual([true, true]);
  });
});

describe('handover', () => {
  it('gives one set of colours as CSS and tokens, and a config that draws its SVGs again', async () => {
    const files = await kit('handover');
    const { avatar } = JSON.parse(files['tokens.json']);
    expect(avatar.body.$value).toEqual({ colorSpace: 'srgb', components: [0.0863, 0.0941, 0.1137], hex: '#16181d' });
    for (const [name, { $value }] of Object.entries(avatar)) {
      expect(String(files['colors.css'])).toContain(`--avatar-${name}: ${$value.hex};`);
      if (name !== 'backdrop') expect(String(files['avatar-outline.svg']), name).toContain($value.hex);
    }
    for (const finish of ['outline', 'flat', 'spot', 'line']) {
      const again = { config: { ...JSON.parse(files['config.json']), finish }, size: 512, layers: true };
      expect(String((await server.call('create_avatar', again)).file)).toBe(String(files[`avatar-${finish}.svg`]));
    }
  });

  it('keeps eyes that were chosen for a screen legible in the finishes that have none', async () => {
    const config = { body: '#4a4a4a', eyes: '#222222' };
    const { data } = await server.call('create_asset_kit', { kit: 'handover', config });
    const [outline, flat, ...inked] = data.artifacts.slice(0, 4).map((record) => record.config);
    expect([outline.eyes, flat.eyes]).toEqual([config.eyes, config.eyes]);
    for (const printed of inked) {
      const { data: checked } = await server.call('validate_avatar', { config: printed });
      expect(checked.warnings.join(), printed.finish).not.toMatch(/low contrast/);
    }
  });
});

describe('every kit', () => {
  it.each(['icons', 'social', 'discord', 'handover'])('%s weighs no more than its split allows for', async (name) => {
    const presentation = { crop: 'portrait', frame: 'circle', status: 'busy' };
    const { data, files } = await server.call('create_asset_kit', {
      kit: name,
      config: ORNATE,
      presentation,
      preview: true,
    });
    const planned = kitFiles(kitOrder(name, normalizeConfig(ORNATE), { actions: [], stickers: false }));
    for (const [i, { file, bytes, format, width, height }] of data.artifacts.entries()) {
      expect(bytes, file).toBeLessThan(planned[i].mostBytes);
      if (format === 'png') expect(sidesOf(decodePng(files[i])), file).toEqual([width, height]);
    }
  });

  it('warns of a setting that it does not read', async () => {
    const { data } = await server.call('create_asset_kit', { kit: 'icons', title: 'Hello' });
    expect(data.warnings).toEqual(['title has no effect on this kit']);
  });
});

describe('layers', () => {
  const draw = async (args) => (await server.call('create_avatar', args)).file;

  it.each(['head', 'portrait', 'full'])('names the groups of a %s, and draws the same picture', async (crop) => {
    const args = { config: ORNATE, presentation: { crop, facing: 'left', status: 'away' } };
    const [plain, layered] = [await draw(args), await draw({ ...args, layers: true })];
    const values = (attribute) =>
      [...String(layered).matchAll(RegExp(` ${attribute}="(.*?)"`, 'g'))].map(([, value]) => value);
    expect(values('inkscape:label')).toEqual(expect.arrayContaining(['Head', 'Left eye', 'Right eye', 'Hat', 'Mouth']));
    expect(new Set(values('id')).size).toBe(values('inkscape:label').length);
    expect(String(plain)).not.toContain(' id=');
    const [a, b] = await Promise.all([plain, layered].map((svg) => sharp(svg).flatten().raw().toBuffer()));
    expect(a.filter((value, i) => Math.abs(value - b[i]) > 32).length).toBe(0);
  });

  it('works in a set, and is refused for a format with no groups', async () => {
    const { files } = await server.call('create_expression_pack', { layers: true });
    expect(files.filter((file) => file.includes('id="Left_eye"'))).toHaveLength(6);
    expect(await server.refusal('create_avatar', { layers: true, format: 'png' })).toContain('needs format svg');
  });
});
