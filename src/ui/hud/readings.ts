import { type Signal, signal } from '@preact/signals';
import { ELEMENTS, type Element } from '../../content/elements.ts';
import { type Fighter, slotCount } from '../../content/fighter.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { distance } from '../../core/vector.ts';
import { QUICK_ACTIONS } from '../../input/bindings.ts';
import { isBurstReady } from '../../sim/character/energy.ts';
import { cooldownOf, slotOf } from '../../sim/character/skills.ts';
import { isLowOnStamina } from '../../sim/character/stamina.ts';
import { AURAS } from '../../sim/elements/state.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Guide } from '../../sim/guide/state.ts';
import { levelProgress } from '../../sim/items/experience.ts';
import { countIn } from '../../sim/items/tally.ts';
import { isPartyFallen } from '../../sim/party/members.ts';
import { hasQuest, markOf } from '../../sim/quests/marks.ts';
import { type Character, type Fixture, heroOf, type WorldState } from '../../sim/state.ts';
import { personById } from '../../sim/village/people.ts';
import type { InterfaceHost } from '../host.ts';
import { BEAT_TICKS, HALF_BEAT_TICKS } from './part.ts';
import { energyShare, PartyReadings } from './party-readings.ts';
import { type Way, wayOf } from './ways.ts';

/** A wait, as a button shows it. */
export interface Dial {
  running: Signal<boolean>;
  /** How much is left, from 1 to 0. */
  share: Signal<number>;
  tenthsLeft: Signal<number>;
}

/** A timer no longer than this moves on the half beat. */
const BRIEF_TICKS = TICKS_PER_SECOND;
const LOW_HEALTH_SHARE = 0.3;
/** The stamina ring sits this high beside the hero, and moves and fills in steps. */
const RING = { liftMetres: 1.25, stepPixels: 2, steps: 48 };

const BAG_EVENTS = new Set<GameEvent['type']>(['itemGained', 'itemUsed', 'experienceGained', 'levelEntered']);

const createDial = (): Dial => ({ running: signal(false), share: signal(0), tenthsLeft: signal(0) });
const point = { x: 0, y: 0 };

/**
 * The game's state as signals of plain values, rounded to what can be seen.
 * Writing an unchanged value does nothing, so a quiet frame touches no part of the page.
 */
export class Readings {
  readonly paused = signal(false);
  readonly hp = signal(0);
  readonly maxHp = signal(1);
  readonly level = signal(1);
  /** The share of the way to the next level. */
  readonly experience = signal(0);
  readonly life = signal<'well' | 'low' | 'fallen'>('well');
  /** A bit for each of `AURAS`. */
  readonly auras = signal(0);
  readonly stamina = { share: signal(1), winded: signal(false), low: signal(false), x: signal(0), y: signal(0) };
  readonly way = signal<Way>('foot');
  readonly coins = signal(0);
  readonly hasNewItems = signal(false);
  readonly quickSlots = QUICK_ACTIONS.map(() => ({ item: signal<string | null>(null), count: signal(0) }));
  /** The wait between two items, in battle. */
  readonly digesting = createDial();
  readonly element = signal<Element>(ELEMENTS[0]);
  /** The rules of the one being played, the slot of its chosen skill, and each slot's cooldown. */
  readonly fighter: Signal<Fighter>;
  readonly slot = signal(0);
  readonly skills = ELEMENTS.map(createDial);
  /** `casting` is while a burst's curtain is down. */
  readonly burst = { energy: signal(0), ready: signal(false), casting: signal(false) };
  readonly party = new PartyReadings();
  readonly switching = createDial();
  readonly blink = { ...createDial(), count: signal(0), max: signal(0) };
  readonly enchant = { element: signal<Element | null>(null), ...createDial() };
  /** The walk that is left, and whatever gap lies between its end and the ping. */
  readonly guide = { reach: signal<Guide['reach'] | null>(null), metres: signal(0) };
  readonly prompt = signal<Fixture | null>(null);
  /** Whether the prompt's fixture has been used before, as a waystone can be. */
  readonly promptUsed = signal(false);
  /** The words of a prompt for anything but a fixture. With none, `label` is empty. */
  readonly offer = { label: signal(''), name: signal(''), icon: signal('') };
  readonly reading = signal<Fixture | null>(null);
  /** Whether the bag or the experience may have changed since they were last read. */
  private isBagStale = true;
  private pausedTick = -1;
  private staminaBeat = -1;

  constructor(private readonly host: Pick<InterfaceHost, 'game' | 'project'>) {
    this.fighter = signal(heroOf(host.game.state).rules);
    host.game.events.onAny(({ type }) => {
      this.isBagStale ||= BAG_EVENTS.has(type);
    });
  }

  readonly update = (): void => {
    const { state } = this.host.game;
    const hero = heroOf(state);
    if (this.isBagStale || state.paused) this.readBag();
    this.readQuickSlots(state, hero);
    this.paused.value = state.paused;
    this.coins.value = state.progress.coins;
    this.prompt.value = fixtureAt(state, state.promptIndex);
    this.promptUsed.value = (this.prompt.value?.openedTick ?? null) !== null;
    this.readOffer(state);
    this.reading.value = fixtureAt(state, state.readingIndex);
    this.readGuide(state.guide, hero);
    this.way.value = wayOf(hero);
    this.party.update(state);
    this.burst.casting.value = state.curtain === 'black';
    this.readBody(hero, hero.state === 'dead' && isPartyFallen(state));
    this.readStamina(hero, state.tick);
    this.readAbilities(hero, state.tick);
  };

