import { html } from '../html.ts';
import { shareLink } from './address.ts';
import { DEFAULT_DESIGN } from './design.ts';
import { button } from './icons.ts';
import { copy, say } from './notices.ts';
import { showPasteDialog } from './paste-dialog.ts';
import { stillPicture } from './pictures.ts';
import { canRedo, canUndo, edit, redo, undo, watch } from './store.ts';

/** `aria-disabled` and not `disabled`, which would drop the focus at the last step. */
function historyButton(text: 'Undo' | 'Redo', step: () => void, possible: () => boolean): HTMLElement {
  const element = button(text, step, text === 'Undo' ? 'undo' : 'redo', 'bare');
  watch(() => {
    element.ariaDisabled = String(!possible());
  });
  return element;
}

function reset(): void {
  edit(DEFAULT_DESIGN);
  say('Reset. Undo brings your design back.');
}

export const historyButtons = (): HTMLElement[] => [
  historyButton('Undo', undo, canUndo),
  historyButton('Redo', redo, canRedo),
  button('Reset', reset, 'reset', 'bare'),
];

export function themeButton(): HTMLElement {
  const { style } = document.documentElement;
  const swap = (): void => {
    const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = dark ? 'light' : 'dark';
  };
  return button('Switch light and dark', swap, 'theme', 'bare');
}

export const header = (openExport: () => void): HTMLElement =>
  html(
    'header',
    {},
    html('h1', {}, stillPicture(DEFAULT_DESIGN), 'Avatar Studio'),
    button('Paste', () => showPasteDialog(), 'paste', 'shrinks'),
    button('Copy link', () => copy(shareLink(), 'link'), 'link', 'shrinks'),
    button('Export', openExport, 'download', 'primary shrinks'),
  );
