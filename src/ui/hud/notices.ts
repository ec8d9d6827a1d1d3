import { signal } from '@preact/signals';
import { toTicks } from '../../core/time.ts';
import type { GameView } from '../../sim/game-view.ts';
import { heroOf } from '../../sim/state.ts';
import type { IconName } from '../icon.tsx';
import { text } from '../text.ts';

export interface Toast {
  id: number;
  /** A banner is a large title; a chip is a small line. */
  look: 'banner' | 'chip';
  words: string;
  icon?: IconName;
  leaving: boolean;
  /** When it starts to leave, or is gone. */
  untilTick: number;
}

const STAY_TICKS = toTicks(2.6);
const LEAVE_TICKS = toTicks(0.5);
const MAX_TOASTS = 3;
const HINT_TICKS = toTicks(12);

/** What is said for a moment. It runs on game time, so a pause never makes the player miss it. */
export class Notices {
  readonly toasts = signal<readonly Toast[]>([]);
  /** The controls hint stays for the first seconds of play, or until the first fight. */
  readonly hinting = signal(true);
  private nextId = 1;

  constructor(private readonly game: GameView) {
    const { events } = game;
    events.on('chestOpened', ({ coins }) => this.add('chip', text('toast.coins', { coins }), 'coins'));
    events.on('campCleared', () => this.add('chip', text('toast.campCleared'), 'swords'));
    events.on('perfectBlink', () => this.add('chip', text('toast.perfectBlink'), 'blink'));
    events.on('teleported', ({ actor, cause }) => {
      if (cause === 'rescue' && actor === game.state.heroId) this.add('chip', text('toast.rescued'));
    });
    events.on('levelEntered', () => this.announceLevel());
    this.announceLevel();
  }

  add(look: Toast['look'], words: string, icon?: IconName): void {
    const toast = {
      id: this.nextId++,
      look,
      words,
      icon,
      leaving: false,
      untilTick: this.game.state.tick + STAY_TICKS,
    };
    this.toasts.value = [...this.toasts.value, toast].slice(-MAX_TOASTS);
  }

  update(): void {
    const { state } = this.game;
    if (state.tick >= HINT_TICKS || heroOf(state).battleTicksLeft > 0) this.hinting.value = false;
    const toasts = this.toasts.value;
    let due = false;
    for (let i = 0; i < toasts.length; i++) due ||= toasts[i].untilTick <= state.tick;
    if (due) this.toasts.value = toasts.flatMap((toast) => aged(toast, state.tick));
  }

  private announceLevel(): void {
    this.toasts.value = [];
    this.add('banner', this.game.level.title);
  }
}

function aged(toast: Toast, tick: number): Toast[] {
  if (tick < toast.untilTick) return [toast];
  const goneTick = toast.untilTick + LEAVE_TICKS;
  return toast.leaving || tick >= goneTick ? [] : [{ ...toast, leaving: true, untilTick: goneTick }];
}
