import type { Cause, Traits } from '../../../content/traits.ts';
import { memoised } from '../../../core/memo.ts';
import { crackBarrier, tendBarrier } from '../../combat/barrier.ts';
import { actorById, type Monster } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import { elemental } from './elemental.ts';
import { rage } from './rage.ts';
import { shield } from './shield.ts';
import { splits } from './splits.ts';
import type { RulesOf, Trait } from './trait.ts';
import { volatile } from './volatile.ts';
import { weakness } from './weakness.ts';

/** `aloof` has no hooks: the pack and the chase read it. */
const TRAITS: { [Name in keyof Traits]-?: Trait<RulesOf<Name>> } = {
  elemental,
  shield,
  weakness,
  rage,
  volatile,
  splits,
  aloof: {},
};
const NAMES = Object.keys(TRAITS) as (keyof Traits)[];

interface Listed {
  trait: Trait<unknown>;
  rules: unknown;
}

const compose = memoised((traits: Traits): readonly Listed[] =>
  NAMES.filter((name) => traits[name]).map((name) => ({ trait: TRAITS[name], rules: traits[name] })),
);

function listOf({ rules: { traits } }: Monster): readonly Listed[] {
  return compose(traits);
}

/** Calls one hook of each trait that a monster has. */
export function runTraits(site: Site, monster: Monster, hook: 'renew' | 'die'): void {
  const list = listOf(monster);
  for (let i = 0; i < list.length; i++) list[i].trait[hook]?.(site, monster, list[i].rules);
}

/** One tick of a living monster's barrier and traits. */
export function tendTraits(site: Site, monster: Monster): void {
  tendBarrier(site, monster);
  const list = listOf(monster);
  for (let i = 0; i < list.length; i++) list[i].trait.update?.(site, monster, list[i].rules);
}

/** Has the monsters' traits and barriers hear of what befalls them. */
export function watchTraits(site: Site): void {
  const { events, state } = site;
  const living = (id: number): Monster | undefined => {
    const actor = actorById(state, id);
    return actor?.type === 'monster' && actor.health.life === 'alive' ? actor : undefined;
  };
  const suffer = (monster: Monster | undefined, cause: Cause): void => {
    if (!monster) return;
    const list = listOf(monster);
    for (let i = 0; i < list.length; i++) list[i].trait.suffer?.(site, monster, list[i].rules, cause);
  };

  events.on('spawned', ({ actor }) => {
    const monster = living(actor);
    if (monster) runTraits(site, monster, 'renew');
  });
  events.on('reaction', ({ target, name }) => {
    const monster = living(target);
    if (monster) crackBarrier(site, monster, name);
    suffer(monster, name);
  });
  events.on('damaged', ({ target, element, reaction }) => {
    const monster = reaction ? undefined : living(target);
    if (monster?.action.stage === 'windUp') suffer(monster, 'interruption');
    if (element) suffer(monster, element);
  });
  events.on('parried', ({ source }) => suffer(living(source), 'parry'));
  events.on('barrierBroken', ({ target }) => suffer(living(target), 'brokenBarrier'));
  events.on('shieldChanged', ({ target, shield }) => shield === 'gone' && suffer(living(target), 'burntShield'));
}
