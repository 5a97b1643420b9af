import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { bundle, COMMONJS, FOR_NODE, substitute } from './bundle.ts';
import { buildCodecs, codecsApart } from './wasm.ts';

/** Minified CommonJS, because Node starts it soonest. */
const PROGRAM: BuildOptions = {
  ...FOR_NODE,
  ...COMMONJS,
  minify: true,
  define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
};

/** The footer tells package linters that this is CommonJS, though its guides quote `import` lines. */
const COMMAND: BuildOptions = {
  ...PROGRAM,
  banner: { js: '#!/usr/bin/env node' },
  footer: { js: 'module.exports = {};' },
};

/** `wasm` is slower, and is for hosts whose Node refuses a native addon. */
const RASTERIZERS = { addon: [], wasm: [substitute({ 'studio/node/rasterizer.ts': 'studio/wasm/rasterizer.ts' })] };

/** `worker.cjs` and the codecs that it loads. The server uses the worker that is in its own folder. */
export const buildWorker = (folder: string, rasterizer: keyof typeof RASTERIZERS): Promise<string[]>[] => [
  bundle('mcp/pool/worker.ts', join(folder, 'worker.cjs'), {
    ...PROGRAM,
    plugins: [codecsApart('cjs'), ...RASTERIZERS[rasterizer]],
  }),
  ...buildCodecs(folder, 'cjs'),
];

const WITHOUT_AJV = substitute({
  'node_modules/@modelcontextprotocol/sdk/dist/esm/validation/ajv-provider.js': 'mcp/protocol/no-validator.ts',
});

export const buildCommands = (folder: string): Promise<string[]>[] => [
  bundle('mcp/server.ts', join(folder, 'server.cjs'), { ...COMMAND, plugins: [WITHOUT_AJV] }),
  bundle('cli/main.ts', join(folder, 'cli.cjs'), COMMAND),
];
