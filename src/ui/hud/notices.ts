import { signal } from '@preact/signals';
import { toTicks } from '../../core/time.ts';
import type { GameView } from '../../sim/game-view.ts';
import { actorById, heroOf } from '../../sim/state.ts';
import type { IconSource } from '../icon.tsx';
import { language, nameOf, textOr, translated } from '../text.ts';
import { Lessons } from './lessons.ts';
import { Pickups } from './pickups.ts';

export interface Toast {
  id: number;
  /** A banner is a large title, and a triumph a golden one; a chip is a small line; speech has its speaker's portrait. */
  look: 'banner' | 'triumph' | 'chip' | 'speech';
  /** A fighter's kind. */
  speaker?: string;
  /** What the speaker is called. */
  name?: string;
  words: string;
  /** A small line under a banner or a triumph. */
  caption?: string;
  icon?: IconSource;
  /** A toast takes the place of any other on its topic. */
  topic?: string;
  leaving: boolean;
  /** When it starts to leave, or is gone. */
  untilTick: number;
}

const STAY_TICKS = toTicks(2.6);
const READING_TICKS_PER_LETTER = 2.5;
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
  readonly pickups: Pickups;
  private nextId = 1;
  /** The kind of the waiting companion who last said hello. */
  private greeter: string | null = null;

  constructor(private readonly game: GameView) {
    const { events } = game;
    this.pickups = new Pickups(game);
    events.on('levelEntered', ({ renewed }) => {
      this.toasts.value = [];
      if (!renewed) this.announce(game.level.title);
    });
    events.on('warped', () => {
      this.journeys.value += 1;
    });
    this.announce(game.level.title);
  }

  add(look: Toast['look'], words: string, icon?: IconSource, topic?: string): void {
    this.show({ look, words, icon, topic });
  }

  /** Shows what someone says, for long enough to read it. `speaker` is the kind of one who has a portrait. */
  quote(name: string, words: string, speaker?: string): void {
    const ticks = STAY_TICKS + Math.round(words.length * language().lettersWorth * READING_TICKS_PER_LETTER);
    this.show({ look: 'speech', name, words, speaker, topic: 'speech' }, ticks);
  }

  update(): void {
    const { state } = this.game;
    if (state.tick >= HINT_TICKS || heroOf(state).battleTicksLeft > 0) this.hinting.value = false;
    this.lessons.update(state);
    this.pickups.update();
    this.greet(actorById(state, state.party.promptId)?.kind);
    const toasts = this.toasts.value;
    let due = false;
    for (let i = 0; i < toasts.length; i++) due ||= toasts[i].untilTick <= state.tick;
    if (due) this.toasts.value = toasts.flatMap((toast) => aged(toast, state.tick));
  }

  show(said: Omit<Toast, 'id' | 'leaving' | 'untilTick'>, ticks = STAY_TICKS): void {
    const toast = { ...said, id: this.nextId++, leaving: false, untilTick: this.game.state.tick + ticks };
    const others = this.toasts.value.filter((other) => said.topic === undefined || other.topic !== said.topic);
    const kept = [...others, toast].slice(-MAX_TOASTS);
    // One large title is a moment, and two are a heap: a new level gives way to whatever earned it.
    const hasTitle = kept.some(({ look, topic }) => (look === 'banner' || look === 'triumph') && topic !== 'level');
    this.toasts.value = kept.map((each) => (hasTitle && each.topic === 'level' ? { ...each, look: 'chip' } : each));
  }

  /** A fighter with no line for the occasion says nothing. */
  speak(speaker: string, occasion: 'greeting' | 'joining' | 'gettingUp'): void {
    const words = textOr(`fighter.${speaker}.${occasion}`, '');
    if (words) this.quote(nameOf('fighter', speaker), words, speaker);
  }

  dismiss(topic: string): void {
    this.toasts.value = this.toasts.value.filter((toast) => toast.topic !== topic);
  }

  /** Names a place, in a level's own English. */
  announce(title: string, caption?: string): void {
    this.show({ look: 'banner', words: translated(title), caption, topic: 'title' });
  }

  private greet(kind: string | undefined): void {
    if (!kind || kind === this.greeter) return;
    this.greeter = kind;
    this.speak(kind, 'greeting');
  }
}

function aged(toast: Toast, tick: number): Toast[] {
  if (tick < toast.untilTick) return [toast];
  const goneTick = toast.untilTick + LEAVE_TICKS;
  return toast.leaving || tick >= goneTick ? [] : [{ ...toast, leaving: true, untilTick: goneTick }];
}
