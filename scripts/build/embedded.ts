import type { Plugin } from 'esbuild';

/** `import value from 'embedded:name'` gives, as JSON, what `embedded/name.ts`'s default function returns. */
export const embedded: Plugin = {
  name: 'embedded',
  setup(build) {
    build.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'embedded' }));
    build.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => {
      const { default: make } = await import(new URL(`embedded/${path}.ts`, import.meta.url).href);
      return { contents: JSON.stringify(await make()), loader: 'json' };
    });
  },
};
