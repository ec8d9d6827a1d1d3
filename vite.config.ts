import { defineConfig } from 'vite';
import { bakePlugin } from './tools/bake/plugin.ts';
import { fontSubsetsPlugin } from './tools/vite/font-subsets.ts';
import { gameIconsPlugin } from './tools/vite/game-icons.ts';
import { leanShadersPlugin } from './tools/vite/lean-shaders.ts';
import { phoneLinkPlugin } from './tools/vite/phone-link.ts';
import { rapierWasmPlugin } from './tools/vite/rapier-wasm.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  cacheDir: '.cache/vite',
  clearScreen: false,
  plugins: [
    bakePlugin(),
    rapierWasmPlugin(),
    gameIconsPlugin(),
    fontSubsetsPlugin(),
    leanShadersPlugin(),
    phoneLinkPlugin(),
  ],
  // The scan for dependencies does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { target: 'es2022', chunkSizeWarningLimit: 2400, assetsInlineLimit: 0 },
});
