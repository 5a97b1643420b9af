import { context } from 'esbuild';
import { SITE, SITE_OPTIONS } from './build/site.ts';

const HOST = '127.0.0.1';

// Rebuilt in memory, so that site/ stays the finished build. The page reloads itself, and its address keeps the design.
const builder = await context({
  ...SITE_OPTIONS,
  write: false,
  sourcemap: 'inline',
  logLevel: 'warning',
  banner: { js: "new EventSource('/esbuild').addEventListener('change', () => location.reload());" },
});
await builder.watch();
const { port } = await builder.serve({ host: HOST, servedir: SITE });
console.log(`The creator is at http://${HOST}:${port}/`);
