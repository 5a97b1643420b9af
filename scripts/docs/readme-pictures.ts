import { renderAnimation, renderSpriteSheet } from 'avatar-studio/node';
import type { AvatarConfig } from '../../catalog/config/config.ts';
import type { Pages } from './pages.ts';

type Look = [
  body: string,
  eyes: string,
  accessoryColor: string,
  accessory: AvatarConfig['accessory'],
  rest?: Partial<AvatarConfig>,
];

const CAST: Look[] = [
  ['#5b4be0', '#fff1a8', '#ffb238', 'wizard'],
  ['#ff8a7a', '#3a1420', '#1f8fd6', 'headphones', { expression: 'happy', headRoundness: 75 }],
  ['#4fd6ae', '#06302a', '#7b45d6', 'round-glasses', { headRoundness: 35 }],
  ['#ffcf40', '#3b2408', '#e8467c', 'beret', { eyeShape: 'oval', headRoundness: 90 }],
  ['#1673c9', '#d6fff2', '#ff9a3d', 'fox-ears', { antenna: false, eyeShape: 'arch' }],
  ['#ff9fcb', '#3d1028', '#ffd84d', 'flower', { headRoundness: 100, expression: 'happy' }],
  ['#dde5f7', '#1b2347', '#f04b4b', 'cap', { eyeShape: 'square', headRoundness: 40 }],
  ['#0d7c76', '#f4ffb8', '#ffc94d', 'crown', { eyeShape: 'sparkle', headRoundness: 65 }],
  ['#b9a1ff', '#241447', '#14a38b', 'bow', { bodyShape: 'random', shapeSeed: 9 }],
  ['#ff9d3b', '#3a1a08', '#3d4fd1', 'sunglasses', { headRoundness: 60 }],
  ['#b8306f', '#fff3c9', '#8fdcff', 'beanie', { expression: 'happy' }],
  ['#a5e055', '#1d2c08', '#8b46d9', 'alien-antennae', { antenna: false, headRoundness: 85 }],
  ['#63c1ff', '#0a2440', '#ff6b57', 'scarf', { eyeShape: 'oval', headRoundness: 45 }],
  ['#2c3350', '#9ff5ff', '#ff7ab0', 'cat-ears', { antenna: false, headRoundness: 70 }],
];

const configOf = ([body, eyes, accessoryColor, accessory, rest]: Look): Partial<AvatarConfig> => ({
  body,
  eyes,
  accessoryColor,
  accessory,
  ...rest,
});

const PERFORMANCES = { success: 0, waiting: 2, love: 5, inspect: 6, error: 4, random: 3 } as const;

export default async function readmePictures(): Promise<Pages> {
  const items = CAST.map((look, i) => ({ id: String(i), config: configOf(look) }));
  const pages: Pages = {
    'images/cast.png': (await renderSpriteSheet(items, { columns: 7, cellSize: 240, padding: 2 })).png,
  };
  for (const [action, member] of Object.entries(PERFORMANCES)) {
    const config = { ...configOf(CAST[member]), expression: 'idle' } as const;
    const actions = [action as keyof typeof PERFORMANCES];
    pages[`images/action-${action}.gif`] = (await renderAnimation(config, { actions })).data;
  }
  return pages;
}
