import { createHash } from 'node:crypto';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { bundle, root } from './bundle.mjs';
import { noticesOf } from './notices.mjs';

const outdir = resolve(process.argv[2] ?? join(root, 'dist'));

await rm(outdir, { recursive: true, force: true });
const entryPoints = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' };
const { metafile } = await bundle(entryPoints, outdir, { metafile: true });

const wasmNames = JSON.parse(await readFile(join(root, 'src/core/wasm-files.json'), 'utf8'));
const wasmFiles = Object.values(wasmNames).map((file) => `node_modules/${file}`);
for (const file of wasmFiles) await copyFile(join(root, file), join(outdir, basename(file)));

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
await writeFile(join(outdir, 'THIRD-PARTY-NOTICES.txt'), noticesOf([...bundled, ...wasmFiles]));

// A chunk is named by its content, and the entries name their chunks.
const code = await Promise.all(Object.keys(entryPoints).map((name) => readFile(join(outdir, `${name}.js`))));
await writeFile(join(outdir, 'build-id'), `${createHash('sha256').update(Buffer.concat(code)).digest('hex')}\n`);

// The reusable workflow names its action as `$/dist`, because GitHub refuses a bare `$/` for the repository's root.
const definition = await readFile(join(root, 'action.yml'), 'utf8');
await writeFile(join(outdir, 'action.yml'), definition.replace(/^( +(?:main|post): )dist\//gm, '$1'));
