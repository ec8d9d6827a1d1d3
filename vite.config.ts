import { defineConfig } from 'vite';
import { bakePlugin } from './tools/bake/plugin.ts';
import { fontSubsetsPlugin } from './tools/vite/font-subsets.ts';
import { gameIconsPlugin } from './tools/vite/game-icons.ts';
import { leanShadersPlugin } from './tools/vite/lean-shaders.ts';
import { licencePlugins } from './tools/vite/licences.ts';
import { iconsPlugin } from './tools/vite/offline/icons.ts';
import { offlinePlugins } from './tools/vite/offline/index.ts';
import { phoneLinkPlugin } from './tools/vite/phone-link.ts';
import { rapierWasmPlugin } from './tools/vite/rapier-wasm.ts';
import { splitStringsPlugin } from './tools/vite/split-strings.ts';

const licences = licencePlugins();

export default defineConfig(({ command }) => ({
  base: './',
  appType: 'mpa',
  cacheDir: '.cache/vite',
  clearScreen: false,
  plugins: [
    bakePlugin(),
    rapierWasmPlugin(),
    gameIconsPlugin(),
    fontSubsetsPlugin(),
    splitStringsPlugin(),
    leanShadersPlugin(),
    phoneLinkPlugin(),
    iconsPlugin(),
    licences.inPage,
    command === 'build' && offlinePlugins(),
  ],
  worker: { plugins: () => [licences.inWorker] },
  // The scan for dependencies does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 2400,
    assetsInlineLimit: 0,
    // Compressing saves 2% of the script, but moves each function that has one caller into that caller. There every
    // call makes it anew, which doubles a frame's garbage.
    rolldownOptions: { output: { minify: { compress: false } } },
  },
}));
