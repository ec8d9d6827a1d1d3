import type { Deed } from '../../content/quests/quest.ts';
import { radians, wrapAngle } from '../../core/maths.ts';
import type { Intent } from '../intent.ts';
import { actorById, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import { entryOf } from './conditions.ts';
import { currentStep } from './standing.ts';

/** She has looked round once the view is this far from where it was when she was asked to. */
const LOOK_RADIANS = radians(40);

/** These count only with the step's `element` in hand. A reaction may come after she has switched away. */
const IN_HAND_DEEDS: readonly Deed[] = ['skill', 'switch'];

const ITEM_DEEDS = [
  ['pickedUp', 'pickUp'],
  ['gathered', 'pickUp'],
  ['itemUsed', 'quickSlot'],
] as const;
const TRADE_DEEDS = [
  ['bought', 'buy'],
  ['sold', 'sell'],
  ['enhanced', 'enhance'],
  ['synthesised', 'synthesise'],
  ['cooked', 'cook'],
] as const;

/**
 * Counts what the player does towards the steps that ask for it. No tick passes while a station's screen is open,
 * so `onTraded` is told of each trade that counts: the next step may ask for another on the same visit.
 */
export class Deeds {
  private lookedFrom = 0;
  private lastComboStep = 0;

  constructor(
    private readonly site: Site,
    onTraded: () => void,
  ) {
    const { events, state } = site;
    const byHero = (deed: Deed) => (event: { actor: number }) => event.actor === state.heroId && this.note(deed);
    events.on('blinked', byHero('blink'));
    events.on('skill', byHero('skill'));
    events.on('elementSwitched', byHero('switch'));
    events.on('reaction', ({ name, target }) => {
      if (actorById(state, target)?.type !== 'character') this.note('reaction', name);
    });
    events.on('guided', () => state.quarry && this.note('find'));
    for (const [type, deed] of ITEM_DEEDS) events.on(type, ({ item }) => this.note(deed, item));
    for (const [type, deed] of TRADE_DEEDS) events.on(type, ({ item }) => this.note(deed, item) && onTraded());
    // The lesson is the button, so it counts even if she has no need of what is in the slot.
    events.on('itemRefused', ({ item, why }) => why === 'needless' && this.note('quickSlot', item));
  }

  /** The deeds that have no event. */
  watch({ viewYaw }: Intent): void {
    const { comboStep, rules } = heroOf(this.site.state);
    if (comboStep === rules.combo.length && comboStep !== this.lastComboStep) this.note('combo');
    this.lastComboStep = comboStep;
    if (Math.abs(wrapAngle(viewYaw - this.lookedFrom)) < LOOK_RADIANS) return;
    this.lookedFrom = viewYaw;
    this.note('look');
  }

  /** Looking round is measured from here. */
  face(viewYaw: number): void {
    this.lookedFrom = viewYaw;
  }

  /** Returns whether any step counted it. */
  private note(deed: Deed, of: string | null = null): boolean {
    const { state, content } = this.site;
    const { list } = content.quests;
    let isCounted = false;
    for (let i = 0; i < list.length; i++) {
      const step = currentStep(state.progress, list[i]);
      const entry = entryOf(state.progress, list[i].id);
      if (!entry || step?.kind !== 'deed' || step.deed !== deed) continue;
      if ((step.of && step.of !== of) || (step.pack && step.level !== state.level)) continue;
      if (step.element && IN_HAND_DEEDS.includes(deed) && step.element !== heroOf(state).element) continue;
      entry.count = Math.min(entry.count + 1, step.count);
      isCounted = true;
    }
    return isCounted;
  }
}
