import { heroOf } from '../../../src/sim/state.ts';
import { run, spawn, startGame } from '../../support/game.ts';

/** The level value of a level 1 attacker: reaction damage is given in multiples of it. */
export const LEVEL_VALUE = 17.17;
/** Far enough from the hero that no reaction reaches her. */
const RANGE_METRES = 12;

/** The real game in the arena, driven by commands. `spawn` counts metres from a point well ahead of the hero. */
export async function openRange(seed = 1) {
  const game = await startGame({ level: 'arena', seed });
  const hero = heroOf(game.state);
  hero.stats.base.criticalRate = hero.stats.values.criticalRate = 0;
  const origin = { x: hero.position.x, z: hero.position.z + RANGE_METRES };
  const log = [];
  game.events.onAny((event) => log.push(event));
  const events = (type) => log.filter((event) => event.type === type);
  const wounds = (actor, reaction) =>
    events('damaged').filter((event) => event.target === actor.id && event.reaction === reaction);

  return {
    game,
    hero,
    events,
    wounds,
    spawn: (x = 0, z = 0, kind = 'dummy') => spawn(game, kind, origin.x + x, origin.z + z),
    moveHero(x, z) {
      game.run({ type: 'teleport', x: origin.x + x, z: origin.z + z });
    },
    hit(actor, element, gauge = 1, more = {}) {
      game.run({ type: 'hit', id: actor.id, element, gauge, ...more });
    },
    step: (ticks) => run(game, ticks),
    reactions: () => events('reaction').map((event) => event.name),
    /** The sum of a reaction's damage to one actor, in level values. */
    dealt: (actor, reaction) => wounds(actor, reaction).reduce((sum, event) => sum + event.amount, 0) / LEVEL_VALUE,
  };
}
