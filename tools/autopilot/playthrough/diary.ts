import WORDS from '../../../assets/strings/quests.en.json' with { type: 'json' };
import { SLOTS } from '../../../src/content/items/item.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';
import type { GameEvent } from '../../../src/sim/events.ts';
import { wornIn } from '../../../src/sim/items/outfit.ts';
import { heroOf } from '../../../src/sim/state.ts';
import type { Playable } from '../player.ts';
import type { Effort, Pursuit } from './pace.ts';

/** A trial or a boss, from its last beginning to its end. */
export interface SetFight {
  seconds: number;
  /** The damage taken by whoever was played, in full bars of health. */
  wounds: number;
  /** The least share of health that she was left with. */
  leastHpShare: number;
  level: number;
}

/** How things stood at a point of the story. All but `fight` count from the start of the game. */
export interface Milestone {
  name: string;
  effort: Effort;
  level: number;
  /** Falls of the whole party. */
  deaths: number;
  coins: number;
  chests: number;
  camps: number;
  /** Food and potions used. */
  remedies: number;
  worn: string[];
  fight: SetFight | null;
}

const CHOICES: readonly GameEvent['type'][] = [
  'equipped',
  'bought',
  'sold',
  'synthesised',
  'cooked',
  'forged',
  'enhanced',
  'warped',
];

/** Keeps count of a playthrough. */
export class Diary {
  /** Each time that she had to try again, and why. */
  readonly setbacks: string[] = [];
  hasSeenCredits = false;
  private readonly effort: Effort = {
    ticks: { opening: 0, travel: 0, fight: 0, puzzle: 0 },
    puzzles: 0,
    words: 0,
    choices: 0,
  };
  private readonly counts = { deaths: 0, camps: 0, remedies: 0 };
  private begun = { tick: 0, wounds: 0, leastHpShare: 1, level: 1 };
  private fight: SetFight | null = null;

  constructor(private readonly game: Playable) {
    game.events.onAny((event) => this.hear(event));
  }

  get deaths(): number {
    return this.counts.deaths;
  }

  countTick(): void {
    this.effort.ticks[this.pursuit] += 1;
  }

  milestone(name: string): Milestone {
    const { state } = this.game;
    const { progress } = state;
    const { fight } = this;
    this.fight = null;
    return {
      name,
      effort: structuredClone(this.effort),
      level: heroOf(state).level,
      ...this.counts,
      coins: progress.coins,
      chests: progress.openedChests.length,
      worn: SLOTS.flatMap((slot) => wornIn(progress, slot) ?? []).map((gear) => `${gear.item} +${gear.enhancement}`),
      fight,
    };
  }

  private get pursuit(): Pursuit {
    const { state, level } = this.game;
    if (state.progress.quests.finished.length === 0) return 'opening';
    if (state.monsters.some(({ targetId }) => targetId !== 0)) return 'fight';
    return level.shrine ? 'puzzle' : 'travel';
  }

  private hear(event: GameEvent): void {
    const { effort, counts, begun } = this;
    const { state, level } = this.game;
    if (CHOICES.includes(event.type)) effort.choices += 1;
    switch (event.type) {
      case 'partyFell':
        counts.deaths += 1;
        break;
      case 'campCleared':
        counts.camps += 1;
        break;
      case 'itemUsed':
        counts.remedies += 1;
        break;
      case 'lineSpoken':
        effort.words += this.wordsSpoken;
        break;
      case 'checkpointReached':
        // The last one follows the trial, and each of the others a puzzle.
        if (event.id !== level.shrine?.checkpoints.at(-1)) effort.puzzles += 1;
        break;
      case 'trialBegan':
      case 'bossEntered':
        this.begun = { tick: event.tick, wounds: 0, leastHpShare: 1, level: heroOf(state).level };
        break;
      case 'damaged':
        if (event.target === state.heroId) this.noteWound(event.amount);
        break;
      case 'trialWon':
      case 'bossDefeated':
        this.fight = { ...begun, seconds: (event.tick - begun.tick) * TICK_SECONDS };
        break;
      case 'screenAsked':
        this.hasSeenCredits ||= event.screen === 'credits';
        break;
    }
  }

  private noteWound(amount: number): void {
    const { begun } = this;
    const { health, stats } = heroOf(this.game.state);
    begun.wounds += amount / stats.values.maxHp;
    begun.leastHpShare = Math.min(begun.leastHpShare, Math.max(health.hp, 0) / stats.values.maxHp);
  }

  private get wordsSpoken(): number {
    const { talk } = this.game.state.quests;
    const line = talk && (WORDS as Record<string, string>)[talk.lines[talk.index].key];
    return line?.split(' ').length ?? 0;
  }
}
