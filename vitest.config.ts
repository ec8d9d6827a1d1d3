import { defineConfig } from 'vitest/config';
import { gameIconsPlugin } from './tools/vite/game-icons.ts';

export default defineConfig({
  plugins: [gameIconsPlugin()],
  cacheDir: '.cache/vitest',
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    exclude: ['tests/browser/**'],
    globalSetup: 'tests/support/bake-first.ts',
    // Each test makes its own game, so files can share their modules: loading them again took half of the time.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
