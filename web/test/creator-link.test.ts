import { expect, test } from 'vitest';
import { anyConfig, check } from '../../catalog/test/support.ts';
import FROZEN from '../../fixtures/share-links.json' with { type: 'json' };
import { DEFAULT_DESIGN, SETTINGS, settingOf } from '../creator/design.ts';
import { readLink, writeLink } from '../creator/link.ts';

const NAMES = Object.keys(SETTINGS);
const whole = (design) => ({ design, lost: [], foreign: false });
const { link, design } = FROZEN[2];

test.each(FROZEN)('a stored link keeps its design (%#)', ({ link, design }) => {
  expect(readLink(link)).toEqual(whole(design));
  expect(writeLink(design)).toBe(link);
});

test('a link names every setting, even at its default', () => {
  expect([...new URLSearchParams(writeLink(DEFAULT_DESIGN).slice(1)).keys()].sort()).toEqual(['v', ...NAMES].sort());
});

test('any config comes back exactly', () => {
  check(anyConfig(), 200, (config) => {
    const written = { ...DEFAULT_DESIGN, config };
    const { hash } = new URL(writeLink(written), 'http://localhost');
    expect(JSON.stringify(readLink(hash))).toBe(JSON.stringify(whole(written)));
  });
});

test.each(FROZEN)('cut anywhere, a link has each setting right or says that it is lost (%#)', ({ link, design }) => {
  for (let end = 1; end < link.length; end++) {
    const opened = readLink(link.slice(0, end));
    expect(opened.foreign).toBe(false);
    expect(opened.lost).toContain('wakeOn');
    for (const name of NAMES) {
      const lost = opened.lost.includes(name);
      expect(settingOf(opened.design, name)).toBe(settingOf(lost ? DEFAULT_DESIGN : design, name));
      if (new RegExp(`&${name}=[^&]*&`).test(link.slice(0, end))) expect(lost).toBe(false);
    }
  }
});

test('a bad value loses that setting alone', () => {
  const opened = readLink(link.replace('leaf', '%E0%A4%A').replace('87.125', '900'));
  const config = { ...design.config, eyeShape: 'round', eyeSize: 100 };
  expect(opened).toEqual({ design: { ...design, config }, lost: ['eyeShape', 'eyeSize'], foreign: false });
});

test('what mail and chat programs do to a link loses nothing', () => {
  for (const text of [`${link}).`, link.replaceAll('&', '&amp;'), link.replace('body=', 'body=%23')]) {
    expect(readLink(text)).toEqual(whole(design));
  }
});

test('a newer link opens what is known, and says so', () => {
  for (const text of [link.replace('v=1', 'v=2'), `${link}&__proto__=1`]) {
    expect(readLink(text)).toEqual({ ...whole(design), foreign: true });
  }
});
