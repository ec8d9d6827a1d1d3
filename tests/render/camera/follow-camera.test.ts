import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { radians, wrapAngle } from '../../../src/core/maths.ts';
import { distance } from '../../../src/core/vector.ts';
import { spawn } from '../../support/game.ts';
import { startPiloting } from '../../support/piloting.ts';
import { hundredths, onScreen } from './support.ts';

/** Worked out from the level's own shapes, not by asking the physics that the camera asks. */
function isInside(solid, { x, y, z }) {
  if (solid.shape === 'hull') return false;
  const [east, up, north] = [x - solid.base[0], y - solid.base[1], z - solid.base[2]];
  if (solid.shape === 'cylinder') return up > 0 && up < solid.height && Math.hypot(east, north) < solid.radius;
  const across = east * Math.cos(solid.yaw) - north * Math.sin(solid.yaw);
  const along = east * Math.sin(solid.yaw) + north * Math.cos(solid.yaw);
  return up > 0 && up < solid.size[1] && Math.abs(across) < solid.size[0] / 2 && Math.abs(along) < solid.size[2] / 2;
}

describe.each(['arena', 'island'])('in the %s', (level) => {
  test('a full orbit, after running into any solid, never puts the camera in the ground or a wall', async () => {
    const { game, controls, camera, step, hero } = await startPiloting({ level });
    const { heightfield } = game.level;
    const solids = [...game.level.solids];
    game.run({ type: 'invulnerable', on: true });
    let shortened = 0;
    const orbit = (solid, side, pitch, zoom) => {
      const [x, , z] = solid.base ?? solid.points;
      try {
        game.run({ type: 'teleport', x: x - 4 * Math.sin(side), z: z - 4 * Math.cos(side) });
      } catch {
        fc.pre(false);
      }
      camera.look({ yaw: side - camera.yaw, pitch: pitch - camera.pitch, zoom });
      controls.axes.moveForward = 1;
      step(50);
      controls.axes.moveForward = 0;
      const near = solids.filter((each) => each.base && Math.hypot(each.base[0] - x, each.base[2] - z) < 40);
      for (let turn = 0; turn < 48; turn++) {
        camera.look({ yaw: radians(7.5), pitch: 0, zoom: 0 });
        step(turn % 2);
        const { anchor, distanceMetres } = camera.place((turn % 3) / 2);
        const { position } = camera;
        expect(position.y).toBeGreaterThan(heightAt(heightfield, position.x, position.z) + 0.2);
        expect(near.find((each) => isInside(each, position))).toBeUndefined();
        expect(game.terrain.sweepView(anchor, position, 0)).toBe(1);
        if (distance(position, hero.position) < distanceMetres / 2) shortened += 1;
      }
    };
    const anySolid = fc.constantFrom(...solids);
    fc.assert(fc.property(anySolid, hundredths(-314, 314), hundredths(-60, 60), hundredths(-80, 80), orbit), {
      seed: 3,
      numRuns: 80,
    });
    expect(shortened).toBeGreaterThan(100);
  });
});

/** The hero with her back to one of the arena's walls, which faces along `wall.yaw`. */
async function byAWall(metres) {
  const rig = await startPiloting();
  const wall = [...rig.game.level.solids].find(
    ({ shape, size }) => shape === 'box' && size[1] > 2.5 && size[0] > 5 && size[2] < 2,
  );
  const placeAt = (out) => [
    wall.base[0] + (wall.size[2] / 2 + out) * Math.sin(wall.yaw),
    wall.base[2] + (wall.size[2] / 2 + out) * Math.cos(wall.yaw),
  ];
  const [x, z] = placeAt(metres);
  rig.game.run({ type: 'teleport', x, z });
  return { ...rig, wall, placeAt, reach: () => distance(rig.camera.position, rig.hero.position) };
}

test.each([true, false])(
  'with her back to a wall, it swings out to where she can be seen, and settles (fighting: %s)',
  async (fighting) => {
    const rig = await byAWall(0.6);
    const { camera, controls, step, wall, placeAt, reach } = rig;
    camera.look({ yaw: wall.yaw - camera.yaw, pitch: 0, zoom: 0 });
    if (fighting) controls.lockId = spawn(rig.game, 'dummy', ...placeAt(2.6)).id;
    step();
    expect(reach()).toBeLessThan(2);
    step(360);
    expect(reach()).toBeGreaterThan(3);
    expect(Math.abs(camera.framingTurn)).toBeLessThan(0.001);
  },
);

test('it snaps in at a wall, and eases out', async () => {
  const { camera, step, wall, reach } = await byAWall(1.5);
  const face = (yaw) => {
    camera.look({ yaw: yaw - camera.yaw, pitch: 0, zoom: 0 });
    step();
    return reach();
  };
  face(wall.yaw + Math.PI);
  step(120);
  expect(face(wall.yaw)).toBeLessThan(2.2);
  expect(face(wall.yaw + Math.PI)).toBeLessThan(2.5);
  step(120);
  expect(reach()).toBeGreaterThan(5);
});

