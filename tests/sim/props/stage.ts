import { levelSchema } from '../../../src/content/level.ts';
import { Game } from '../../../src/sim/game.ts';
import { startGame } from '../../support/game.ts';
import { playing } from '../../support/puzzling.ts';

const arena = await startGame();

export function levelWith(things) {
  const { title, start, landscape } = arena.level;
  const { props, signals, objects } = levelSchema.parse({ title, start, landscape, ...things });
  return { ...arena.level, camps: [], companions: [], props, signals, objects };
}

/** The arena with only these things in it. */
export function stage(things = {}, seed = 1) {
  return playing(new Game({ content: arena.content, level: levelWith(things), seed, buildId: 'test' }));
}
