import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freshSeed, freshSeeds } from './measure.ts';
import { printAlone, printHeading, printRow, threeDigits } from './report.ts';
import { DIST } from './servers.ts';

function run(args: string[], input?: string): number {
  execFileSync(process.execPath, [join(DIST, 'cli.cjs'), ...args], { input, stdio: 'pipe' });
  return 0;
}

export async function commandLine(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'avatar-studio-bench-'));
  const out = (): string[] => ['--out', join(folder, freshSeed())];
  await printAlone('The command line, from start to exit', {
    '`config codex`': () => run(['config', 'codex']),
    '`call create_avatar`, png': () =>
      run(['call', 'create_avatar', JSON.stringify({ seed: freshSeed(), format: 'png' }), ...out()]),
  });
  printHeading('`avatar-studio identities`, 128 px PNGs, one run each', 'IDs', 'Seconds', 'Pictures a second');
  for (const count of [10_000, 100_000]) {
    const list = freshSeeds(count).join('\n');
    const start = performance.now();
    run(['identities', '-', ...out()], list);
    const seconds = (performance.now() - start) / 1000;
    printRow(count.toLocaleString('en'), threeDigits(seconds), threeDigits(count / seconds));
  }
  rmSync(folder, { recursive: true });
}
