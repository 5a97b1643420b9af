import type { AvatarConfig } from '../../catalog/config/config.ts';
import { identity } from '../../catalog/recipes/identity.ts';
import { html, icon } from '../html.ts';
import { same } from './design.ts';
import { button, ICONS } from './icons.ts';
import { say } from './notices.ts';
import { design, editConfig, watch } from './store.ts';

type Names = (keyof AvatarConfig)[];

const LOCKS: Record<string, Names> = {
  Colours: ['body', 'eyes', 'accessoryColor'],
  Accessory: ['accessory', 'antenna'],
  Eyes: ['eyeShape', 'eyeSize', 'spacing'],
  Head: ['headRoundness', 'shapeSeed'],
};

export const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Takes each unlocked group from a random identity. */
function shuffler(): HTMLElement {
  const locks = Object.entries(LOCKS).map(([label, names]) => ({
    label,
    names,
    input: html('input', { type: 'checkbox', 'aria-label': `Lock ${label.toLowerCase()}` }),
  }));
  const shuffle = (): void => {
    const fresh = identity(randomNumber());
    const unlocked = locks.flatMap(({ names, input }) => (input.checked ? [] : names));
    if (!unlocked.length) say('Everything is locked. Unlock something to shuffle it.');
    editConfig(Object.fromEntries(unlocked.map((name) => [name, fresh[name]])));
  };
  const chips = locks.map(({ label, input }) =>
    html(
      'label',
      { class: 'option lock', title: 'Keep when shuffling' },
      input,
      icon(ICONS.unlocked),
      icon(ICONS.locked),
      label,
    ),
  );
  const group = html('div', { class: 'locks', role: 'group', 'aria-label': 'Keep when shuffling' }, ...chips);
  return html('div', { class: 'shuffler' }, button('Shuffle', shuffle, 'dice', 'primary'), group);
}

/** Shows a seed's identity as it is typed. Only the config reaches the design, so the seed is in no link or file. */
function seedBox(): HTMLElement {
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  const input = html('input', { id: 'seed', placeholder: 'An opaque ID, such as user-42', ...plain });
  let shown: AvatarConfig | undefined;
  input.addEventListener('input', () => {
    const seed = input.value.trim();
    shown = seed ? identity(seed) : undefined;
    if (shown) editConfig(shown, input);
  });
  watch(() => {
    if (!shown || same(shown, design().config)) return;
    shown = undefined;
    input.value = '';
  });
  return html('div', { class: 'seed' }, html('label', { for: 'seed' }, 'Seed'), input);
}

export const startingPoints = (): HTMLElement =>
  html('section', { class: 'start', 'aria-label': 'Starting points' }, shuffler(), seedBox());
