import { pasteDialog, showPasteDialog } from './paste-dialog.ts';
import { endGesture, redo, undo } from './store.ts';

/** Where undo and paste are the browser's own. */
const inText = ({ target }: Event): boolean =>
  pasteDialog.open || (target instanceof HTMLInputElement && ['text', 'number'].includes(target.type));

/** The page's keys, and the events that end a gesture. */
export function listenToPage(): void {
  // A held arrow key moves a slider in many changes, which together are one gesture.
  let keyDown = false;
  addEventListener('keydown', (event) => {
    keyDown = event.key.startsWith('Arrow');
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || inText(event)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
  addEventListener('keyup', () => {
    if (keyDown) endGesture();
    keyDown = false;
  });
  addEventListener('change', () => keyDown || endGesture());
  addEventListener('focusout', endGesture);
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || inText(event)) return;
    event.preventDefault();
    showPasteDialog(text);
  });
}
