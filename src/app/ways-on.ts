import { HOME_LEVEL } from '../content/quests/conditions.ts';
import { writeSave } from '../save/file.ts';
import type { Saver } from '../save/saver.ts';
import type { SavedGame } from '../sim/game.ts';
import { download } from '../ui/saves/files.ts';
import type { Cover } from './cover.ts';

/** Adds to a failure's notice the ways on for a journey that a reload would only bring to the same failure. */
export function offerWaysOn(cover: Cover, saver: Saver, saved: SavedGame): void {
  const atHome = {
    ...saved,
    level: HOME_LEVEL,
    progress: { ...saved.progress, whereabouts: { ...saved.progress.whereabouts, place: null } },
  };
  let text: string;
  try {
    text = writeSave(saved);
  } catch {
    // The failure has spoilt the progress itself, and the last sound save is in the store.
    cover.explain('failure.spoilt');
    return;
  }
  cover.offer('failure.safePlace', async () => {
    await saver.stop(atHome);
    if (saver.status.kind === 'saved') location.reload();
    else cover.explain('failure.notSaved');
  });
  cover.offer('failure.export', () => download(text));
}
