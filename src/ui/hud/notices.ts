import { signal } from '@preact/signals';
import { toTicks } from '../../core/time.ts';
import type { GameView } from '../../sim/game-view.ts';
import { actorById, heroOf } from '../../sim/state.ts';
import type { IconSource } from '../icon.tsx';
import { language, nameOf, text, textOr, translated } from '../text.ts';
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
    events.on('levelledUp', ({ level }) => this.add('triumph', text('toast.levelUp', { level }), 'star', 'level'));
    events.on('itemRefused', ({ item, why }) => {
      this.add('chip', item ? textOr(`hindrance.${why}`, why) : text('toast.emptySlot'), 'bag', 'item');
    });
    events.on('campCleared', ({ camp }) => this.clearCamp(camp));
    events.on('perfectBlink', () => this.add('chip', text('toast.perfectBlink'), 'blink'));
    events.on('teleported', ({ actor, cause }) => {
      if (cause === 'rescue' && actor === game.state.heroId) this.add('chip', text('toast.rescued'));
    });
    events.on('turnedBack', ({ actor }) => actor === game.state.heroId && this.add('chip', text('toast.turnedBack')));
    events.on('levelEntered', ({ renewed }) => {
      this.toasts.value = [];
      if (!renewed) this.announce(game.level.title);
    });
    this.hearOfExploring();
    this.hearOfGuide();
    this.hearOfParty();
    this.announce(game.level.title);
  }

  add(look: Toast['look'], words: string, icon?: IconSource, topic?: string): void {
    this.show({ look, words, icon, topic }, STAY_TICKS);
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

  private show(said: Omit<Toast, 'id' | 'leaving' | 'untilTick'>, ticks: number): void {
    const toast = { ...said, id: this.nextId++, leaving: false, untilTick: this.game.state.tick + ticks };
    const others = this.toasts.value.filter((other) => said.topic === undefined || other.topic !== said.topic);
    this.toasts.value = [...others, toast].slice(-MAX_TOASTS);
  }

  /** A fighter with no line for the occasion says nothing. */
  private speak(speaker: string, occasion: 'greeting' | 'joining' | 'gettingUp'): void {
    const words = textOr(`fighter.${speaker}.${occasion}`, '');
    if (words) this.quote(nameOf('fighter', speaker), words, speaker);
  }

  /** A boss has a card of its own. */
  private clearCamp(id: string): void {
    const { camps, monsters } = this.game.state;
    if (monsters.some(({ rules, campIndex }) => rules.boss && camps[campIndex]?.rules.id === id)) return;
    this.add('chip', text('toast.campCleared'), 'swords');
  }

  private dismiss(topic: string): void {
    this.toasts.value = this.toasts.value.filter((toast) => toast.topic !== topic);
  }

  private greet(kind: string | undefined): void {
    if (!kind || kind === this.greeter) return;
    this.greeter = kind;
    this.speak(kind, 'greeting');
  }

  private hearOfParty(): void {
    const { events } = this.game;
    const kindOf = (id: number): string => actorById(this.game.state, id)?.kind ?? '';
    events.on('recruited', ({ kind }) => {
      this.speak(kind, 'joining');
      this.add('chip', text('toast.recruited', { name: nameOf('fighter', kind) }), 'party', 'party');
    });
    events.on('noticed', () => this.dismiss('speech'));
    events.on('gotUp', ({ actor }) => this.speak(kindOf(actor), 'gettingUp'));
    events.on('autoBattle', ({ on }) => this.add('chip', text(on ? 'toast.autoOn' : 'toast.autoOff'), 'auto', 'party'));
    events.on('outmatched', () => this.add('chip', text('toast.outmatched'), 'auto', 'party'));
    events.on('strategyChanged', ({ strategy }) => {
      if (strategy === 'offensive' || strategy === 'defensive')
        this.add('chip', text(`toast.${strategy}`), strategy, 'party');
    });
  }

  private announce(title: string): void {
    this.add('banner', translated(title), undefined, 'title');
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
  }

  private hearOfGuide(): void {
    const { events } = this.game;
    const say = (words: string): void => this.add('chip', words, 'ping', 'guide');
    events.on('guided', ({ reach, metres }) =>
      say(reach === 'walk' ? text('map.onFoot', { metres: Math.round(metres) }) : text('toast.nearest')),
    );
    events.on('trailEnded', () => say(text('toast.trailEnded')));
    events.on('arrived', () => say(text('toast.arrived')));
    events.on('pingCleared', () => this.dismiss('guide'));
  }
}

function aged(toast: Toast, tick: number): Toast[] {
  if (tick < toast.untilTick) return [toast];
  const goneTick = toast.untilTick + LEAVE_TICKS;
  return toast.leaving || tick >= goneTick ? [] : [{ ...toast, leaving: true, untilTick: goneTick }];
}
