import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave, SAVE_VERSION } from '../../src/save/file.ts';
import { heroOf } from '../../src/sim/state.ts';
import { run, startGame } from '../support/game.ts';

const fixture = (version) => readFileSync(new URL(`./fixtures/version-${version}.json`, import.meta.url), 'utf8');

test('there is a save of every version, and it opens', () => {
  for (let version = 1; version <= SAVE_VERSION; version++) {
    expect(JSON.parse(fixture(version)).version).toBe(version);
    expect(readSave(fixture(version)).progress.playedTicks).toBeGreaterThan(0);
  }
});

// The autopilot's game after two shrines, with a sale, a meal and a run of the Descent under way.
test('the save of version 1 opens whole, and is played on from', async () => {
  const { level, seed, progress } = JSON.parse(fixture(1));
  const saved = readSave(fixture(1));
  expect(saved).toMatchObject({ level, seed, progress });

  const game = await startGame(saved);
  expect(game.state.progress).toMatchObject(progress);
  const { items, quests } = game.content;
  const owned = [...Object.keys(progress.bag), ...progress.items.gear.map(({ item }) => item)];
  expect(owned.filter((id) => !items.list.has(id))).toEqual([]);
  expect(progress.quests.finished.filter((id) => !quests.byId.has(id))).toEqual([]);
  const used = game.state.fixtures
    .filter(({ openedTick }) => openedTick !== null)
    .map(({ rules }) => `island/${rules.id}`);
  expect(used).toEqual(expect.arrayContaining([...progress.openedChests, ...progress.waystones]));

  run(game, 60);
  const members = game.state.characters.filter(({ membership }) => membership === 'member');
  expect(members.map(({ kind }) => kind).sort()).toEqual(['hero', 'mage', 'ranger']);
  const { position, level: heroLevel } = heroOf(game.state);
  expect([Math.round(position.x), Math.round(position.z)]).toEqual([-8, 266]);
  expect(heroLevel).toBeGreaterThanOrEqual(10);
  expect(game.state.quests.goal.quest).toBe('five-shrines');
});
