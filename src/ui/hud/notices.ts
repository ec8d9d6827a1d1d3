import { signal } from '@preact/signals';
import { toTicks } from '../../core/time.ts';
import type { GameView } from '../../sim/game-view.ts';
import { heroOf } from '../../sim/state.ts';
import type { IconName } from '../icon.tsx';
import { nameOf, text } from '../text.ts';
import { Lessons } from './lessons.ts';

export interface Toast {
  id: number;
  /** A banner is a large title; a chip is a small line. */
  look: 'banner' | 'chip';
  words: string;
  icon?: IconName;
  /** A toast takes the place of any other on its topic. */
  topic?: string;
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
  /** How many times the hero has travelled by waystone. */
  readonly journeys = signal(0);
  readonly lessons = new Lessons();
  private nextId = 1;

  constructor(private readonly game: GameView) {
    const { events } = game;
    events.on('chestOpened', ({ coins }) => this.add('chip', text('toast.coins', { coins }), 'coins'));
    events.on('campCleared', () => this.add('chip', text('toast.campCleared'), 'swords'));
    events.on('perfectBlink', () => this.add('chip', text('toast.perfectBlink'), 'blink'));
    events.on('teleported', ({ actor, cause }) => {
      if (cause === 'rescue' && actor === game.state.heroId) this.add('chip', text('toast.rescued'));
    });
    events.on('turnedBack', () => this.add('chip', text('toast.turnedBack')));
    events.on('levelEntered', () => this.announceLevel());
    this.hearOfExploring();
    this.hearOfGuide();
    this.announceLevel();
  }

  add(look: Toast['look'], words: string, icon?: IconName, topic?: string): void {
    const toast = {
      id: this.nextId++,
      look,
      words,
      icon,
      topic,
      leaving: false,
      untilTick: this.game.state.tick + STAY_TICKS,
    };
    const others = this.toasts.value.filter((other) => topic === undefined || other.topic !== topic);
    this.toasts.value = [...others, toast].slice(-MAX_TOASTS);
  }

  update(): void {
    const { state } = this.game;
    if (state.tick >= HINT_TICKS || heroOf(state).battleTicksLeft > 0) this.hinting.value = false;
    this.lessons.update(state);
    const toasts = this.toasts.value;
    let due = false;
    for (let i = 0; i < toasts.length; i++) due ||= toasts[i].untilTick <= state.tick;
    if (due) this.toasts.value = toasts.flatMap((toast) => aged(toast, state.tick));
  }

  private announceLevel(): void {
    this.toasts.value = [];
    this.announce(this.game.level.title);
  }

  private announce(title: string): void {
    this.add('banner', title, undefined, 'title');
  }

  private hearOfExploring(): void {
    const { events } = this.game;
    events.on('regionEntered', ({ title }) => this.announce(title));
    events.on('waystoneAwakened', ({ title }) => {
      this.announce(title);
      this.add('chip', text('toast.awakened'), 'waystone', 'waystone');
    });
    events.on('waystoneRested', () => this.add('chip', text('toast.rested'), 'waystone', 'waystone'));
    events.on('warped', () => {
      this.journeys.value += 1;
    });
    events.on('viewpointVisited', ({ title, marked }) => {
      this.announce(title);
      this.add('chip', text(marked > 0 ? 'toast.marked' : 'toast.noneMarked', { marked }), 'map');
    });
    events.on('gathered', ({ kind, item, count }) => {
      const total = this.game.state.progress.bag[item];
      this.add('chip', text('toast.gathered', { count, name: nameOf('item', item), total }), kind, `item ${item}`);
    });
  }

  private hearOfGuide(): void {
    const { events } = this.game;
    const say = (words: string): void => this.add('chip', words, 'ping', 'guide');
    events.on('guided', ({ reach, metres }) =>
      say(reach === 'walk' ? text('map.onFoot', { metres: Math.round(metres) }) : text('toast.nearest')),
    );
    events.on('trailEnded', () => say(text('toast.trailEnded')));
    events.on('arrived', () => say(text('toast.arrived')));
    events.on('pingCleared', () => {
      this.toasts.value = this.toasts.value.filter(({ topic }) => topic !== 'guide');
    });
  }
}

function aged(toast: Toast, tick: number): Toast[] {
  if (tick < toast.untilTick) return [toast];
  const goneTick = toast.untilTick + LEAVE_TICKS;
  return toast.leaving || tick >= goneTick ? [] : [{ ...toast, leaving: true, untilTick: goneTick }];
}
