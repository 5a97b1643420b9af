import { type Effort, type Figures, race, type Work } from './measure.ts';

export const OURS = 'ours';

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeading(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

export const threeDigits = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 5 });

const figureCells = ({ median, p99, bytes }: Figures): string[] => [
  threeDigits(median),
  threeDigits(p99),
  bytes ? Math.round(bytes).toLocaleString('en') : '',
];

const FIGURE_COLUMNS = ['Median ms', 'p99 ms', 'Bytes'];
export const RACE_COLUMNS = ['Work', 'Who', ...FIGURE_COLUMNS, 'Their time ÷ ours'];

export function printRace(title: string, results: Record<string, Figures>): void {
  for (const [name, figures] of Object.entries(results)) {
    const ours = name === OURS;
    printRow(
      ours ? title : '',
      name,
      ...figureCells(figures),
      ours ? '' : `${(figures.median / results[OURS].median).toFixed(2)}×`,
    );
  }
}

/** A table of work that no peer does, each row timed by itself. */
export async function printAlone(title: string, rows: Record<string, Work>, effort?: Effort): Promise<void> {
  printHeading(title, 'Work', ...FIGURE_COLUMNS);
  for (const [name, work] of Object.entries(rows)) printRow(name, ...figureCells((await race({ work }, effort)).work));
}
