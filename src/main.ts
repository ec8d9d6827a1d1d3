import { manifest, problems } from 'virtual:baked';
import { Cover } from './app/cover.ts';
import { takeUpDevices } from './app/hands.ts';
import { consoleHost } from './app/hosts.ts';
import { followLanguage, speakAsTheCover } from './app/language.ts';
import { Loader } from './app/loader.ts';
import { serveOffline } from './app/offline.ts';
import { type Options, parseOptions } from './app/options.ts';
import { findPage } from './app/page.ts';
import { Session } from './app/session.ts';
import { browserSettings } from './app/settings.ts';
import { chooseAtTitle, throwaway } from './app/title.ts';
import { allOrProblems, ContentError } from './content/problems.ts';
import { HOME_LEVEL } from './content/quests/conditions.ts';
import { createStage } from './render/stage.ts';
import { Saver } from './save/saver.ts';
import { BrowserStore } from './save/store.ts';
import { createGame } from './sim/game.ts';

const cover = new Cover();
const loader = new Loader(manifest, cover);
cover.catchErrors();
serveOffline(cover);
const controls = takeUpDevices();
const live = import.meta.hot && import('./debug/workshop/live.ts').then(({ LiveData }) => new LiveData());

void speakAsTheCover().then(begin);

function begin(): void {
  try {
    if (problems.length > 0) cover.fail(new ContentError(problems), 'failure.content');
    else play(parseOptions(location.search, loader.levels)).catch((error) => cover.fail(error));
  } catch (error) {
    cover.fail(error, 'failure.address');
  }
}

async function play(options: Options): Promise<void> {
  const page = findPage();
  // It is not stored for offline play, and the game goes on without it.
  const debugging = options.debug === 'off' ? null : import('./debug/console.ts').catch(console.error);
  const settings = browserSettings(options.quality ? { quality: options.quality } : {});
  followLanguage(settings);
  const store = new BrowserStore();
  const saver = new Saver(store);
  const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  const loadingContent = loader.fetchContent();
  const choosing = options.level
    ? Promise.resolve(throwaway(options.level, seed))
    : chooseAtTitle({ root: page.interfaceRoot, cover, loader, settings, store, saver, seed });
  if (options.level) loader.expect(options.level);
  // The downloads go on while the browser sets WebGL up.
  const loading = allOrProblems([choosing.then(({ level }) => loader.fetchLevel(level, 'The game')), loadingContent]);
  const stage = createStage(page.canvas, settings.values.quality, settings.values);
  if ((options.level ?? HOME_LEVEL) === HOME_LEVEL) stage.rehearse();
  const [level, content] = await loading;
  const beginning = await choosing;
  // It may have been changed at the title.
  stage.setQuality(settings.values.quality);
  const game = await createGame({ ...beginning, content, level, buildId: manifest.buildId });

  const session = new Session({
    page,
    cover,
    loader,
    settings,
    controls,
    game,
    stage,
    store,
    saver: beginning.isThrowaway ? null : saver,
  });
  await session.start({ manual: options.manual, inspecting: options.debug === 'inspector' });
  (await live)?.feed(session.passages);
  (await debugging)?.installConsole(consoleHost(session));
}
