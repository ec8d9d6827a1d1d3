import { signal } from '@preact/signals';
import { toTicks } from '../../core/time.ts';
import type { GameView } from '../../sim/game-view.ts';

/** One line of the feed. */
export interface Pickup {
  id: number;
  /** An item's id, or `null` for coins. */
  item: string | null;
  count: number;
  untilTick: number;
}

export const FEED_LINES = 3;
const STAY_TICKS = toTicks(3);
/** A line makes way this soon while others wait. */
const HURRIED_TICKS = toTicks(1.1);
const MAX_WAITING = 24;

/** What has just come into the bag. More of one thing adds to its line, and what finds no room waits its turn. */
export class Pickups {
  readonly shown = signal<readonly Pickup[]>([]);
  private readonly waiting: Pickup[] = [];
  private nextId = 1;

  constructor(private readonly game: Pick<GameView, 'events' | 'state'>) {
    // A trade is told by its own screen.
    game.events.on('itemGained', ({ item, count, source }) => source !== 'trade' && this.add(item, count));
    game.events.on('coinsGained', ({ coins, source }) => source !== 'trade' && this.add(null, coins));
    game.events.on('chestOpened', ({ coins }) => this.add(null, coins));
    game.events.on('levelEntered', () => {
      this.shown.value = this.shown.peek().map((line) => ({ ...line, untilTick: game.state.tick + STAY_TICKS }));
    });
  }

  update(): void {
    const { tick } = this.game.state;
    const shown = this.shown.peek();
    const hurry = this.waiting.length > 0 && shown.length === FEED_LINES ? STAY_TICKS - HURRIED_TICKS : 0;
    let isDue = this.waiting.length > 0 && shown.length < FEED_LINES;
    for (let i = 0; i < shown.length; i++) isDue ||= shown[i].untilTick - hurry <= tick;
    if (isDue) this.turnOver(tick + hurry);
  }

  private turnOver(byTick: number): void {
    const staying = this.shown.peek().filter(({ untilTick }) => untilTick > byTick);
    const untilTick = this.game.state.tick + STAY_TICKS;
    const coming = this.waiting.splice(0, FEED_LINES - staying.length).map((line) => ({ ...line, untilTick }));
    this.shown.value = [...staying, ...coming];
  }

  private add(item: string | null, count: number): void {
    if (count <= 0) return;
    const isSame = (line: Pickup): boolean => line.item === item;
    const shown = this.shown.peek();
    const waiting = this.waiting.find(isSame);
    const untilTick = this.game.state.tick + STAY_TICKS;
    if (shown.some(isSame))
      this.shown.value = shown.map((line) => (isSame(line) ? { ...line, count: line.count + count, untilTick } : line));
    else if (waiting) waiting.count += count;
    else if (this.waiting.length < MAX_WAITING) this.waiting.push({ id: this.nextId++, item, count, untilTick });
  }
}
