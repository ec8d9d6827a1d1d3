import type { BedName, EffectName, StingerName, ThemeName } from '../../assets/sounds/index.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Catalogue, Listing } from './catalogue.ts';
import { Ears } from './ears.ts';
import type { SoundHost } from './host.ts';
import { type Bus, copyPlacing, createPlacing, Order, Orders, type Placing } from './orders.ts';

export const MOST_A_FRAME = 8;
const FAINTEST = 0.03;
/** Within an effect's gap, only one this much louder is played. */
const MUCH_LOUDER = 1.6;
/**
 * An effect that is heard over and over grows rarer and fainter, so that in a crowd the rare ones stand out.
 * Playings are forgotten over `seconds`, and the first few are `free`.
 */
const WEARINESS = { seconds: 2, free: 3, gap: 0.6, gain: 0.12 };
/** What is this important never wearies: the interface, the hero's wounds and her warnings. */
const TIRELESS_PRIORITY = 8;
/** What was asked for longer ago than this is stale: the game has been stepped by hand. */
const FRESH_TICKS = 12;

const placing = createPlacing();

/** An effect, with its loudest playing that has been asked for since the last frame. */
interface Slot {
  index: number;
  effect: Listing;
  order: Order;
  placing: Placing;
  /** 0 while nothing is asked for. */
  claim: number;
  tick: number;
  lastSeconds: number;
  lastGain: number;
  /** How many times it had been played of late, at `lastSeconds`. */
  playings: number;
}

function createSlot(effect: Listing, index: number): Slot {
  const never = { lastSeconds: Number.NEGATIVE_INFINITY, lastGain: 0, playings: 0 };
  return { index, effect, order: Order.effect, placing: createPlacing(), claim: 0, tick: 0, ...never };
}

function plain(gain: number, pan = 0, pitch = 1): Placing {
  placing.gain = gain;
  placing.pan = pan;
  placing.pitch = pitch;
  placing.remoteness = 0;
  return placing;
}

/** Gathers a frame's sounds into orders. However much is asked for, it holds one playing of each effect. */
export class Speaker {
  readonly orders = new Orders();
  readonly ears: Ears;
  private readonly slots: ReadonlyMap<string, Slot>;
  /** The first `askedCount` have been asked for since the last frame. */
  private readonly asked: Slot[] = [];
  private askedCount = 0;
  private stinger: StingerName | null = null;
  private stingerTick = 0;

  constructor(
    private readonly host: Pick<SoundHost, 'game' | 'ears'>,
    private readonly catalogue: Catalogue,
  ) {
    this.ears = new Ears(host);
    this.slots = new Map(catalogue.effects.map((effect, index) => [effect.name, createSlot(effect, index)]));
  }

  /** With no place, it is heard in the middle and at full strength. */
  play(name: EffectName, place: Vec3 | null = null, gain = 1, pitch = 1): void {
    this.ask(Order.effect, name, place, gain, pitch);
  }

  /** Plays an effect as a part of the ambience. */
  call(name: EffectName, place: Vec3 | null, gain = 1): void {
    this.ask(Order.call, name, place, gain, 1);
  }

  sting(name: StingerName): void {
    // Felling a boss clears its camp too.
    if (name === 'cleared' && this.stinger) return;
    this.stinger = name;
    this.stingerTick = this.host.game.state.tick;
  }

  bed(name: BedName, gain: number, pan = 0, pitch = 1): void {
    this.orders.add(Order.bed, this.catalogue.beds.indexOf(name), plain(gain, pan, pitch));
  }

  /** A bed whose gain is known, from the direction of a place. */
  bedFrom(name: BedName, gain: number, place: Vec3, reachMetres: number): void {
    this.ears.place(plain(1), place, reachMetres).gain = gain;
    this.orders.add(Order.bed, this.catalogue.beds.indexOf(name), placing);
  }

  theme(name: ThemeName | null, when: 'onTheBar' | 'onTheBeat'): void {
    this.orders.add(
      when === 'onTheBar' ? Order.theme : Order.themeNow,
      name ? this.catalogue.themes.indexOf(name) : -1,
    );
  }

  volume(bus: Bus, gain: number): void {
    this.orders.add(Order.volume, bus, plain(gain));
  }

  /** Drops what has been asked for. */
  forget(): void {
    for (let i = 0; i < this.askedCount; i++) this.asked[i].claim = 0;
    this.askedCount = 0;
    this.stinger = null;
  }

  /** Turns the strongest claims into orders, and drops the rest. `seconds` is real time. */
  flush(seconds: number): void {
    const { tick } = this.host.game.state;
    if (this.stinger && tick - this.stingerTick <= FRESH_TICKS)
      this.orders.add(Order.stinger, this.catalogue.stingers.indexOf(this.stinger));
    for (let count = 0; count < MOST_A_FRAME; ) {
      const slot = this.strongest();
      if (!slot) break;
      slot.claim = 0;
      if (tick - slot.tick <= FRESH_TICKS && this.tryOrder(slot, seconds)) count += 1;
    }
    this.forget();
  }

  private tryOrder(slot: Slot, seconds: number): boolean {
    const since = seconds - slot.lastSeconds;
    const playings = slot.playings * Math.exp(-since / WEARINESS.seconds);
    const weariness = slot.effect.priority >= TIRELESS_PRIORITY ? 0 : Math.max(playings - WEARINESS.free, 0);
    const isTooSoon = since < slot.effect.gapSeconds * (1 + weariness * WEARINESS.gap);
    if (isTooSoon && slot.placing.gain < slot.lastGain * MUCH_LOUDER) return false;
    slot.lastSeconds = seconds;
    slot.lastGain = slot.placing.gain;
    slot.playings = playings + 1;
    slot.placing.gain /= 1 + weariness * WEARINESS.gain;
    this.orders.add(slot.order, slot.index, slot.placing);
    return true;
  }

  private ask(order: Order, name: EffectName, place: Vec3 | null, gain: number, pitch: number): void {
    const slot = this.slots.get(name) as Slot;
    const { tick } = this.host.game.state;
    plain(1, 0, pitch);
    if (place) this.ears.place(placing, place, slot.effect.reachMetres);
    placing.gain *= gain;
    const claim = placing.gain * slot.effect.priority;
    if (!(placing.gain >= FAINTEST) || (claim <= slot.claim && tick - slot.tick <= FRESH_TICKS)) return;
    if (slot.claim === 0) this.asked[this.askedCount++] = slot;
    copyPlacing(slot.placing, placing);
    slot.order = order;
    slot.claim = claim;
    slot.tick = tick;
  }

  private strongest(): Slot | null {
    let strongest: Slot | null = null;
    for (let i = 0; i < this.askedCount; i++) {
      const slot = this.asked[i];
      if (slot.claim > 0 && (!strongest || slot.claim > strongest.claim)) strongest = slot;
    }
    return strongest;
  }
}
