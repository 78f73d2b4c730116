import { readFile } from 'node:fs/promises';
// The package's own entry imports WASM as a module, which Node 20 cannot, and its `exports` hide this file.
import * as bindings from '../../node_modules/@biscuit-auth/biscuit-wasm/module/biscuit_bg.js';
import { once } from '../core/collections.ts';
import { wasmPath } from '../core/wasm.ts';

export type BiscuitLibrary = typeof bindings;

export const loadBiscuit = once(instantiate);

/** Leaves out the module's start function, which only sets up logging and prints a line to stdout. */
async function instantiate(): Promise<BiscuitLibrary> {
  const { instance } = await WebAssembly.instantiate(await readFile(wasmPath('biscuit')), {
    './biscuit_bg.js': bindings,
    './snippets/biscuit-auth-4a94c16b4e5134af/inline0.js': { performance_now: () => performance.now() },
  });
  bindings.__wbg_set_wasm(instance.exports);
  return bindings;
}
