import { type LaunchOptions, readLaunchOptions } from './limits.ts';
import { RenderPool } from './pool/pool.ts';

function readOptionsOrExit(): LaunchOptions {
  try {
    return readLaunchOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`avatar-studio-mcp: ${(error as Error).message}`);
    return process.exit(2);
  }
}

const options = readOptionsOrExit();
// The first worker starts before the protocol code loads, so that the two load side by side.
const pool = new RenderPool(options.limits);
import('./protocol/serve.ts')
  .then(({ serve }) => serve(process.stdin, process.stdout, pool, options))
  .then(() => process.exit(0));
