import { heightAt } from '../../src/content/heightfield.ts';
import { outlineContains } from '../../src/core/polygon.ts';
import { toTicks } from '../../src/core/time.ts';
import type { Vec3 } from '../../src/core/vector.ts';
import { isTraversing } from '../../src/sim/character/states.ts';
import type { Game } from '../../src/sim/game.ts';
import { type Character, heroOf, type Monster } from '../../src/sim/state.ts';

/** No state but standing, moving, guarding and hanging on a face may last longer than this. */
const LONGEST_TICKS: Partial<Record<Character['state'], number>> = {
  jump: 60,
  fall: 600,
  attack: 120,
  charge: 60,
  plunge: 250,
  skill: 180,
  burst: 240,
  blink: 20,
  hit: 30,
  stunned: 90,
  dead: 180,
  glide: 2200,
  swim: 7700,
};
const LONGEST_MONSTER_TICKS = toTicks(25);
/** The dearer checks are made this often. */
const EVERY_TICKS = 30;
const WHOLE_STATE_EVERY_TICKS = toTicks(5);

const at = ({ x, y, z }: Vec3): string => `at ${[x, y, z].map((metres) => metres.toFixed(2)).join(', ')}`;

/** What is wrong with the game after a tick, if anything. */
export function faultOf(game: Game): string | null {
  const { characters, monsters, curtain, tick } = game.state;
  for (const fighter of characters) {
    const fault = faultOfFighter(game, fighter);
    if (fault) return `the ${fighter.kind} ${at(fighter.position)} ${fault}`;
  }
  const { state: played } = heroOf(game.state);
  if (curtain !== 'open' && played !== (curtain === 'black' ? 'burst' : 'skill'))
    return `the curtain is ${curtain} in the state ${played}`;
  for (const monster of monsters) {
    const fault = faultOfMonster(game, monster);
    if (fault) return `the ${monster.kind} ${monster.id} ${at(monster.position)} ${fault}`;
  }
  const spoilt = tick % WHOLE_STATE_EVERY_TICKS === 0 ? pathToNaN(game.state) : null;
  return spoilt === null ? null : `state${spoilt} is not a number`;
}

/** Where in some data the first NaN is. It passes over the content that state points into. */
export function pathToNaN(value: unknown): string | null {
  if (typeof value !== 'object' || value === null) return Number.isNaN(value) ? '' : null;
  for (const key in value) {
    const path = key === 'rules' || key === 'move' ? null : pathToNaN(value[key as keyof object]);
    if (path !== null) return `.${key}${path}`;
  }
  return null;
}

function faultOfFighter({ state, level, terrain }: Game, fighter: Character): string | null {
  const { x, y, z } = fighter.position;
  // A fallen fighter lies until the battle is over.
  const mayLie = fighter.state === 'dead' && state.characters.some((other) => other.state !== 'dead');
  if (!mayLie && fighter.stateTicks > (LONGEST_TICKS[fighter.state] ?? Infinity)) return `is stuck in ${fighter.state}`;
  if (!(y > heightAt(level.heightfield, x, z) - 0.1)) return 'is under the ground';
  if ((fighter.action.move !== null) !== ['attack', 'skill', 'burst'].includes(fighter.state))
    return `has a move that does not suit ${fighter.state}`;
  const { feat, featTicks, featTotalTicks } = fighter.traversal;
  if (feat !== 'none' && (fighter.state !== (feat === 'drown' ? 'swim' : 'climb') || featTicks > featTotalTicks))
    return `is in a ${feat} that does not suit ${fighter.state}`;
  if (!isTraversing(fighter.state)) return null;
  if (fighter.grounded || fighter.battleTicksLeft > 0) return `is on foot or armed in ${fighter.state}`;
  const brow = { x, y: y + fighter.rules.heightMetres - 0.2, z };
  return terrain.sweep({ x, y: y + 0.3, z }, brow, 0) < 1 ? `is in a solid in ${fighter.state}` : null;
}

function faultOfMonster(game: Game, { position, route, state, stateTicks }: Monster): string | null {
  const { x, y, z } = position;
  if (!outlineContains(game.surface.regions[route.region].corners, x, z)) return 'is off the navmesh';
  if (!(y > heightAt(game.level.heightfield, x, z) - 0.01)) return 'is under the ground';
  if (stateTicks > LONGEST_MONSTER_TICKS && state !== 'idle' && state !== 'chase') return `is stranded in ${state}`;
  if (game.state.tick % EVERY_TICKS !== 0) return null;
  // Monsters pass through crates and other props that move, which the navmesh knows nothing of.
  return game.terrain.sweepWalls({ x, y: y + 0.9, z }, { x, y: y + 0.91, z }) < 1 ? 'is in a solid' : null;
}
