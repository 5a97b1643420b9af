/** Generated files, by their path under `docs/`. */
export type Pages = Record<string, string | Uint8Array>;

export const GENERATED_NOTE = '<!-- Made by `npm run docs`; edits here are lost. -->';

export function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