  private readBag(): void {
    const { content, state } = this.host.game;
    const { into, span } = levelProgress(content.items, state.progress);
    const { unseen, gear } = state.progress.items;
    this.experience.value = span > 0 ? into / span : 1;
    this.hasNewItems.value = unseen.some((id) => id in state.progress.bag) || gear.some(({ isNew }) => isNew);
    // The bag clears its new marks just after it closes, so this is read again once time has moved.
    if (state.paused) this.pausedTick = state.tick;
    this.isBagStale = state.tick === this.pausedTick;
  }

  private readQuickSlots({ progress, items, tick }: WorldState, hero: Character): void {
    for (let i = 0; i < this.quickSlots.length; i++) {
      const item = items.isBare ? null : progress.items.quickSlots[i];
      const count = item === null ? 0 : countIn(progress.bag, item);
      // The first slot is kept for potions from the start, and shows with the first of them.
      const isKnown = item !== null && (count > 0 || Object.hasOwn(progress.items.arrivals, item));
      this.quickSlots[i].item.value = isKnown ? item : null;
      this.quickSlots[i].count.value = count;
    }
    setDial(this.digesting, hero.battleTicksLeft > 0 ? items.cooldown.ticksLeft : 0, items.cooldown.totalTicks, tick);
  }

  private readGuide(guide: Guide | null, { position }: Character): void {
    this.guide.reach.value = guide ? guide.reach : null;
    if (!guide) return;
    const { points, metres, goal, reach } = guide;
    const onFoot = distance(position, points[0]) + metres + distance(points[points.length - 1], goal);
    this.guide.metres.value = Math.round(reach === 'ended' ? distance(position, goal) : onFoot);
  }

  private readOffer(state: WorldState): void {
    const { kind, id, label, name, icon } = state.village.prompt;
    const person = kind === 'person' ? personById(state, id) : undefined;
    const deed = person && isQuestFirst(this.host.game, person) ? 'prompt.talk' : label;
    this.offer.label.value = kind === '' || kind === 'fixture' ? '' : deed;
    this.offer.name.value = name;
    this.offer.icon.value = icon;
  }

  private readBody({ health, stats, level, elements }: Character, allFallen: boolean): void {
    const { maxHp } = stats.values;
    this.hp.value = Math.ceil(health.hp);
    this.maxHp.value = Math.ceil(maxHp);
    this.level.value = level;
    this.life.value = allFallen ? 'fallen' : health.hp < maxHp * LOW_HEALTH_SHARE ? 'low' : 'well';
    let auras = 0;
    for (let i = 0; i < AURAS.length; i++) if (elements.auras[AURAS[i]] > 0) auras |= 1 << i;
    this.auras.value = auras;
  }

  private readStamina({ stamina, rules, control, position }: Character, tick: number): void {
    const ring = this.stamina;
    const beat = Math.floor(tick / HALF_BEAT_TICKS);
    if (beat === this.staminaBeat) return;
    this.staminaBeat = beat;
    ring.share.value = Math.floor((stamina / rules.stamina.max) * RING.steps) / RING.steps;
    ring.winded.value = control.winded;
    ring.low.value = isLowOnStamina(stamina, rules);
    if (stamina >= rules.stamina.max || !this.host.project(position, RING.liftMetres, point)) return;
    ring.x.value = Math.round(point.x / RING.stepPixels) * RING.stepPixels;
    ring.y.value = Math.round(point.y / RING.stepPixels) * RING.stepPixels;
  }

  private readAbilities(hero: Character, tick: number): void {
    const { rules, blinkCharges, switchCooldown } = hero;
    this.element.value = hero.element;
    this.fighter.value = rules;
    this.slot.value = slotOf(hero);
    this.burst.energy.value = energyShare(hero);
    this.burst.ready.value = isBurstReady(hero);
    for (let slot = 0; slot < slotCount(rules); slot++) {
      const { ticksLeft, totalTicks } = cooldownOf(hero, slot);
      setDial(this.skills[slot], ticksLeft, totalTicks, tick);
    }
    setDial(this.switching, switchCooldown.ticksLeft, switchCooldown.totalTicks, tick);
    setDial(
      this.blink,
      blinkCharges.count < rules.blink.max ? blinkCharges.refillTicksLeft : 0,
      rules.blink.refillTicks,
      tick,
    );
    this.blink.count.value = blinkCharges.count;
    this.blink.max.value = rules.blink.max;
    this.enchant.element.value = hero.enchant;
    setDial(this.enchant, hero.enchantTicksLeft, rules.skills.enchantTicks, tick);
  }
}

function setDial(dial: Dial, ticksLeft: number, totalTicks: number, tick: number): void {
  dial.running.value = ticksLeft > 0;
  const beatTicks = totalTicks > BRIEF_TICKS ? BEAT_TICKS : HALF_BEAT_TICKS;
  const leftAtBeat = ticksLeft > 0 ? Math.min(ticksLeft + (tick % beatTicks), totalTicks) : 0;
  dial.share.value = leftAtBeat > 0 ? leftAtBeat / totalTicks : 0;
  dial.tenthsLeft.value = Math.ceil((leftAtBeat * 10) / TICKS_PER_SECOND);
}

/** A companion with a quest does not join for the asking, and a keeper who awaits her has more to do than trade. */
function isQuestFirst({ state, content }: GameView, { kind, membership }: Character): boolean {
  return membership === 'waiting' ? hasQuest(state, content, kind) : markOf(state, content, kind) === 'ready';
}

function fixtureAt({ fixtures }: WorldState, index: number): Fixture | null {
  return index < 0 ? null : fixtures[index];
}
