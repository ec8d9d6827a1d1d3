import type { Manifest } from '../../src/content/resources.ts';
import { TAU } from '../../src/core/maths.ts';
import { createRandom, nextRandom } from '../../src/core/random.ts';
import { TICK_SECONDS, toTicks } from '../../src/core/time.ts';
import { heroOf, type Monster } from '../../src/sim/state.ts';
import type { Duellist } from '../autopilot/fighters.ts';
import { createHeadlessGame } from '../headless.ts';

/** Who stands against the hero, in the arena. */
export const OPPONENTS = {
  camp: ['shieldbearer', 'archer', 'shaman', 'water-slime', 'lightning-slime', 'mushroom'],
  golem: ['golem'],
  wyrm: ['wyrm'],
} as const;
export type Opponent = keyof typeof OPPONENTS;

const CAMP = { metres: 10, radiusMetres: 3 };
const LONGEST_TICKS = toTicks(360);

export interface Outcome {
  won: boolean;
  seconds: number;
  /** The share of the enemies' hit points that was gone at the end. */
  doneShare: number;
}

/** How long the whole fight would have taken at the pace kept. */
export function secondsToWin({ seconds, doneShare }: Outcome): number {
  return seconds / doneShare;
}

/** One fight of the level 1 hero alone, to a fall or for six minutes. The seed also chooses where the enemies stand. */
export async function duel(manifest: Manifest, opponent: Opponent, duellist: Duellist, seed: number): Promise<Outcome> {
  const game = await createHeadlessGame(manifest, { level: 'arena', seed }, 'A duel');
  const { state } = game;
  const random = createRandom(seed, 'duel');
  const bearing = nextRandom(random) * TAU;
  const firstId = state.nextId;
  for (const kind of OPPONENTS[opponent]) {
    const yaw = nextRandom(random) * TAU;
    const x = Math.sin(bearing) * CAMP.metres + Math.sin(yaw) * CAMP.radiusMetres;
    const z = Math.cos(bearing) * CAMP.metres + Math.cos(yaw) * CAMP.radiusMetres;
    game.run({ type: 'spawn', kind, x, z });
  }
  const living = (): Monster[] =>
    state.monsters.filter(({ id, campIndex, health }) => id >= firstId && campIndex < 0 && health.life === 'alive');
  const hpOf = (foes: Monster[]): number => foes.reduce((sum, { health }) => sum + health.hp, 0);
  const wholeHp = hpOf(living());
  let hpLeft = wholeHp;
  let foes = living();
  for (; foes.length > 0 && heroOf(state).health.life === 'alive' && state.tick < LONGEST_TICKS; foes = living()) {
    // Read before the tick, since a boss heals when the hero falls.
    hpLeft = hpOf(foes);
    game.step(duellist(game.site, foes));
  }
  game.dispose();
  const won = foes.length === 0;
  return { won, seconds: state.tick * TICK_SECONDS, doneShare: won ? 1 : 1 - hpLeft / wholeHp };
}
