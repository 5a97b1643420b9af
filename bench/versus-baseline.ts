import { join, resolve } from 'node:path';
import { ACTION_NAMES } from '../catalog/actions/index.ts';
import { freshSeed, race, type Work } from './measure.ts';
import { OURS, printHeading, printRace, RACE_COLUMNS } from './report.ts';
import { artifactBytes, start, startOurs } from './servers.ts';

const CALLS: Record<string, [tool: string, args: object]> = {
  SVG: ['create_avatar', {}],
  'PNG, 128 px': ['create_avatar', { format: 'png', size: 128 }],
  'PNG, 512 px': ['create_avatar', { format: 'png', size: 512 }],
  '`idle` GIF, 128 px': ['create_animation', {}],
  '`success` GIF, 128 px': ['create_animation', { actions: ['success'] }],
  'Sheet of the first 18 actions': ['create_animation', { format: 'sheet', actions: ACTION_NAMES.slice(0, 18) }],
};

/** Beside another built clone, which `BASELINE` names. */
export async function versusBaseline(): Promise<void> {
  const { BASELINE } = process.env;
  if (!BASELINE) return console.log('\nTo compare with another commit, set BASELINE to a built clone of it.');
  const servers = { [OURS]: await startOurs(), baseline: await start(join(resolve(BASELINE), 'dist/server.cjs')) };
  printHeading('Beside the baseline, through MCP', ...RACE_COLUMNS);
  for (const [title, [tool, args]] of Object.entries(CALLS)) {
    const works = Object.entries(servers).map(([name, server]): [string, Work] => [
      name,
      () => artifactBytes(server.call(tool, { seed: freshSeed(), ...args })),
    ]);
    printRace(title, await race(Object.fromEntries(works), { budget: 5400 }));
  }
  for (const server of Object.values(servers)) await server.close();
}
