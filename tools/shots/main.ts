import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { findChromium, SOFTWARE_GL_ARGS } from '../chromium.ts';
import { ROOT } from '../paths.ts';
import { serveBuild } from '../site.ts';
import { Director } from './director.ts';
import { SCENES } from './scenes.ts';

const FOLDER = join(ROOT, 'docs/pictures');
const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`There is no picture "${unknown}". There are: ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}

mkdirSync(FOLDER, { recursive: true });
const site = await serveBuild();
const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_GL_ARGS });
try {
  for (const name of names) {
    const { options, device, play } = SCENES[name];
    const page = await browser.newPage(DEVICES[device]);
    page.setDefaultTimeout(300_000);
    await page.goto(`${site.address}?${options}&seed=1&manual`);
    await page.waitForFunction('window.game');
    await play(new Director(page));
    await page.evaluate('game.draw()');
    const file = join(FOLDER, `${name}.webp`);
    await sharp(await page.screenshot({ animations: 'disabled' }))
      .webp({ quality: 86 })
      .toFile(file);
    console.log(file);
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
