import type { Plugin } from 'vite';

const INLINE_WASM = /[\w$]+\.toByteArray\("AGFzbQ[^"]+"\)\.buffer/;

/** Ships Rapier's WebAssembly as a file instead of base64: a quarter smaller, and it compiles while it downloads. */
export function rapierWasmPlugin(): Plugin {
  return {
    name: 'rapier-wasm-file',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('rapier3d-compat/dist/rapier.mjs')) return undefined;
      if (!INLINE_WASM.test(code)) this.error("Rapier's inline WebAssembly was not found: has its version changed?");
      const header = 'import wasmFileUrl from "./rapier_wasm3d_bg.wasm?url";';
      return { code: header + code.replace(INLINE_WASM, 'wasmFileUrl'), map: null };
    },
  };
}
