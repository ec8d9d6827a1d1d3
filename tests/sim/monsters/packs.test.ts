import { expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { addSpecies } from '../../support/game.ts';
import { openGround } from './ground.ts';

const isStriking = ({ state, action }) => state === 'attack' && !action.move.boon;

function deepestOverlap(pack) {
  const overlaps = pack.flatMap((a, rank) =>
    pack.slice(rank + 1).map((b) => {
      const isLevel = a.grounded && b.grounded;
      return isLevel ? a.rules.radiusMetres + b.rules.radiusMetres - flatDistance(a.position, b.position) : 0;
    }),
  );
  return Math.max(...overlaps);
}

test('fighters and shooters each take their own turns, and everyone gets one', async () => {
  const { provoked, step, clips, hero } = await openGround({ safe: true });
  const fighters = ['mushroom', 'shieldbearer', 'fire-slime', 'cactus'].map((kind, i) => provoked(kind, i * 2 - 3, 7));
  const shooters = ['archer', 'water-archer', 'shaman'].map((kind, i) => provoked(kind, i * 2 - 2, 10));
  const most = [0, 0];
  for (let tick = 0; tick < 1500; tick++) {
    step(1);
    for (const [side, pack] of [fighters, shooters].entries())
      most[side] = Math.max(most[side], pack.filter(isStriking).length);
  }
  expect(most).toEqual([2, 1]);
  for (const monster of [...fighters, ...shooters]) expect(clips(monster).length, monster.kind).toBeGreaterThan(1);
  for (const { position } of shooters) expect(flatDistance(position, hero.position)).toBeGreaterThan(6);
});

test('bodies of any size, set down in a heap, stand apart and stay apart', async () => {
  const { game, provoked, spawn, step } = await openGround({ safe: true });
  addSpecies(game, 'giant', 'cactus', { radiusMetres: 2, heightMetres: 5, weight: 8 });
  const resting = ['giant', 'cactus', 'cactus', 'cactus'].map((kind) => spawn(kind, 18, -18));
  const kinds = ['giant', 'mushroom', 'shieldbearer', 'water-slime', 'archer', 'mushroom'];
  const pack = [false, true].flatMap((elite) => kinds.map((kind) => provoked(kind, 0, 9, { elite })));
  step(240);
  const overlaps = Array.from({ length: 120 }, () => {
    step(10);
    return deepestOverlap(pack);
  }).sort((a, b) => a - b);
  expect(deepestOverlap(resting)).toBeLessThan(0.05);
  expect(overlaps[60]).toBeLessThan(0.15);
  expect(overlaps[114]).toBeLessThan(0.5);
});

test('a pack spreads its attention over a party of three, and most of it on the played fighter', async () => {
  const { game, hero, provoked, step } = await openGround({ safe: true });
  for (const kind of ['ranger', 'mage']) game.run({ type: 'recruit', kind });
  game.run({ type: 'teleport', x: 2, z: 28 });
  step(90);
  const members = game.state.characters.filter(({ membership }) => membership === 'member');
  for (const member of members.slice(1)) {
    member.health.ward = 'immune';
    game.run({ type: 'strategy', id: member.id, strategy: 'idle' });
  }
  const pack = Array.from({ length: 9 }, (_, i) => provoked('mushroom', i * 1.5 - 6, 19));
  step(400);
  const counts = members.map(({ id }) => pack.filter(({ targetId }) => targetId === id).length);
  expect(counts).toHaveLength(3);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts[members.indexOf(hero)]).toBe(Math.max(...counts));
});

test('the members of a calm camp stand until they are struck', async () => {
  const { game, step, hit } = await openGround({ safe: true });
  const index = game.level.camps.findIndex(({ id }) => id === 'practice-archer');
  const [x, z] = game.level.camps[index].at;
  game.run({ type: 'teleport', x: x - 3, z });
  step(200);
  const archer = game.state.monsters.find(({ campIndex }) => campIndex === index);
  expect([archer.state, archer.position]).toEqual(['idle', archer.home]);
  hit(archer);
  expect(archer.state).toBe('chase');
});
