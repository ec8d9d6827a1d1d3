import { Emitter } from '../core/events.ts';
import { toTicks } from '../core/time.ts';
import type { SavedGame } from '../sim/game.ts';
import { SaveError } from './error.ts';
import { tryReadSave, writeSave } from './file.ts';
import { gainsOf } from './gains.ts';
import type { Entry, SaveStore, Shelf } from './store.ts';

const BY_THE_CLOCK_TICKS = toTicks(10);
const RETRY_MILLISECONDS = 5000;

export type SaveStatus =
  | { kind: 'unsaved' }
  | { kind: 'saved'; savedAt: number; isGain: boolean }
  | { kind: 'failed'; error: SaveError; failedAt: number };

/** Keeps one game in the store. It never writes over a save that it did not make or carry on from: that is kept aside. */
export class Saver {
  readonly events = new Emitter<{ type: 'changed'; before: SaveStatus }>();
  /** `saved` only once the store has said so. */
  status: SaveStatus = { kind: 'unsaved' };
  /** See `stop`. */
  isStopped = false;

  private isClaimed = false;
  private claiming: Promise<Shelf> | null = null;
  /** The latest save of this game that is in the store. */
  private stored: Entry | null = null;
  private toKeep: Entry[] = [];
  private tried = { gains: 0, level: '', playedTicks: 0 };
  private writes = 0;

  constructor(
    private readonly store: SaveStore,
    private readonly now: () => number = Date.now,
  ) {}

  /** Takes the store over from any other tab. Until `carryOn` says otherwise, what it holds is another game. */
  claim(): Promise<Shelf> {
    this.claiming ??= this.store
      .claim()
      .then((shelf) => {
        this.isClaimed = true;
        this.stored = null;
        const { current, previous } = shelf;
        const fallback = current && isReadable(current) ? null : previous;
        this.toKeep = [fallback, current].filter((entry) => entry !== null);
        return shelf;
      })
      .finally(() => {
        this.claiming = null;
      });
    return this.claiming;
  }

  /** Says that the game to be saved is the store's current one, taken up again. */
  carryOn(): void {
    this.stored = this.toKeep.pop() ?? null;
  }

  /** Says that another game is about to take the place of this one, which is kept aside as it stands. */
  setAside(game: SavedGame): void {
    this.toKeep.push({ text: writeSave(game), savedAt: this.now() });
    this.stored = null;
  }

  /** Saves if there has been a gain, or it is time to. Call it a few times a second. */
  async check(game: SavedGame): Promise<void> {
    const { status, tried } = this;
    if (this.writes > 0) return;
    if (status.kind === 'failed') {
      if (this.now() - status.failedAt >= RETRY_MILLISECONDS) await this.save(game);
    } else if (this.hasGained(game) || Math.abs(game.progress.playedTicks - tried.playedTicks) >= BY_THE_CLOCK_TICKS)
      await this.save(game);
  }

  /** Saves at once. A failure shows in `status`. */
  async save(game: SavedGame): Promise<void> {
    if (this.isOusted || this.isStopped) return;
    const gains = gainsOf(game.progress);
    const isGain = this.hasGained(game, gains);
    this.tried = { gains, level: game.level, playedTicks: game.progress.playedTicks };
    this.writes += 1;
    try {
      const current = { text: writeSave(game), savedAt: this.now() };
      if (!this.isClaimed) await this.claim();
      await this.write(current);
      this.report({ kind: 'saved', savedAt: current.savedAt, isGain });
    } catch (error) {
      this.report({ kind: 'failed', error: SaveError.of(error), failedAt: this.now() });
    } finally {
      this.writes -= 1;
    }
  }

  /** Saves one last time. What is played after that, such as edited content, never reaches the store. */
  stop(game: SavedGame): Promise<void> {
    const saving = this.save(game);
    this.isStopped = true;
    return saving;
  }

  /** Another tab has claimed the store, so this one has stopped for good. */
  get isOusted(): boolean {
    return this.status.kind === 'failed' && this.status.error.fault === 'taken';
  }

  private async write(current: Entry): Promise<void> {
    const keep = [...this.toKeep];
    // A game's first save is its own fallback, so that `previous` is never of another game.
    const previous = this.stored?.text === current.text ? null : (this.stored ?? current);
    await this.store.write({ current, previous, keep });
    this.toKeep = this.toKeep.filter((entry) => !keep.includes(entry));
    this.stored = current;
  }

  private hasGained(game: SavedGame, gains = gainsOf(game.progress)): boolean {
    return game.level !== this.tried.level || gains !== this.tried.gains;
  }

  private report(status: SaveStatus): void {
    if (this.isOusted) return;
    const before = this.status;
    this.status = status;
    this.events.emit({ type: 'changed', before });
  }
}

function isReadable({ text }: Entry): boolean {
  return !(tryReadSave(text) instanceof SaveError);
}
