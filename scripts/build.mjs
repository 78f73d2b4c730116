import { copyFile, readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { bundle, root } from './bundle.mjs';

const outdir = resolve(process.argv[2] ?? join(root, 'dist'));

await rm(outdir, { recursive: true, force: true });
await bundle({ cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' }, outdir);

const wasmFiles = JSON.parse(await readFile(join(root, 'src/core/wasm-files.json'), 'utf8'));
for (const file of Object.values(wasmFiles)) {
  await copyFile(join(root, 'node_modules', file), join(outdir, basename(file)));
}
