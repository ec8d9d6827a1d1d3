import type { Trigger } from '../../content/items/effect.ts';
import type { Battlefield } from '../battlefield.ts';
import { actorById, heroOf } from '../state.ts';
import { applyEffect } from './effects.ts';
import { countIn } from './tally.ts';

const PERIL_SHARE = 1 / 3;

/** Marks the perks that each event sets off. They wait for `firePerks`, so that none acts in the middle of a blow. */
export function listenForPerks({ state, events }: Battlefield): void {
  const note = (trigger: Trigger, actorId: number): void => {
    const { perks } = state.items;
    if (actorId !== state.heroId) return;
    for (let i = 0; i < perks.length; i++) if (perks[i].rules.on === trigger) perks[i].isDue = true;
  };
  events.on('parried', ({ target }) => note('parry', target));
  events.on('blocked', ({ target }) => note('block', target));
  events.on('perfectBlink', ({ actor }) => note('perfectBlink', actor));
  events.on(
    'reaction',
    ({ source, target }) => actorById(state, target)?.type === 'monster' && note('reaction', source),
  );
  events.on('skill', ({ actor }) => note('skill', actor));
  events.on('died', ({ target }) => actorById(state, target)?.type === 'monster' && note('kill', state.heroId));
  events.on('moveActive', ({ actor }) => {
    const { comboStep, rules } = heroOf(state);
    if (comboStep === rules.combo.length) note('finisher', actor);
  });
  events.on('damaged', ({ source, target, critical }) => {
    const { health, stats } = heroOf(state);
    if (critical) note('critical', source);
    if (health.hp < stats.values.maxHp * PERIL_SHARE) note('peril', target);
  });
}

export function firePerks(field: Battlefield): void {
  const { state, events } = field;
  const { perks, perkReadyTicks } = state.items;
  for (let i = 0; i < perks.length; i++) {
    if (!perks[i].isDue) continue;
    perks[i].isDue = false;
    const { name, gapTicks, effect } = perks[i].rules;
    const hero = heroOf(state);
    if (state.tick < countIn(perkReadyTicks, name) || hero.health.life !== 'alive') continue;
    perkReadyTicks[name] = state.tick + gapTicks;
    applyEffect(field, hero, effect);
    events.emit({ type: 'perkFired', tick: state.tick, name, actor: hero.id });
  }
}
