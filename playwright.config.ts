import { defineConfig } from '@playwright/test';
import { findChromium, SOFTWARE_GL_ARGS } from './tools/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/serve-build.ts',
  // Most pages leave their draws out, and then keep about one core busy.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  // A worker would answer in the place of a test's routes. The tests of offline play allow it.
  use: { serviceWorkers: 'block', launchOptions: { executablePath: findChromium(), args: SOFTWARE_GL_ARGS } },
});
