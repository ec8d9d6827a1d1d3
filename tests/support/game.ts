import { createIntent } from '../../src/sim/intent.ts';
import { readResult } from '../../tools/bake/store.ts';
import { createHeadlessGame } from '../../tools/headless.ts';

/** A real game, from what the test run baked. */
export function startGame({ level = 'arena', seed = 1, progress = undefined } = {}) {
  return createHeadlessGame(readResult().manifest, { level, seed, progress }, 'The test');
}

/** Steps with one intent; its `pressed`, `element` and `lockId` count on the first tick only. */
export function run(game, ticks, wish = {}) {
  const intent = { ...createIntent(), ...wish };
  for (let i = 0; i < ticks; i++) {
    game.step(intent);
    Object.assign(intent, { pressed: 0, element: null, lockId: 0 });
  }
}

/** Steps until something is true, and returns how many ticks that took. */
export function runUntil(game, isDone, wish = {}, limit = 3600) {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (isDone()) return ticks;
    run(game, 1, wish);
  }
  throw new Error(`Still not ${isDone} after ${limit} ticks`);
}

/** A list that fills with the events of one type from now on. */
export function listen(game, type) {
  const heard = [];
  game.events.on(type, (event) => heard.push(event));
  return heard;
}

/** Spawns a monster and returns it. */
export function spawn(game, kind, x, z) {
  const id = game.run({ type: 'spawn', kind, x, z });
  return game.state.monsters.find((monster) => monster.id === id);
}
