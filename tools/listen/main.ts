import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BANK } from '../../assets/sounds/index.ts';
import { checkSounds } from '../../src/audio/check.ts';
import { ContentError } from '../../src/content/problems.ts';
import type { SoundBank } from '../../src/content/sounds.ts';
import { bake } from '../bake/bake.ts';
import { launchChromium } from '../chromium.ts';
import { runCommand, soundManifest } from '../command.ts';
import { ROOT } from '../paths.ts';
import { measure, type Take } from './measure.ts';
import { renderOffline } from './offline.ts';
import { recordScene, SCENES, type SceneName } from './scenes.ts';
import { SHELVES, type Shelf, solo } from './solos.ts';
import { wavOf } from './wav.ts';

const FOLDER = '.cache/listen';
const COLUMNS = { peak: 'peak dB', loudness: 'LUFS', loudest: 'loudest', phoneLoss: 'on phone', treble: '>6 kHz' };
const NAME_WIDTH = 18;
const COLUMN_WIDTH = 10;
const USAGE = `Usage: npm run listen -- [NAME]...
  A scene: ${Object.keys(SCENES).join(', ')} (all of them by default)
  A shelf: ${SHELVES.join(', ')}
  Or one thing from a shelf, such as parry, surf, meadow or triumph`;

const bank: SoundBank = BANK;
const isScene = (name: string): name is SceneName => Object.hasOwn(SCENES, name);

function solosNamed(name: string): [Shelf, string][] {
  const found = SHELVES.flatMap((shelf) =>
    Object.keys(bank[shelf]).flatMap((each): [Shelf, string][] =>
      name === shelf || name === each ? [[shelf, each]] : [],
    ),
  );
  if (found.length === 0) throw new Error(`There is nothing called "${name}".\n${USAGE}`);
  return found;
}

function report(name: string, take: Take, remark: string): void {
  const measures = measure(take);
  writeFileSync(join(ROOT, FOLDER, `${name}.wav`), wavOf(take));
  const shown = { ...measures, phoneLoss: -measures.phoneLoss };
  const figures = Object.keys(COLUMNS).map((key) =>
    shown[key as keyof typeof COLUMNS].toFixed(1).padStart(COLUMN_WIDTH),
  );
  console.log(`${name.padEnd(NAME_WIDTH)}${figures.join('')}  ${remark}`);
}

async function listenToScenes(names: SceneName[]): Promise<void> {
  const manifest = soundManifest(await bake({ models: false }));
  const browser = await launchChromium();
  try {
    for (const name of names) {
      const tape = await recordScene(manifest, name);
      report(name, await renderOffline(browser, tape), `${tape.reactions} reactions; ${tape.themes.join(', ')}`);
    }
  } finally {
    await browser.close();
  }
}

await runCommand(async () => {
  const problems = checkSounds(bank);
  if (problems.length > 0) throw new ContentError(problems);
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
  const solos = names.filter((name) => !isScene(name)).flatMap(solosNamed);
  mkdirSync(join(ROOT, FOLDER), { recursive: true });
  console.log(
    ' '.repeat(NAME_WIDTH) +
      Object.values(COLUMNS)
        .map((title) => title.padStart(COLUMN_WIDTH))
        .join(''),
  );
  for (const [shelf, name] of solos) {
    if (shelf === 'effects') report(name, solo(shelf, name), `aims at ${bank.effects[name].loudness}`);
    else report(`${shelf.slice(0, -1)}-${name}`, solo(shelf, name), '');
  }
  if (names.some(isScene)) await listenToScenes(names.filter(isScene));
  console.log(`The WAV files are in ${FOLDER}.`);
});
