import { Downloads } from '../../app/downloads.ts';
import type { PassageParts } from '../../app/passages.ts';
import { loadContent, loadLevel } from '../../content/load.ts';
import { createResources, type Manifest } from '../../content/resources.ts';

const USED_BY = 'The running game';

export interface RenewalParts extends PassageParts {
  whileLoading(job: () => Promise<void>): Promise<void>;
}

/**
 * Puts the running game into another build of the content, in the level `name` or else where it is. The level is built
 * again only if it or the data has changed. On a rejection the game is as it was.
 */
export async function renew(parts: RenewalParts, manifest: Manifest, name?: string): Promise<void> {
  const { game, loader, pauses, saver } = parts;
  const { buildId, files } = manifest;
  if (buildId === loader.manifest.buildId && (name ?? game.level.name) === game.level.name)
    return loader.adopt(manifest);

  await parts.whileLoading(async () => {
    const changed = keysChanged(loader.manifest.files, files);
    // A recording that is being watched is of the old build, so it gives way to the player's own game.
    const levelName = name ?? game.saved.level;
    const hasNewData = changed.some((key) => key.startsWith('data/'));
    const isElsewhere = levelName !== game.level.name || game.usher !== null;
    const isRebuilt = hasNewData || isElsewhere || changed.includes(`levels/${levelName}`);
    const downloads = new Downloads(files);
    const resources = createResources(files, downloads.read);
    const content = hasNewData ? await loadContent(resources) : game.content;
    const level = isRebuilt ? await loadLevel(resources, levelName, USED_BY) : undefined;
    if (level) {
      // Once the game has moved on there is no way back, so what draws it must be at hand.
      await downloads.prefetch([`scenery/${levelName}`], () => {});
      await resources.load(`scenery/${levelName}`, USED_BY);
    }

    void saver?.stop(game.saved);
    if (level) {
      pauses.stopReading();
      pauses.open(null);
    }
    game.renew({ content, buildId, level });
    loader.adopt(manifest, downloads);
    if (level) await loader.unseen(parts.buildScene);
  });
}

function keysChanged(before: Manifest['files'], after: Manifest['files']): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => before[key]?.path !== after[key]?.path);
}
