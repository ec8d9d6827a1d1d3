import { cpus, loadavg } from 'node:os';
import type { Level } from '../../src/content/level.ts';
import { loadContent, loadLevel } from '../../src/content/load.ts';
import { runBake } from '../bake/run.ts';
import { bakedResources } from '../bake/store.ts';
import { launchChromium } from '../chromium.ts';
import { soundManifest } from '../command.ts';
import { SITE_FOLDER, serveBuild } from '../site.ts';
import { wholeGameMegabytes } from '../vite/offline/size.ts';
import { crowdRows, islandRows } from './browser.ts';
import { inspectorRows } from './inspector.ts';
import { loadRows } from './load.ts';
import { menuRows } from './menus.ts';
import { placeRows } from './places.ts';
import { scaleRows } from './scale.ts';
import { sceneRows } from './scenes.ts';
import { simulationRows } from './simulation.ts';
import { startRows } from './start.ts';
import { formatRow, HEADER, type Row } from './table.ts';

const IN_A_BROWSER = ['load', 'island', 'crowd', 'places', 'menus', 'scenes', 'inspector'];
const PARTS = ['simulation', ...IN_A_BROWSER, 'scale', 'start'];

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". There are: ${PARTS.join(', ')}.`);
  process.exit(1);
}

async function print(rows: AsyncIterable<Row>): Promise<void> {
  for await (const row of rows) console.log(formatRow(row));
}

const manifest = soundManifest(await runBake());
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}\n\n${HEADER}`,
);

if (parts.includes('simulation')) await print(simulationRows(manifest));
if (IN_A_BROWSER.some((part) => parts.includes(part))) {
  const site = await serveBuild();
  const browser = await launchChromium();
  try {
    const resources = bakedResources(manifest.files);
    const load = (level: string): Promise<Level> => loadLevel(resources, level, 'The benchmark');
    const island = await load('island');
    const whole = { measure: 'The whole game, gzip', value: wholeGameMegabytes(SITE_FOLDER), target: 6.5, unit: 'MB' };
    if (parts.includes('load')) console.log(formatRow(whole));
    if (parts.includes('load')) await print(loadRows(site.address));
    if (parts.includes('island')) await print(islandRows(browser, site.address, island));
    if (parts.includes('crowd')) await print(crowdRows(browser, site.address));
    if (parts.includes('places')) await print(placeRows(browser, site.address, load));
    if (parts.includes('menus')) await print(menuRows(browser, site.address, await loadContent(resources)));
    if (parts.includes('scenes')) await print(sceneRows(browser, site.address, resources.names('levels')));
    if (parts.includes('inspector')) await print(inspectorRows(browser, site.address, island));
  } finally {
    await browser.close();
    await site.close();
  }
}
if (parts.includes('scale')) await print(scaleRows(manifest));
if (parts.includes('start')) await print(startRows());
