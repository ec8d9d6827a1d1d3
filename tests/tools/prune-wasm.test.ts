import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pruneWasm } from '../../tools/vite/prune-wasm.ts';
import { UNUSED_RAPIER } from '../../tools/vite/rapier-wasm.ts';

const whole = readFileSync('node_modules/@dimforge/rapier3d-compat/dist/rapier_wasm3d_bg.wasm');

test('Rapier without its unused parts is valid, a sixth smaller, and traps only in those', () => {
  const pruned = pruneWasm(whole, UNUSED_RAPIER);
  expect(pruned.length).toBeLessThan((whole.length * 5) / 6);
  const module = new WebAssembly.Module(pruned);
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => () => 0 }) });
  const { exports } = new WebAssembly.Instance(module, imports);
  expect(exports.rawvector_x(exports.rawvector_new(3, 0, 0))).toBe(3);
  expect(() => exports.rawshape_trimesh()).toThrow('unreachable');
});
