import { minifySync } from 'rolldown/utils';

/** A second minifier after esbuild's: it takes 1 KB more off the gzipped element, which has a limit. */
export const squeeze = (code: string, module: boolean): string =>
  minifySync('bundle.js', code, { module, compress: { target: 'es2022' } }).code;
