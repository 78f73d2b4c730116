import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import wasmFiles from './wasm-files.json' with { type: 'json' };

/** The build copies these files beside the bundle; run from source, they are in their packages. */
export function wasmPath(name: keyof typeof wasmFiles): string {
  const file = wasmFiles[name];
  const relative = import.meta.url.endsWith('.ts') ? `../../node_modules/${file}` : basename(file);
  return fileURLToPath(new URL(relative, import.meta.url));
}
