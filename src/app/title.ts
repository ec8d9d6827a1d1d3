import { HOME_LEVEL } from '../content/quests/conditions.ts';
import { readSave } from '../save/file.ts';
import type { Saver } from '../save/saver.ts';
import type { SaveStore } from '../save/store.ts';
import { type Progress, progressSchema } from '../sim/progress.ts';
import type { TitleHost } from '../ui/title/host.ts';
import type { Cover } from './cover.ts';
import type { Loader } from './loader.ts';
import type { SettingsStore } from './settings.ts';
import { offerWaysOn } from './ways-on.ts';

const PRACTICE_LEVEL = 'arena';

/** The game that the page is to play. */
export interface Beginning {
  level: string;
  seed: number;
  progress?: Progress;
  /** A throwaway game leaves saves alone. */
  isThrowaway: boolean;
}

interface TitleParts {
  root: HTMLElement;
  cover: Cover;
  loader: Loader;
  settings: SettingsStore;
  store: SaveStore;
  saver: Saver;
  /** For a game that has none yet. */
  seed: number;
}

/** Every level is open to it. */
export function throwaway(level: string, seed: number): Beginning {
  return { level, seed, progress: progressSchema.parse({ quests: { gatesOpen: true } }), isThrowaway: true };
}

/** Shows the title until the player has chosen a game. */
export async function chooseAtTitle({
  root,
  cover,
  loader,
  settings,
  store,
  saver,
  seed,
}: TitleParts): Promise<Beginning> {
  const { mountTitle } = await import('../ui/title/index.tsx');
  return new Promise((resolve) => {
    const choose = (beginning: Beginning): void => {
      unmount();
      cover.standBack(false);
      resolve(beginning);
    };
    const fromSave = (text: string): Beginning => {
      const saved = readSave(text);
      // Or a save in a place that will not load could never be played again.
      cover.onFailure = () => offerWaysOn(cover, saver, saved);
      return { ...saved, level: loader.levelFor(saved.level), isThrowaway: false };
    };
    const host: TitleHost = {
      settings,
      read: () => store.read(),
      async resume() {
        // Another tab may have played on since the title was drawn.
        const { current } = await saver.claim();
        const beginning = fromSave(current?.text ?? '');
        saver.carryOn();
        choose(beginning);
      },
      begin: async () => choose({ level: HOME_LEVEL, seed, isThrowaway: false }),
      open: async (text) => choose(fromSave(text)),
      practise: () => choose(throwaway(PRACTICE_LEVEL, seed)),
      expect: (level) => loader.expect(loader.levelFor(level)),
    };
    cover.standBack(true);
    const unmount = mountTitle(host, root);
  });
}
