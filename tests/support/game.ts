import { loadContent, loadLevel } from '../../src/content/load.ts';
import { createGame } from '../../src/sim/game.ts';
import { createIntent } from '../../src/sim/intent.ts';
import { bakedResources, readResult } from '../../tools/bake/store.ts';

const levels = new Map();

/** A level is read once for all tests. Each gets a copy that it may change, but for the solids and the navmesh. */
async function levelNamed(resources, name) {
  if (!levels.has(name)) levels.set(name, loadLevel(resources, name, 'The test'));
  const { solids, navmesh, ...rest } = await levels.get(name);
  return { ...structuredClone(rest), solids, navmesh };
}

/** A real game, from what the test run baked. */
export async function startGame({ level = 'arena', seed = 1, progress = undefined } = {}) {
  const { buildId, files } = readResult().manifest;
  const resources = bakedResources(files);
  const [content, loaded] = await Promise.all([loadContent(resources), levelNamed(resources, level)]);
  return createGame({ content, level: loaded, seed, buildId, progress });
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

/** The events of some types that are heard while something is done. */
export function during(game, types, act) {
  const heard = [];
  const stop = game.events.onAny((event) => types.includes(event.type) && heard.push(event));
  try {
    act();
  } finally {
    stop();
  }
  return heard;
}

export function teleport(game, x, z) {
  game.run({ type: 'teleport', x, z });
}

/** Spawns a monster and returns it. */
export function spawn(game, kind, x, z, more = {}) {
  const id = game.run({ type: 'spawn', kind, x, z, ...more });
  return game.state.monsters.find((monster) => monster.id === id);
}

/** The arena and its hero, who stands at the origin facing +z. */
export async function startArena(seed = 1) {
  const game = await startGame({ seed });
  return { game, hero: game.state.characters[0] };
}

/** A tap of a button. */
export function press(game, button, wish = {}) {
  run(game, 1, { ...wish, pressed: button, held: button });
}

/** A structure of the level's landscape, by its id. */
export function structure(game, id) {
  const found = game.level.landscape.structures.find((each) => each.id === id);
  return { ...found, x: found.at[0], z: found.at[1] };
}

/** Gives the game a variant of a species. */
export function addSpecies(game, name, base, changes) {
  game.content.species.set(name, { ...game.content.species.get(base), ...changes });
}
