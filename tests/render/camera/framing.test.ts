import { beforeAll, describe, expect, test } from 'vitest';
import { radians } from '../../../src/core/maths.ts';
import { distance, yawTowards } from '../../../src/core/vector.ts';
import { spawn } from '../../support/game.ts';
import { startPiloting } from '../../support/piloting.ts';
import { onScreen } from './support.ts';

test('in a fight the hero does not hide her target, and the horizon stays in view', async () => {
  const rig = await startPiloting();
  const { controls, camera, step, hero } = rig;
  const dummy = spawn(rig.game, 'dummy', 2 * Math.sin(camera.yaw), 2 * Math.cos(camera.yaw));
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
    const foe = spawn(rig.game, 'cactus', 1.6 * Math.sin(camera.yaw), 1.6 * Math.cos(camera.yaw));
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
  const dummy = spawn(rig.game, 'dummy', 8 * Math.sin(camera.yaw + 0.2), 8 * Math.cos(camera.yaw + 0.2));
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
  const [left, right] = [11, -11].map((x) => spawn(rig.game, 'dummy', x, 6));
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
