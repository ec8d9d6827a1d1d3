import fc from 'fast-check';
import { PerspectiveCamera } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { radians, wrapAngle } from '../../../src/core/maths.ts';
import { distance, yawTowards } from '../../../src/core/vector.ts';
import { Viewport } from '../../../src/render/camera/viewport.ts';
import { startPiloting } from '../../support/piloting.ts';

function onScreen({ camera }, width = 844, height = 390) {
  const viewport = new Viewport(camera, new PerspectiveCamera(48, width / height, 0.2, 1000));
  viewport.resize(width, height);
  viewport.place(1);
  const pointOf = (actor) => {
    const point = { x: 0, y: 0 };
    return viewport.project(actor.position, actor.rules.heightMetres / 2, point) ? point : null;
  };
  return { viewport, pointOf };
}

function spawn({ game }, kind, x, z) {
  game.run({ type: 'spawn', kind, x, z });
  return game.state.monsters.at(-1);
}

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
    const { solids, heightfield } = game.level;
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
    const between = (min, max) => fc.integer({ min, max }).map((hundredths) => hundredths / 100);
    const anySolid = fc.constantFrom(...solids);
    fc.assert(fc.property(anySolid, between(-314, 314), between(-60, 60), between(-80, 80), orbit), {
      seed: 3,
      numRuns: 80,
    });
    expect(shortened).toBeGreaterThan(100);
  });
});

