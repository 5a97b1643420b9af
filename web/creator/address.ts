import { DEFAULT_DESIGN, type Design } from './design.ts';
import { isUnreadable, type OpenedLink, readLink, writeLink } from './link.ts';
import { showNotice } from './notices.ts';
import { design, edit, inGesture, start, watch } from './store.ts';
import { WORDING } from './wording.ts';

/** Browsers limit how often the address may change, so during a drag it waits for a pause this long. */
const PAUSE_MS = 300;

export const shareLink = (): string => new URL(writeLink(design()), location.href).href;

function damage(opened: OpenedLink): string {
  const { lost, foreign } = opened;
  if (isUnreadable(opened)) return 'This link holds no design that this page can read.';
  const names = lost.map((name) => WORDING[name].label).join(', ');
  const sentences = [
    foreign && 'This link has parts that this page does not know, perhaps from a newer version.',
    names && `This link is damaged or cut off. These are back to their defaults: ${names}.`,
  ].filter(Boolean);
  return sentences.length ? `${sentences.join(' ')} The rest is open.` : '';
}

/** A link's design. What could not be read is put in the page's notice. */
export function openLink(fragment: string): Design {
  const opened = fragment ? readLink(fragment) : undefined;
  showNotice(opened ? damage(opened) : '');
  return opened?.design ?? DEFAULT_DESIGN;
}

/** Opens the address's design, and keeps the address up to date. A damaged link stays as it came until an edit. */
export function followAddress(): void {
  let written = openLink(location.hash);
  let timer = 0;
  start(written);
  const write = (): void => {
    if (written === design()) return;
    written = design();
    history.replaceState(null, '', shareLink());
  };
  watch(() => {
    clearTimeout(timer);
    if (inGesture()) timer = setTimeout(write, PAUSE_MS);
    else write();
  });
  addEventListener('hashchange', () => {
    written = openLink(location.hash);
    edit(written);
  });
}
