import { bagCounts } from '../../../src/sim/items/bag.ts';

/** Gives a piece of gear, puts it on and returns it. */
export function wear(game, item) {
  game.run({ type: 'give', item, count: 1 });
  const gear = game.state.progress.items.gear.at(-1);
  game.run({ type: 'equip', uid: gear.uid });
  return gear;
}

/** All that the party has, in the bag or on the ground, with its coins under `coins`. */
export function wealthOf({ state: { progress } }) {
  const { lying } = progress.items;
  const wealth = { ...bagCounts(progress), coins: progress.coins + lying.coins };
  for (const [id, count] of Object.entries(lying.items)) wealth[id] = (wealth[id] ?? 0) + count;
  return wealth;
}

export function slay(game, kind, x, z, options = {}) {
  const id = game.run({ type: 'spawn', kind, x, z, ...options });
  game.run({ type: 'hit', id, damage: 1e8 });
}
