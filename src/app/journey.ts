import { Emitter } from '../core/events.ts';
import { readSave, writeSave } from '../save/file.ts';
import type { Saver, SaveStatus } from '../save/saver.ts';
import type { SaveStore, Shelf } from '../save/store.ts';
import type { Game, SavedGame } from '../sim/game.ts';
import { download } from '../ui/saves/files.ts';
import type { SavesHost } from '../ui/saves/host.ts';
import type { Cover } from './cover.ts';
import type { Page } from './page.ts';
import { offerWaysOn } from './ways-on.ts';

const CHECK_MILLISECONDS = 200;
const CHANNEL = 'fivefold.saves';

interface JourneyParts {
  game: Game;
  page: Page;
  cover: Cover;
  store: SaveStore;
  /** `null` for a throwaway game. */
  saver: Saver | null;
  /** Loads a saved game's level and plays it. `justBefore` is called once nothing can go wrong. */
  restore(saved: SavedGame, justBefore: () => void): Promise<void>;
}

/** Ties the game being played to its saves: it saves on gains and at any mishap, and tells other tabs to stop. */
export class Journey implements SavesHost {
  readonly events = new Emitter<{ type: 'changed' }>();
  private isLeaving = false;

  constructor(private readonly parts: JourneyParts) {}

  get status(): SaveStatus | null {
    const { saver } = this.parts;
    return saver && !saver.isStopped ? saver.status : null;
  }

  /** Call it once the game is known to run, so that one which cannot start takes the place of nothing. */
  startSaving(): void {
    const { game, saver, page, cover } = this.parts;
    if (!saver) return;
    const channel = new BroadcastChannel(CHANNEL);
    // Another tab has claimed the store, so this write is refused, and the status says why.
    channel.onmessage = () => void saver.save(game.saved);
    saver.events.on('changed', ({ before }) => {
      if (before.kind !== 'saved' && saver.status.kind === 'saved') {
        channel.postMessage('claimed');
        // Safari clears a site's storage after a week away unless it has been asked not to. It is absent without https.
        void navigator.storage?.persist().catch(() => {});
      }
      this.events.emit({ type: 'changed' });
      if (!saver.isOusted) return;
      cover.stop('save.ousted', 'save.ousted.about');
      cover.offer('save.ousted.export', () => download(this.exportText()));
    });
    const saveNow = (): void => void saver.save(game.saved);
    setInterval(() => void saver.check(game.saved), CHECK_MILLISECONDS);
    document.addEventListener('visibilitychange', () => document.hidden && saveNow());
    window.addEventListener('pagehide', saveNow);
    // A phone that takes the graphics away is often about to close the page too.
    page.canvas.addEventListener('webglcontextlost', saveNow);
    cover.onFailure = async () => {
      // A reload is what the cover advises, so it is not questioned.
      this.isLeaving = true;
      if (saver.isStopped) return;
      await saver.save(game.saved);
      cover.explain(saver.status.kind === 'saved' ? 'failure.saved' : 'failure.notSaved');
      offerWaysOn(cover, saver, game.saved);
    };
    window.addEventListener('beforeunload', (event) => {
      if (saver.status.kind === 'failed' && !saver.isOusted && !this.isLeaving) event.preventDefault();
      else saveNow();
    });
    saveNow();
  }

  exportText(): string {
    return writeSave(this.parts.game.saved);
  }

  read(): Promise<Shelf> {
    return this.parts.store.read();
  }

  async open(text: string): Promise<void> {
    const { game, saver, restore } = this.parts;
    await restore(readSave(text), () => saver?.setAside(game.saved));
    await saver?.save(game.saved);
  }

  async leave(regardless: boolean): Promise<boolean> {
    const { game, saver } = this.parts;
    await saver?.save(game.saved);
    if (this.status?.kind === 'failed' && !regardless) return false;
    this.isLeaving = true;
    const address = new URL(location.href);
    address.searchParams.delete('level');
    address.hash = '';
    location.assign(address);
    return true;
  }
}
