import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../mcp/test/support.ts';

test('`npm run dev` serves the creator on loopback, with live reload', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/dev.ts'], { cwd: ROOT });
  onTestFinished(() => child.kill());
  const [address] = String(await once(child.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const textAt = async (path) => (await fetch(new URL(path, address))).text();
  const [, script] = (await textAt('/')).match(/<script[^>]* src="([^"]+)"/);
  expect(await textAt(script)).toContain('location.reload()');
});
