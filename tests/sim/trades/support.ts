import { expect } from 'vitest';
import { bagCounts } from '../../../src/sim/items/bag.ts';
import { personNamed } from '../../../src/sim/village/people.ts';
import { run, startGame } from '../../support/game.ts';

export function visit(game, station) {
  const { x, z } = personNamed(game.state, game.content.trades.keepers[station]).position;
  game.run({ type: 'teleport', x: x + 2, z });
}

/** The arena, with the hero at a station and these things in her bag. */
export async function startAt(station, coins = 0, items = {}) {
  const game = await startGame({ progress: { coins } });
  for (const [item, count] of Object.entries(items)) game.run({ type: 'give', item, count });
  visit(game, station);
  run(game, 2);
  return game;
}

export const holdings = ({ state: { progress } }) => ({ coins: progress.coins, ...bagCounts(progress) });

export const piecesOf = (game, id) => game.state.progress.items.gear.filter(({ item }) => item === id);

export function expectRefused(game, command, words) {
  const before = game.hash();
  expect(() => game.run(command)).toThrow(words);
  expect(game.hash()).toBe(before);
}
