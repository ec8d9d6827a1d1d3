import type { Plugin } from 'vite';
import { pruneWasm } from './prune-wasm.ts';

const INLINE_WASM = /[\w$]+\.toByteArray\("(AGFzbQ[^"]+)"\)\.buffer/;

/** Rapier frees each query's wrappers itself. Registering them with the collector as well was a tenth of all garbage. */
const NO_FINALISERS = 'const FinalizationRegistry = undefined;';

/** The parts of Rapier that a build leaves out, by the names of their exports. A game that calls one must take it off this list. */
export const UNUSED_RAPIER = new RegExp(
  [
    '^raw(deserializedworld|dynamicraycastvehicle|pidcontroller)',
    '^raw(genericjoint|softbodybuilder|softbodytear|vhacd)',
    // A world makes one of each of these, and then leaves them be.
    '^raw(serializationpipeline|debugrenderpipeline|softbodyset|impulsejointset|multibodyjointset)_(?!new)',
    '^rawshape_(trimesh|voxel|convexDecomposition|polyline)',
    '^rawcolliderset_(createDeformable|co\\w*Voxel)',
  ].join('|'),
);

/** Ships Rapier's WebAssembly as a file instead of base64, without what the game never calls. It compiles while it downloads. */
export function rapierWasmPlugin(): Plugin {
  return {
    name: 'rapier-wasm-file',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('rapier3d-compat/dist/rapier.mjs')) return undefined;
      const base64 = INLINE_WASM.exec(code)?.[1];
      if (!base64) this.error("Rapier's inline WebAssembly was not found: has its version changed?");
      const source = pruneWasm(Buffer.from(base64, 'base64'), UNUSED_RAPIER);
      const file = this.emitFile({ type: 'asset', name: 'rapier.wasm', source });
      const loading = code.replace(INLINE_WASM, `import.meta.ROLLUP_FILE_URL_${file}`);
      return { code: NO_FINALISERS + loading, map: null };
    },
  };
}
