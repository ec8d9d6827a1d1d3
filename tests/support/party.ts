import { heroOf } from '../../src/sim/state.ts';
import { spawn, startGame } from './game.ts';

/** A level entered with both companions recruited. */
export async function startParty({ level = 'arena', seed = 1, ...party } = {}) {
  const game = await startGame({ level, seed, progress: { party: { recruited: ['ranger', 'mage'], ...party } } });
  const [hero, ranger, mage] = game.state.characters;
  return { game, hero, ranger, mage, played: () => heroOf(game.state) };
}

/** Deals a fatal blow at once, whatever the defence. */
export function kill(game, { id }) {
  game.run({ type: 'hit', id, damage: 1e6 });
}

/** Spawns a monster that is already angry with the one being played. */
export function spawnAngry(game, kind, x, z) {
  const monster = spawn(game, kind, x, z);
  game.run({ type: 'hit', id: monster.id, damage: 1 });
  return monster;
}

/** The intent's move along a yaw. */
export function towards(from, to) {
  const yaw = Math.atan2(to.x - from.x, to.z - from.z);
  return { moveX: Math.sin(yaw), moveZ: Math.cos(yaw), viewYaw: yaw };
}
