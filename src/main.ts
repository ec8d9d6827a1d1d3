import { manifest, problems } from 'virtual:baked';
import { Cover } from './app/cover.ts';
import { Loader } from './app/loader.ts';
import { type Options, parseOptions } from './app/options.ts';
import { findPage } from './app/page.ts';
import { Session } from './app/session.ts';
import { defaultSettings, SettingsStore } from './app/settings.ts';
import { loadContent } from './content/load.ts';
import { allOrProblems, ContentError } from './content/problems.ts';
import type { ConsoleHost } from './debug/host.ts';
import { Controls } from './input/controls.ts';
import { attachDevices } from './input/devices.ts';
import { createStage } from './render/stage.ts';
import { createGame, type Game } from './sim/game.ts';

const cover = new Cover();
const loader = new Loader(manifest, cover);
cover.catchErrors();

if (problems.length > 0) cover.fail(new ContentError(problems), 'failure.content');
else {
  try {
    play(parseOptions(location.search, loader.levels)).catch((error) => cover.fail(error));
  } catch (error) {
    cover.fail(error, 'failure.address');
  }
}

async function play(options: Options): Promise<void> {
  const page = findPage();
  const debugging = options.debug === 'off' ? null : import('./debug/console.ts');
  const phone = matchMedia('(pointer: coarse)').matches;
  const settings = new SettingsStore(
    defaultSettings({ phone, prefersLessMotion: matchMedia('(prefers-reduced-motion: reduce)').matches }),
    options.quality ? { quality: options.quality } : {},
    () => localStorage,
  );
  // The downloads go on while the browser sets WebGL up.
  const loading = allOrProblems([loader.fetchLevel(options.level, 'The game'), loadContent(loader.resources)]);
  const stage = createStage(page.canvas, settings.values.quality, settings.values);
  const [level, content] = await loading;
  const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  const game = await createGame({ content, level, seed, buildId: manifest.buildId });

  const controls = new Controls(phone ? 'touch' : 'keyboard');
  attachDevices(controls, page.surface, page.stickZone);
  const session = new Session({ page, cover, loader, settings, controls, game, stage });
  await session.start({ manual: options.manual, inspecting: options.debug === 'inspector' });
  (await debugging)?.installConsole(consoleHost(game, session));
}

function consoleHost(game: Game, session: Session): ConsoleHost {
  return {
    game,
    camera: session.pilot.camera,
    manual: (on) => session.manual(on),
    step: (ticks) => session.step(ticks),
    draw: () => session.drawWhole(),
    travel: (level) => session.travel(level, 'The console'),
  };
}
