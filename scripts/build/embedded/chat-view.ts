import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** The chat view as one page, with its script and styles inline. */
export default async function chatView(): Promise<string> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { outputFiles } = await build({
    entryPoints: ['web/view/main.ts', 'web/view/view.css'],
    define: { VERSION: JSON.stringify(version) },
    bundle: true,
    minify: true,
    target: 'es2022',
    outdir: 'unwritten',
    write: false,
  });
  const [script, styles] = outputFiles.map(({ text }) => text.trim());
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>Avatar Studio</title><style>${styles}</style><main></main><script>${script}</script></html>`;
}
