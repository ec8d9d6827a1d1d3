import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { flatDistance, vec3 } from '../../../src/core/vector.ts';
import { STRIDE_METRES } from '../../../src/sim/guide/state.ts';
import { lengthOf, trim } from '../../../src/sim/guide/trail.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { Hands } from '../../../tools/autopilot/hands.ts';
import { listen, run, startArena } from '../../support/game.ts';

const SPIRE = { x: -20, z: -68 };
const SEA = { x: 0, z: -94 };

test('the trail is trimmed as she walks, and ends on arrival', async () => {
  const { game, hero } = await startArena();
  const arrivals = listen(game, 'arrived');
  game.run({ type: 'ping', x: 20, z: -30 });
  const { guide } = game.state;
  expect([guide.reach, Math.round(guide.metres)]).toEqual(['walk', 36]);
  new Hands(game).followTrail(() => game.state.tick === 120);
  expect(flatDistance(guide.points[0], hero.position)).toBeLessThan(0.5);
  expect(guide.metres).toBeLessThan(25);
  new Hands(game).followTrail();
  expect([arrivals.length, game.state.guide]).toEqual([1, null]);
  expect(flatDistance(hero.position, guide.goal)).toBeLessThan(3.5);
});

test('straying plans it again from where she is, and so does a teleport', async () => {
  const { game, hero } = await startArena();
  game.run({ type: 'ping', x: 0, z: -40 });
  run(game, 240, { moveX: 1 });
  run(game, 70);
  expect(hero.position.x).toBeGreaterThan(15);
  expect(flatDistance(game.state.guide.points[0], hero.position)).toBeLessThan(5);
  game.run({ type: 'teleport', x: -20, z: 10 });
  expect(flatDistance(game.state.guide.points[0], hero.position)).toBeLessThan(0.5);
});

test('a long trail is mended near her, and searched for whole only once she has gone far', async () => {
  const { game, hero } = await startArena();
  game.run({ type: 'teleport', x: -25, z: 25 });
  game.run({ type: 'ping', x: 5, z: -70 });
  const { guide } = game.state;
  const end = guide.points.at(-1);
  run(game, 200, { moveX: 1 });
  run(game, 70);
  expect(flatDistance(guide.points[0], hero.position)).toBeLessThan(5);
  expect(guide.points.at(-1)).toBe(end);
  expect(Math.max(...guide.points.slice(1).map((point, i) => flatDistance(point, guide.points[i])))).toBeLessThan(2.01);
  run(game, 480, { moveX: 1 });
  expect(guide.points.at(-1)).not.toBe(end);
});

test.each([
  ['the sea', SEA],
  ['a spire', SPIRE],
])('a ping on %s leads to the nearest reachable point, and says so', async (_name, place) => {
  const { game, hero } = await startArena();
  const said = [listen(game, 'guided'), listen(game, 'trailEnded'), listen(game, 'arrived')];
  game.run({ type: 'ping', ...place });
  expect(said[0]).toMatchObject([{ reach: 'nearest' }]);
  const gap = flatDistance(game.state.guide.points.at(-1), place);
  for (let degrees = 0; degrees < 360; degrees += 15) {
    const [x, z] = [place.x + Math.sin(degrees / 57.3) * (gap - 2.5), place.z + Math.cos(degrees / 57.3) * (gap - 2.5)];
    expect(game.path(hero.position, vec3(x, heightAt(game.level.heightfield, x, z), z))).toBeNull();
  }
  new Hands(game).followTrail();
  run(game, 120);
  expect(said.map((events) => events.length)).toEqual([1, 1, 0]);
  expect(flatDistance(hero.position, place)).toBeLessThan(gap + 2.5);
});

test('once she is up the spire, the trail is a walk again', async () => {
  const { game } = await startArena();
  const guided = listen(game, 'guided');
  game.run({ type: 'ping', x: SPIRE.x + 3, z: SPIRE.z });
  game.run({ type: 'teleport', x: SPIRE.x - 3, z: SPIRE.z });
  expect(guided.map(({ reach }) => reach)).toEqual(['nearest', 'walk']);
  new Hands(game).followTrail();
  expect(game.state.guide).toBeNull();
});

test('off the navmesh the trail waits, and it is planned again when she lands', async () => {
  const { game, hero } = await startArena();
  game.run({ type: 'ping', x: 0, z: -40 });
  run(game, 70);
  Object.assign(hero.position, { x: 20, y: 5, z: 0 });
  hero.grounded = false;
  run(game, 12);
  expect(game.state.guide.points[0].x).toBeCloseTo(0);
  run(game, 90);
  expect(game.state.guide.points[0].x).toBeCloseTo(20);
});

test('a ping outside the level is refused, and leaves the old one', async () => {
  const { game } = await startArena();
  game.run({ type: 'ping', x: 0, z: -20 });
  expect(() => game.run({ type: 'ping', x: 0, z: 500 })).toThrow('outside arena');
  expect(() => game.run({ type: 'ping', x: NaN, z: 0 })).toThrow('refused');
  expect(game.state.guide.goal.z).toBe(-20);
  game.run({ type: 'clearPing' });
  expect(game.state.guide).toBeNull();
});

test('any ping gives a trail from the hero, in strides, on the ground', async () => {
  const { game } = await startArena();
  const metres = fc.double({ min: -95, max: 95, noNaN: true });
  const leads = (x, z) => {
    game.run({ type: 'ping', x, z });
    const { points, reach, goal } = game.state.guide;
    expect(flatDistance(points[0], heroOf(game.state).position)).toBeLessThan(0.01);
    for (const [i, point] of points.entries()) {
      expect(flatDistance(point, points[i - 1] ?? point)).toBeLessThan(STRIDE_METRES + 0.01);
      const solid = game.terrain.groundBelow(point.x, point.y + 0.5, point.z);
      expect(Math.max(solid, heightAt(game.level.heightfield, point.x, point.z))).toBeCloseTo(point.y, 0);
    }
    if (reach === 'walk') expect(flatDistance(points.at(-1), goal)).toBeLessThan(3.01);
  };
  fc.assert(fc.property(metres, metres, leads), { seed: 3, numRuns: 60 });
});

test('walking under a bridge does not cut off the trail that crosses it', () => {
  const points = [vec3(0, 0, -2), vec3(0, 0, 4), vec3(4, 4, 4), vec3(4, 4, 0), vec3(-4, 4, 0)];
  expect(trim(points, vec3(0.3, 0, 0), Infinity, 5)).toBe(true);
  expect([points.length, points[0]]).toEqual([5, vec3(0, 0, 0)]);
  expect([trim(points, vec3(30, 0, 0), Infinity, 5), Math.round(lengthOf(points))]).toEqual([false, 22]);
});
