import { fill, html } from '../html.ts';
import { button } from './icons.ts';

const TOAST_MS = 3000;

export const notice: HTMLElement = html('div', { class: 'notice', role: 'alert' });
export const toast: HTMLElement = html('div', { class: 'toast', role: 'status' });

let timer = 0;

/** Stays until it is dismissed or replaced. Empty text removes it. */
export function showNotice(text: string): void {
  const dismiss = (): void => {
    fill(notice);
    document.querySelector('main')?.focus({ preventScroll: true });
  };
  fill(notice, text && html('p', {}, text), text && button('Dismiss', dismiss, 'close', 'bare'));
}

/** Shown briefly, and read out. */
export function say(text: string): void {
  fill(toast, html('p', {}, text));
  clearTimeout(timer);
  timer = setTimeout(() => fill(toast), TOAST_MS);
}

/** A page on plain HTTP, or in a frame, may not have the clipboard. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied the ${what}`);
  } catch {
    say(`The browser refused the clipboard. Select the ${what} and copy it yourself.`);
  }
}
