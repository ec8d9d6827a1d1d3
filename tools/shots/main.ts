import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { launchChromium } from '../chromium.ts';
import { ROOT } from '../paths.ts';
import { serveBuild } from '../site.ts';
import { Director } from './director.ts';
import type { Scene } from './scene.ts';
import { SCENES } from './scenes.ts';

const FOLDER = join(ROOT, 'docs/pictures');
const DEVICES = {
  wide: { viewport: { width: 1920, height: 1080 } },
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
};

const asked = process.argv.slice(2);
const names = Object.keys(SCENES).filter((name) => asked.length === 0 || asked.includes(name));
const unknown = asked.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`There is no picture "${unknown}". There are: ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}

mkdirSync(FOLDER, { recursive: true });
const site = await serveBuild();
const browser = await launchChromium();
let opened: { scene: Scene; page: Page } | null = null;

/** Loading a page costs more than drawing a picture, so a scene goes on from the last one if it can. */
async function pageFor(scene: Scene): Promise<Page> {
  if (opened?.scene.options === scene.options && opened.scene.device === scene.device) return opened.page;
  await opened?.page.close();
  const page = await browser.newPage({ ...DEVICES[scene.device], serviceWorkers: 'block' });
  opened = { scene, page };
  page.setDefaultTimeout(300_000);
  await page.goto(`${site.address}?${scene.options}&seed=1&manual`);
  await (scene.awaits ? page.waitForSelector(scene.awaits) : page.waitForFunction('window.game'));
  return page;
}

try {
  for (const name of names) {
    const page = await pageFor(SCENES[name]);
    await SCENES[name].play(new Director(page));
    await page.evaluate('window.game?.draw()');
    const { isTitleArt } = SCENES[name];
    const file = join(isTitleArt ? join(ROOT, 'assets/pictures') : FOLDER, `${name}.webp`);
    await sharp(
      await page.screenshot({ animations: 'disabled', style: isTitleArt ? '#interface { display: none }' : '' }),
    )
      .webp({ quality: isTitleArt ? 72 : 86 })
      .toFile(file);
    console.log(file);
  }
} finally {
  await browser.close();
  await site.close();
}
