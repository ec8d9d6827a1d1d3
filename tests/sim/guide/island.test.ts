import { expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { flatDistance, vec3 } from '../../../src/core/vector.ts';
import { canFind, catalogue } from '../../../src/sim/guide/quarry.ts';
import { lengthOf } from '../../../src/sim/guide/trail.ts';
import { Button } from '../../../src/sim/intent.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { Hands } from '../../../tools/autopilot/hands.ts';
import { listen, press, runUntil, startGame } from '../../support/game.ts';

const WALK_MILLISECONDS = 300_000;

test('the hero walks by the guide from the village to every waystone', { timeout: WALK_MILLISECONDS }, async () => {
  const game = await startGame({ level: 'island' });
  const waystones = game.level.objects.filter(({ kind }) => kind === 'waystone');
  const village = game.level.landscape.regions.find(({ id }) => id === 'village');
  expect(waystones.length).toBeGreaterThanOrEqual(6);
  game.run({ type: 'invulnerable', on: true });
  const moved = listen(game, 'teleported');
  for (const { id, at } of waystones) {
    game.run({ type: 'teleport', x: village.at[0], z: village.at[1] + 12 });
    game.run({ type: 'ping', x: at[0], z: at[1] });
    expect(game.state.guide.reach, id).toBe('walk');
    new Hands(game).followTrail();
    runUntil(game, () => game.state.promptIndex >= 0, {}, 120);
    press(game, Button.interact);
    expect(game.state.progress.waystones.at(-1)).toBe(`island/${id}`);
  }
  expect(moved.map(({ cause }) => cause)).toEqual(waystones.map(() => 'command'));
});

test('a ping far out at sea leads to the shore', async () => {
  const game = await startGame({ level: 'island' });
  const { sizeMetres, waterLevelMetres } = game.level.landscape;
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'ping', x: 2 - sizeMetres / 2, z: sizeMetres / 2 - 2 });
  expect(game.state.guide.reach).toBe('nearest');
  new Hands(game).followTrail();
  expect(game.state.guide.reach).toBe('ended');
  expect(Math.abs(heroOf(game.state).position.y - waterLevelMetres)).toBeLessThan(1.5);
});

test('the finder leads to the camp that is nearest by walking, and passes over a cleared one', async () => {
  const game = await startGame({ level: 'island' });
  const { position } = heroOf(game.state);
  const walk = ({ at: [x, z] }) => {
    const path = game.path(position, vec3(x, heightAt(game.level.heightfield, x, z), z));
    return path ? lengthOf(path) : Infinity;
  };
  const chosen = (quarry) => {
    game.run({ type: 'find', quarry });
    return game.state.camps.find(
      ({ rules: { at } }) => flatDistance(vec3(at[0], 0, at[1]), game.state.guide.goal) === 0,
    );
  };
  for (const [name, sources] of catalogue(game, 'species')) {
    const quarry = { kind: 'species', name };
    const camps = sources.camps.map(({ rules }) => rules);
    const first = chosen(quarry);
    expect(game.state.quarry).toEqual(quarry);
    expect(walk(first.rules)).toBeLessThanOrEqual(Math.min(...camps.map(walk)) * 1.05);
    first.phase = 'cleared';
    expect(chosen(quarry) === first).toBe(camps.length === 1);
    first.phase = 'dormant';
  }
  const dragon = { kind: 'species', name: 'dragon' };
  expect(() => game.run({ type: 'find', quarry: dragon })).toThrow(/No camp here has the species "dragon".*mushroom/);

  const item = (name) => ({ kind: 'item', name });
  const { level, members } = chosen(item('royal-gel')).rules;
  expect(members.some(({ species, elite }) => species.endsWith('slime') && level >= (elite ? 7 : 11))).toBe(true);
  const patchFor = (name) => {
    game.run({ type: 'find', quarry: item(name) });
    return game.state.fixtures.find((fixture) => flatDistance(fixture.position, game.state.guide.goal) === 0);
  };
  const herb = patchFor('windbell');
  herb.openedTick = 0;
  expect([herb.rules.item, patchFor('windbell').rules.item]).toEqual(['windbell', 'windbell']);
  expect(patchFor('windbell')).not.toBe(herb);
  expect(catalogue(game, 'item').get('flour').keeper.station).toBe('shop');
  expect(canFind(game, item('wyrm-scale'))).toBe(false);
  expect(() => patchFor('wyrm-scale')).toThrow('Nothing here yields wyrm scale');
  expect(() => patchFor('windbel')).toThrow(/Did you mean "windbell"/);
});
