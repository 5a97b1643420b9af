import type { Presentation } from '../../catalog/config/presentation.ts';
import { identity } from '../../catalog/recipes/identity.ts';
import { type Child, html } from '../html.ts';
import { picture } from './pictures.ts';
import { design, watch } from './store.ts';

const NAME = 'Your avatar';

const NEIGHBOURS: [name: string, status: Presentation['status']][] = [
  ['Build bot', 'busy'],
  ['Docs bot', 'away'],
];

const SMALL_SIZES = [32, 24, 16];

const mine = (): HTMLElement => picture(design);

const example = (title: string, look: string, ...content: Child[]): HTMLElement =>
  html('article', { class: `example card ${look}` }, html('h3', {}, title), ...content);

function chat(): HTMLElement {
  const reply = (avatar: HTMLElement, text: string): HTMLElement =>
    html('div', { class: 'reply' }, avatar, html('p', {}, text));
  const happy = picture(() => ({ ...design(), config: { ...design().config, expression: 'happy' } }));
  return example(
    'Chat',
    'chat',
    html('p', { class: 'asked' }, 'Is the release ready?'),
    reply(mine(), 'Checking now…'),
    reply(happy, 'All green. Ship it!'),
  );
}

function profile(): HTMLElement {
  const card = example('Profile', 'profile', mine(), html('b', {}, NAME), html('small', {}, 'Here to help'));
  watch(() => card.style.setProperty('--tint', design().config.body));
  return card;
}

function members(): HTMLElement {
  const sizes = SMALL_SIZES.map((size) => {
    const avatar = mine();
    avatar.style.width = `${size}px`;
    return html('span', {}, avatar, html('small', {}, `${size} px`));
  });
  const others = NEIGHBOURS.map(([name, status]) => {
    const config = identity(name);
    return html(
      'li',
      {},
      picture(() => ({ config, presentation: { ...design().presentation, status } })),
      name,
    );
  });
  const list = html('ul', {}, html('li', { class: 'you' }, mine(), NAME), ...others);
  return example('Members', 'members', list, html('div', { class: 'sizes' }, ...sizes));
}

export const inContext = (): HTMLElement =>
  html('section', { class: 'context' }, html('h2', { class: 'unseen' }, 'In context'), chat(), profile(), members());
