import { type Child, html } from '../../html.ts';
import { watch } from '../store.ts';
import { titled } from '../wording.ts';
import { type Control, caption, hintId, row } from './control.ts';

/** A real radio button under `content`, so a group is one tab stop and the arrow keys move in it. */
export function radio(
  control: Pick<Control, 'name' | 'get' | 'set'>,
  value: unknown,
  ...content: Child[]
): HTMLElement {
  const input = html('input', { type: 'radio', name: control.name, value: String(value) });
  input.addEventListener('change', () => control.set(value));
  watch(() => {
    input.checked = control.get() === value;
  });
  return html('label', { class: 'option' }, input, ...content);
}

export function radioGroup(control: Control, look: string, ...options: Child[]): HTMLElement {
  const names = { 'aria-labelledby': `${control.name}-label`, 'aria-describedby': hintId(control) };
  return html('div', { class: look, role: 'radiogroup', ...names }, ...options);
}

/** A row of words. */
export function segmentedControl(control: Control, text: (value: string) => string = titled): HTMLElement {
  const options = control.field.enum?.map((value) => radio(control, value, html('span', {}, text(value)))) ?? [];
  return row(control.hint ? '' : 'inline', caption(control, 'span'), radioGroup(control, 'segments', ...options));
}

export function selectControl(control: Control): HTMLElement {
  const options = control.field.enum?.map((value) => html('option', { value }, titled(value))) ?? [];
  const select = html('select', { id: control.name }, ...options);
  select.addEventListener('change', () => control.set(select.value));
  watch(() => {
    select.value = String(control.get());
  });
  return row('inline', caption(control), html('span', { class: 'select' }, select));
}

export function switchControl(control: Control): HTMLElement {
  const input = html('input', {
    type: 'checkbox',
    role: 'switch',
    id: control.name,
    'aria-describedby': hintId(control),
  });
  input.addEventListener('change', () => control.set(input.checked));
  watch(() => {
    input.checked = control.get() === true;
  });
  return row('inline', caption(control), input);
}
