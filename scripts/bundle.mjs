import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** `import text from './file?raw'` embeds a file that runs elsewhere: in a sandbox or a browser. */
const rawImports = {
  name: 'raw',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

export function bundle(entryPoints, outdir, options = {}) {
  return build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Their CommonJS entries do not bundle: one hides its requires, and `import()` of the other has no named exports.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js', yaml: './node_modules/yaml/browser/index.js' },
    minify: true,
    // The Actions packages tell errors apart by class name.
    keepNames: true,
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    plugins: [rawImports],
    logLevel: 'warning',
    // Biscuit's manifest has a malformed `sideEffects`.
    logOverride: { 'package.json': 'silent' },
    ...options,
  });
}
