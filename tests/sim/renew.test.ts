import { expect, test, vi } from 'vitest';
import { loadLevel } from '../../src/content/load.ts';
import { distance, flatDistance } from '../../src/core/vector.ts';
import { createGame } from '../../src/sim/game.ts';
import { replay } from '../../src/sim/replay.ts';
import { heroOf } from '../../src/sim/state.ts';
import { shippedResources } from '../support/content.ts';
import { listen, run, spawn, startGame } from '../support/game.ts';

const load = (name) => loadLevel(shippedResources(), name, 'The test');

function withToughCactus({ content }) {
  const cactus = content.species.get('cactus');
  const species = new Map(content.species).set('cactus', { ...cactus, stats: { ...cactus.stats, maxHp: 7777 } });
  return { ...content, species };
}

test.each(['arena', 'fire-shrine', 'descent'])('in %s the hero stays where she stood', async (name) => {
  const game = await startGame({ level: name });
  const start = { ...heroOf(game.state).position };
  const askew = heroOf(game.state).yaw + 0.3;
  run(game, 40, { moveX: Math.sin(askew), moveZ: Math.cos(askew) });
  const { position, yaw } = heroOf(game.state);
  expect(flatDistance(position, start)).toBeGreaterThan(1);
  game.renew({ content: game.content, buildId: 'edited', level: await load(name) });
  expect(distance(heroOf(game.state).position, position)).toBeLessThan(0.05);
  expect(heroOf(game.state).yaw).toBeCloseTo(yaw);
});

test('she rises with the ground', async () => {
  const [game, level] = [await startGame(), await load('arena')];
  game.run({ type: 'teleport', x: 6, z: 7 });
  level.heightfield.heights = level.heightfield.heights.map((height) => height + 20);
  game.renew({ content: game.content, buildId: 'edited', level });
  expect(heroOf(game.state).position).toEqual({ x: 6, y: expect.closeTo(20, 1), z: 7 });
});

test('what was spawned comes back under the new rules, in a recording of the new build that replays', async () => {
  const [game, level] = [await startGame(), await load('arena')];
  const entries = listen(game, 'levelEntered');
  game.run({ type: 'invulnerable', on: true });
  spawn(game, 'cactus', 0, 6);
  game.run({ type: 'hit', id: spawn(game, 'mushroom', 3, 6).id, damage: 1e6 });
  run(game, 30);
  const content = withToughCactus(game);
  game.renew({ content, buildId: 'edited', level });
  const spawned = game.state.monsters.filter(({ campIndex }) => campIndex < 0);
  expect(spawned.map(({ kind, health }) => [kind, health.hp])).toEqual([['cactus', 7777]]);
  expect([heroOf(game.state).health.ward, entries[0].renewed]).toEqual(['immune', true]);

  run(game, 130, { moveX: 1 });
  const recording = JSON.parse(game.recording());
  const again = await createGame({ ...recording, content, level });
  replay(again, recording);
  expect([recording.buildId, again.hash()]).toEqual(['edited', game.hash()]);
});

test('a level that cannot be built leaves the game as it was', async () => {
  const [game, level] = [await startGame(), await load('arena')];
  const { state, content, buildId } = game;
  expect(() => game.renew({ content: { ...content, fighters: new Map() }, buildId: 'edited', level })).toThrow();
  run(game, 2);
  expect([game.state === state, game.content === content, game.buildId, state.tick]).toEqual([true, true, buildId, 2]);
});

test.each([
  ['restoring', (game) => game.restore(game.saved)],
  ['renewing', (game, level) => game.renew({ content: game.content, buildId: 'edited', level })],
])('%s ends a showing, frees the old world, and is announced once', async (_, swap) => {
  const [game, level] = [await startGame(), await load('arena')];
  game.usher = { own: { ...game.saved, seed: 5 } };
  const [freeing, entries] = [vi.spyOn(game.terrain, 'dispose'), listen(game, 'levelEntered')];
  swap(game, level);
  expect([game.usher, game.saved.seed, freeing.mock.calls.length]).toEqual([null, 5, 1]);
  expect(entries).toEqual([{ type: 'levelEntered', tick: 0, level: 'arena' }]);
});
