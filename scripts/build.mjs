import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, 'dist'));

/** `import text from './file?raw'` embeds a file that runs elsewhere: in a sandbox or a browser. */
const rawImports = {
  name: 'raw',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

await rm(outdir, { recursive: true, force: true });
await mkdir(outdir, { recursive: true });
await build({
  absWorkingDir: root,
  entryPoints: Object.fromEntries(
    Object.entries({ cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' }).filter(
      ([, f]) => existsSync(join(root, f)),
    ),
  ),
  outdir,
  chunkNames: 'chunk-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // jsonc-parser's CommonJS entry hides its requires from bundlers.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  minify: true,
  // The Actions packages tell errors apart by class name.
  keepNames: true,
  banner: { js: "import{createRequire as __require}from'node:module';const require=__require(import.meta.url);" },
  plugins: [rawImports],
  logLevel: 'warning',
  // Biscuit's manifest has a malformed `sideEffects`.
  logOverride: { 'package.json': 'silent' },
});

const wasmFiles = JSON.parse(await readFile(join(root, 'src/core/wasm-files.json'), 'utf8'));
for (const file of Object.values(wasmFiles)) {
  await copyFile(join(root, 'node_modules', file), join(outdir, basename(file)));
}
