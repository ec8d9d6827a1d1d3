import { DESCENT_LEVEL } from '../../src/content/descent/index.ts';
import { loadLevel } from '../../src/content/load.ts';
import { problemsOf } from '../../src/content/problems.ts';
import { HOME_LEVEL } from '../../src/content/quests/conditions.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { TICKS_PER_SECOND, toTicks } from '../../src/core/time.ts';
import { bakedResources } from '../bake/store.ts';
import { createHeadlessGame } from '../headless.ts';
import { Dice } from './dice.ts';
import { checkGrowth, megabytesHeld } from './memory.ts';
import { setOut } from './outings.ts';
import { RandomPlayer, type Tally } from './player.ts';

/** How many outings a visit has. The island and the Descent have the most to do. */
const OUTINGS: Record<string, number> = { [HOME_LEVEL]: 36, [DESCENT_LEVEL]: 18 };
const USUAL_OUTINGS = 6;
const OUTING_SECONDS = { least: 2, most: 14 };
const RELOAD_CHANCE = 0.06;
/** Memory is read here, so that each reading is of the same small level. */
const RESTING_LEVEL = 'arena';

export interface SoakOptions {
  seed: number;
  minutes: number;
}

/** How things stand after a round of all the levels. */
export interface Round {
  tally: Tally;
  megabytes: number;
}

/** Plays a new game at random, a round of all the levels at a time, for at least so many minutes. It throws at a fault. */
export async function* soak(manifest: Manifest, { seed, minutes }: SoakOptions): AsyncGenerator<Round> {
  const resources = bakedResources(manifest.files);
  const levels = resources.names('levels');
  const game = await createHeadlessGame(manifest, { level: HOME_LEVEL, seed }, 'The soak');
  for (const name of levels) if (!game.hasLevel(name)) game.provide(await loadLevel(resources, name, 'The soak'));
  const player = new RandomPlayer(game, new Dice(seed));
  const readings: number[] = [];
  try {
    // A reload has two islands in the physics engine for a moment, and that engine's memory never shrinks.
    player.reload();
    while (player.tally.ticks < toTicks(minutes * 60)) {
      for (const level of player.dice.shuffled(levels)) visit(player, level);
      player.travel(RESTING_LEVEL);
      readings.push(await megabytesHeld());
      checkGrowth(readings);
      yield { tally: player.tally, megabytes: readings[readings.length - 1] };
    }
  } catch (cause) {
    const minute = (player.tally.ticks / TICKS_PER_SECOND / 60).toFixed(1);
    const when = `Seed ${seed}, minute ${minute}, ${game.level.name}, tick ${game.state.tick}`;
    throw new Error(`${when}: ${problemsOf(cause)}`, { cause });
  }
  game.dispose();
}

function visit(player: RandomPlayer, level: string): void {
  const { game, dice } = player;
  for (let left = OUTINGS[level] ?? USUAL_OUTINGS; left > 0; left--) {
    // A gate may have led away.
    if (game.level.name !== level) player.travel(level);
    setOut(player);
    player.play(dice.between(OUTING_SECONDS.least, OUTING_SECONDS.most));
    if (dice.chance(RELOAD_CHANCE)) player.reload();
  }
  player.checkAnswers();
}
