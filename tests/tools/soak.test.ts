import { expect, test } from 'vitest';
import { heroOf } from '../../src/sim/state.ts';
import { readResult } from '../../tools/bake/store.ts';
import { Dice } from '../../tools/soak/dice.ts';
import { checkGrowth } from '../../tools/soak/memory.ts';
import { ORDER_TYPES } from '../../tools/soak/orders.ts';
import { RandomPlayer } from '../../tools/soak/player.ts';
import { soak } from '../../tools/soak/soak.ts';
import { startGame } from '../support/game.ts';

// `npm run soak` plays two hours of the same.
test('twenty minutes of random input and commands, twice through every level, break nothing', async () => {
  const { manifest } = readResult();
  const rounds = [];
  for await (const round of soak(manifest, { seed: 1, minutes: 20 })) rounds.push(round);
  const { seen, obeyed, deaths, reloads } = rounds.at(-1).tally;
  const levels = Object.keys(manifest.files).flatMap((key) => /^levels\/(.+)/.exec(key)?.[1] ?? []);
  expect([...seen]).toEqual(expect.arrayContaining([...levels, 'climb', 'glide', 'swim', 'burst', 'dialogue']));
  expect(obeyed.size).toBeGreaterThan(ORDER_TYPES.length * 0.8);
  expect(Math.min(deaths, reloads, rounds.length)).toBeGreaterThan(1);
}, 600_000);

test.each([
  ['is not a number', (game) => Object.assign(game.state.progress.weather, { spoilt: Number.NaN })],
  ['is under the ground', (game) => game.events.onAny(() => Object.assign(heroOf(game.state).position, { y: -9 }))],
  ['threw', (game) => Object.assign(game.site.items, { obey: () => null.missing })],
  ['changed the game', (game) => Object.assign(game.site.items, { obey: () => refuseHaving(game) })],
])('the soak notices what %s', async (fault, spoil) => {
  const game = await startGame();
  const player = new RandomPlayer(game, new Dice(1));
  spoil(game);
  expect(() => player.play(300)).toThrow(fault);
  game.dispose();
});

function refuseHaving(game) {
  game.state.progress.coins += 1;
  throw new Error('No');
}

test('the soak notices memory that grows', () => {
  expect(() => checkGrowth([120, 123, 150, 121])).not.toThrow();
  expect(() => checkGrowth([120, 145, 170, 195])).toThrow('170.0, 195.0 MB');
});