/** The hero with her back to one of the arena's walls, which faces along `wall.yaw`. */
async function byAWall(metres) {
  const rig = await startPiloting();
  const wall = rig.game.level.solids.find(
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
    if (fighting) controls.lockId = spawn(rig, 'dummy', ...placeAt(2.6)).id;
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

test('in a fight the hero does not hide her target, and the horizon stays in view', async () => {
  const rig = await startPiloting();
  const { controls, camera, step, hero } = rig;
  const dummy = spawn(rig, 'dummy', 2 * Math.sin(camera.yaw), 2 * Math.cos(camera.yaw));
  for (let strike = 0; strike < 6; strike++) {
    controls.tap('attack');
    step(25);
  }
  const { pointOf } = onScreen(rig);
  expect(pointOf(dummy).x - pointOf(hero).x).toBeGreaterThan(80);
  expect(camera.place(1).fovDegrees).toBeCloseTo(40, 0);
  expect(camera.pitch).toBeLessThan(radians(14));
});

test.each([0, 60])(
  'an enemy that she has dashed through, %i degrees off the view, stays in the picture',
  async (degrees) => {
    const rig = await startPiloting();
    const { game, controls, camera, step, hero } = rig;
    game.run({ type: 'invulnerable', on: true });
    const foe = spawn(rig, 'cactus', 1.6 * Math.sin(camera.yaw), 1.6 * Math.cos(camera.yaw));
    controls.tap('attack');
    step(60);
    camera.look({ yaw: yawTowards(hero.position, foe.position) + radians(degrees) - camera.yaw, pitch: 0, zoom: 0 });
    hero.element = 'lightning';
    controls.tap('skill');
    step(45);
    expect(distance(hero.position, foe.position)).toBeGreaterThan(3);
    const { x, y } = onScreen(rig, 960, 540).pointOf(foe);
    expect(Math.max(Math.abs(x / 960 - 0.5), Math.abs(y / 540 - 0.5))).toBeLessThan(0.38);
  },
);

test('out of doors, what is ahead shows over her head', async () => {
  const rig = await startPiloting();
  const { camera, hero } = rig;
  const { viewport } = onScreen(rig);
  const [head, feet, road] = [{}, {}, {}];
  viewport.project(hero.position, hero.rules.heightMetres, head);
  viewport.project(hero.position, 0, feet);
  viewport.project({ x: 14 * Math.sin(camera.yaw), y: hero.position.y, z: 14 * Math.cos(camera.yaw) }, 0, road);
  expect(road.y).toBeLessThan(head.y);
  expect(feet.y).toBeLessThan(390 * 0.87);
});

test.each([
  [844, 390],
  [390, 844],
])('on a %ix%i screen, a tapped enemy is locked and kept in view from every side', async (width, height) => {
  const rig = await startPiloting();
  const { game, controls, camera, step, hero } = rig;
  const dummy = spawn(rig, 'dummy', 8 * Math.sin(camera.yaw + 0.2), 8 * Math.cos(camera.yaw + 0.2));
  const { viewport, pointOf } = onScreen(rig, width, height);
  expect(viewport.monsterAt({ x: 5, y: 5 }, game.state.monsters)).toBe(0);
  controls.lockId = viewport.monsterAt(pointOf(dummy), game.state.monsters);
  step();
  expect(hero).toMatchObject({ targetId: dummy.id, lockedOn: true });
  for (const side of [1, 3, 5, 2]) {
    game.run({ type: 'teleport', x: dummy.position.x + 7 * Math.sin(side), z: dummy.position.z + 7 * Math.cos(side) });
    step(120);
    viewport.place(1);
    for (const actor of [hero, dummy]) expect(Math.abs(pointOf(actor).x / width - 0.5)).toBeLessThan(0.45);
  }
});

test('a change of target turns the view, and never the direction being held', async () => {
  const rig = await startPiloting();
  const { controls, camera, step, hero } = rig;
  const [left, right] = [11, -11].map((x) => spawn(rig, 'dummy', x, 6));
  camera.look({ yaw: -camera.yaw, pitch: 0, zoom: 0 });
  step(200);
  controls.axes.moveForward = 1;
  const start = { ...hero.position };
  const yaws = [left, right].map((target) => {
    controls.lockId = target.id;
    step(50);
    expect(hero.targetId).toBe(target.id);
    return camera.yaw;
  });
  expect(yaws[0] - yaws[1]).toBeGreaterThan(0.5);
  expect(Math.abs(yawTowards(start, hero.position))).toBeLessThan(0.01);
});

test('a blow shakes the view for a moment, unless the player asked for less motion', async () => {
  for (const lessMotion of [false, true]) {
    const rig = await startPiloting();
    rig.settings.lessMotion = lessMotion;
    rig.game.run({ type: 'hit', id: spawn(rig, 'dummy', 0, 3).id, damage: 10 });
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

describe('on the island', () => {
  const rig = {};
  beforeAll(async () => Object.assign(rig, await startPiloting({ level: 'island' })));
  const standAt = (x, z, yaw) => {
    rig.controls.axes.moveForward = 0;
    rig.step(20);
    rig.game.run({ type: 'teleport', x, z });
    rig.camera.look({ yaw: yaw - rig.camera.yaw, pitch: 0, zoom: 0 });
  };

  test('it keeps its distance as she runs over a rock and drops behind it', () => {
    standAt(6, 135, Math.atan2(16, -13));
    rig.step(40);
    rig.controls.axes.moveForward = 1;
    const booms = Array.from({ length: 200 }, () => {
      rig.step();
      return distance(rig.camera.position, rig.hero.position);
    });
    expect(rig.hero.position.x).toBeGreaterThan(15);
    expect(Math.min(...booms)).toBeGreaterThan(4.5);
  });

  test.each([
    ['a person', ({ village }) => village.people.find(({ kind }) => kind === 'elder')],
    ['a waystone', ({ fixtures }) => fixtures.find(({ rules }) => rules.id === 'meadow-waystone')],
    ['a totem', ({ props }) => props.all.find(({ rules }) => rules.id === 'seed-stone')],
  ])('it steps aside from %s that she hides, and settles', (_, find) => {
    const { position } = find(rig.game.state);
    standAt(position.x, position.z - 2, 0);
    rig.hero.yaw = 0;
    rig.step(360);
    const { pointOf } = onScreen(rig);
    expect(Math.abs(pointOf({ position, rules: rig.hero.rules }).x - pointOf(rig.hero).x)).toBeGreaterThan(50);
    expect(Math.abs(rig.camera.framingTurn)).toBeLessThan(0.001);
  });
});
