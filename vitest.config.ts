import { defineConfig } from 'vitest/config';
import { gameIconsPlugin } from './tools/vite/game-icons.ts';

export default defineConfig({
  plugins: [gameIconsPlugin()],
  cacheDir: '.cache/vitest',
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    exclude: ['tests/browser/**'],
    globalSetup: 'tests/support/bake-first.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
