import type { Browser } from '@playwright/test';
import { createServer } from 'vite';
import { ROOT } from '../paths.ts';
import type { Take } from './measure.ts';
import type { Tape } from './scenes.ts';

const PAGE = '/tools/listen/page.ts';

/** Renders a tape in the browser. A worklet needs a secure page, which loopback is and a blank one is not. */
export async function renderOffline(browser: Browser, { frames }: Tape): Promise<Take> {
  const server = await createServer({
    configFile: false,
    root: ROOT,
    cacheDir: '.cache/listen/vite',
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  const page = await browser.newPage();
  try {
    await server.listen();
    await page.goto(new URL(PAGE, server.resolvedUrls?.local[0]).href);
    const url: string = await page.evaluate(
      `import('${PAGE}').then((page) => page.renderFrames(${JSON.stringify(frames)}))`,
    );
    const samples = new Float32Array(new Uint8Array(Buffer.from(url.split(',')[1], 'base64')).buffer);
    return [samples.subarray(0, samples.length / 2), samples.subarray(samples.length / 2)];
  } finally {
    await page.close();
    await server.close();
  }
}
