import { html, icon } from '../html.ts';
import { ICONS, type IconName } from './icons.ts';
import { refresh } from './store.ts';

export interface Tabs {
  element: HTMLElement;
  open(name: string): void;
}

export function createTabs(contents: Partial<Record<IconName, HTMLElement[]>>): Tabs {
  const names = Object.keys(contents) as IconName[];
  const tabs = names.map((name) => {
    const attributes = { type: 'button', role: 'tab', id: `tab-${name}`, 'aria-controls': `panel-${name}` };
    return html('button', { ...attributes, onclick: () => open(name) }, icon(ICONS[name]), name);
  });
  const panels = names.map((name) =>
    html('div', { role: 'tabpanel', id: `panel-${name}`, 'aria-labelledby': `tab-${name}` }, ...(contents[name] ?? [])),
  );

  function select(chosen: string): void {
    names.forEach((name, i) => {
      tabs[i].ariaSelected = String(name === chosen);
      tabs[i].tabIndex = name === chosen ? 0 : -1;
      panels[i].hidden = name !== chosen;
    });
    refresh();
  }

  function open(name: string): void {
    select(name);
    tabs[names.indexOf(name as IconName)].focus({ preventScroll: true });
    // On a phone the page scrolls, not the panel, so a new panel would open part of the way down.
    if (getComputedStyle(list).position === 'sticky') element.scrollIntoView({ block: 'start' });
  }

  const onkeydown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    open(names.at(to) as string);
  };
  const list = html('div', { role: 'tablist', 'aria-label': 'Settings', onkeydown }, ...tabs);
  const element = html('section', { class: 'editor card', 'aria-label': 'Editor' }, list, ...panels);
  select(names[0]);
  return { element, open };
}
