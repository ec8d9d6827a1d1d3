import { defineConfig } from 'vite';
import { bakePlugin } from './tools/bake/plugin.ts';
import { phoneLinkPlugin } from './tools/vite/phone-link.ts';
import { rapierWasmPlugin } from './tools/vite/rapier-wasm.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  cacheDir: '.cache/vite',
  clearScreen: false,
  plugins: [bakePlugin(), rapierWasmPlugin(), phoneLinkPlugin()],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { target: 'es2022', chunkSizeWarningLimit: 1500, assetsInlineLimit: 0 },
});