test('looking straight up keeps the hero in the picture', async () => {
  const rig = await startPiloting();
  rig.camera.look({ yaw: 0, pitch: -2, zoom: 0 });
  rig.step();
  const head = { x: 0, y: 0 };
  onScreen(rig).viewport.project(rig.hero.position, 1.6, head);
  expect(head.y).toBeLessThan(390);
  expect(distance(rig.camera.position, rig.hero.position)).toBeGreaterThan(2);
});

test('a look shows in full on the next frame, with no tick between, and does not glide on', async () => {
  const { controls, pilot, camera, step } = await startPiloting();
  step(5);
  const before = camera.yaw;
  controls.drag(0.5, 0);
  pilot.look();
  expect(wrapAngle(camera.place(0).yaw - before)).toBeCloseTo(-0.5, 9);
  step(60);
  expect(wrapAngle(camera.yaw - before)).toBeCloseTo(-0.5, 9);
});

test('it eases round behind a sideways run, but not for a run towards it', async () => {
  const { controls, camera, step } = await startPiloting();
  const before = camera.yaw;
  controls.axes.moveForward = -1;
  step(120);
  expect(Math.abs(wrapAngle(camera.yaw - before))).toBeLessThan(0.05);
  controls.axes.moveForward = 0;
  step(5);
  controls.axes.moveRight = 1;
  step(45);
  expect(Math.abs(wrapAngle(camera.yaw - before))).toBeLessThan(0.05);
  step(180);
  expect(wrapAngle(camera.yaw - before)).toBeLessThan(-0.8);
});

test('holding a side runs in a straight line while the view comes round', async () => {
  const { controls, camera, step, hero } = await startPiloting();
  const before = camera.yaw;
  controls.axes.moveRight = 1;
  step(30);
  const heading = hero.yaw;
  step(150);
  expect(Math.abs(wrapAngle(camera.yaw - before))).toBeGreaterThan(0.5);
  expect(wrapAngle(hero.yaw - heading)).toBeCloseTo(0, 1);
});

test('going down a mountainside, it rises over the slope behind her and does not jam against it', async () => {
  const { game, controls, camera, step, hero } = await startPiloting({ level: 'island' });
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'teleport', x: 72, z: -372 });
  camera.look({ yaw: radians(-30) - camera.yaw, pitch: 0, zoom: 0 });
  controls.axes.moveForward = 1;
  let cramped = 0;
  for (let tick = 0; tick < 200; tick++, step())
    cramped += Number(distance(camera.place(1).anchor, camera.position) < 2);
  expect(hero.position.y).toBeLessThan(150);
  expect(cramped).toBeLessThan(25);
});

test('the lock button with no enemy swings it behind the hero', async () => {
  const { controls, camera, step, hero } = await startPiloting();
  camera.look({ yaw: 2, pitch: 0.6, zoom: 0 });
  controls.tap('lock');
  step(40);
  expect(Math.abs(wrapAngle(camera.yaw - hero.yaw))).toBeLessThan(0.03);
  expect(camera.pitch).toBeLessThan(0.3);
});

test('a teleport cuts, with no sweep across the level', async () => {
  const { game, camera, hero } = await startPiloting();
  game.run({ type: 'teleport', x: 20, z: -15 });
  camera.place(0);
  expect(distance(camera.position, hero.position)).toBeLessThan(7);
});

test('a blow shakes the view for a moment, unless the player asked for less motion', async () => {
  for (const lessMotion of [false, true]) {
    const rig = await startPiloting();
    rig.settings.lessMotion = lessMotion;
    rig.game.run({ type: 'hit', id: spawn(rig.game, 'dummy', 0, 3).id, damage: 10 });
    rig.step();
    expect(Math.abs(rig.camera.shake.pitch(0)) > 0.001).toBe(!lessMotion);
    rig.step(60);
    expect(rig.camera.shake.pitch(0)).toBeCloseTo(0, 5);
  }
});

test('the view pulls back in a glide, and stays above the water through a dive', async () => {
  const { game, controls, camera, step, hero } = await startPiloting();
  const onFoot = camera.place(1).distanceMetres;
  Object.assign(hero.position, { x: -27, y: 40, z: 62 });
  step(20);
  controls.tap('jump');
  step(120);
  expect(camera.place(1).distanceMetres).toBeGreaterThan(onFoot + 1.5);
  controls.tap('attack');
  camera.look({ yaw: 0, pitch: -1, zoom: 0 });
  for (let i = 0; i < 240; i++) {
    step();
    camera.place(1);
    expect(camera.position.y).toBeGreaterThan(game.level.landscape.waterLevelMetres + 0.2);
  }
  expect(hero.state).toBe('swim');
});
