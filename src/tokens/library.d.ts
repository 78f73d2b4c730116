declare module '*/biscuit_bg.js' {
  export * from '@biscuit-auth/biscuit-wasm';
  export function __wbg_set_wasm(exports: unknown): void;
}

/** Node has this global, but its types come only with the DOM's. */
declare namespace WebAssembly {
  function instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: unknown } }>;
}
