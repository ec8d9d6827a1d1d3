import fc from 'fast-check';
import { expect, test } from 'vitest';
import { angleBetween, radians } from '../../../src/core/maths.ts';
import { distance, yawTowards } from '../../../src/core/vector.ts';
import { fitGiant, GIANT_FOV_DEGREES, pitchForGiant } from '../../../src/render/camera/giant.ts';
import { currentFight } from '../../../src/sim/bosses/state.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { spawn } from '../../support/game.ts';
import { startPiloting } from '../../support/piloting.ts';
import { onScreen } from './support.ts';

function burst({ game, controls, step }) {
  game.run({ type: 'energy', amount: heroOf(game.state).rules.burst.energy.max });
  controls.tap('burst');
  step(2);
  expect(heroOf(game.state).state).toBe('burst');
}

/** How far the picture is turned from the view that the player steers by. */
const turned = ({ camera }) => angleBetween(camera.place(1).yaw, camera.yaw);

test('a burst cuts to her face, swings out behind her for the blow, and hands the view back', async () => {
  const rig = await startPiloting();
  const { camera, step, hero } = rig;
  const { yaw } = camera;
  burst(rig);
  camera.place(0);
  expect(angleBetween(yawTowards(hero.position, camera.position), hero.yaw)).toBeLessThan(radians(50));
  expect(distance(camera.position, hero.position)).toBeLessThan(4.5);
  step(60);
  expect(turned(rig)).toBe(0);
  expect(distance(camera.position, hero.position)).toBeGreaterThan(8);
  step(120);
  expect(camera.place(1).distanceMetres).toBeLessThan(5.5);
  expect(camera.yaw).toBeCloseTo(yaw, 6);
});

test('with less motion a burst only draws the view back, gently', async () => {
  const rig = await startPiloting();
  const { camera, settings, step } = rig;
  settings.lessMotion = true;
  const last = { ...camera.position };
  burst(rig);
  for (let tick = 0; tick < 180; tick++, step()) {
    expect(turned(rig)).toBe(0);
    expect(distance(last, camera.position)).toBeLessThan(0.35);
    Object.assign(last, camera.position);
  }
});

test('wherever a burst is cast and however it ends, the camera keeps out of solids and comes back', async () => {
  const rig = await startPiloting();
  const { game, camera, controls, step } = rig;
  game.run({ type: 'recruit', kind: 'mage' });
  const walls = [...game.level.solids].filter(
    ({ shape, size, base }) => shape === 'box' && size[1] > 2.5 && Math.abs(base[1]) < 1,
  );
  const endings = [
    () => {},
    () => controls.tap('swap'),
    () => controls.tap('blink'),
    () => game.run({ type: 'teleport', x: 0, z: 0 }),
  ];
  const cast = (wall, yaw, ticks, end) => {
    const out = wall.size[2] / 2 + 0.8;
    game.run({
      type: 'teleport',
      x: wall.base[0] + out * Math.sin(wall.yaw),
      z: wall.base[2] + out * Math.cos(wall.yaw),
    });
    step(20);
    fc.pre(heroOf(game.state).state === 'idle');
    heroOf(game.state).yaw = radians(yaw);
    burst(rig);
    for (let tick = 0; tick < 170; tick++, step()) {
      if (tick === ticks) end();
      expect(game.terrain.sweep(camera.place(0.5).anchor, camera.position, 0)).toBe(1);
    }
    expect(turned(rig)).toBe(0);
    expect(camera.place(1).fovDegrees).toBeGreaterThan(39);
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...walls),
      fc.integer({ min: -180, max: 180 }),
      fc.nat(100),
      fc.constantFrom(...endings),
      cast,
    ),
    { seed: 5, numRuns: 10 },
  );
});

test('a swap glides over to the other fighter', async () => {
  const { game, camera, step } = await startPiloting();
  game.run({ type: 'recruit', kind: 'ranger' });
  const ranger = game.state.characters.find(({ kind }) => kind === 'ranger');
  game.run({ type: 'strategy', id: ranger.id, strategy: 'idle' });
  game.run({ type: 'teleport', x: ranger.position.x + 6, z: ranger.position.z - 6 });
  step(30);
  const start = { ...camera.place(1).focus };
  const last = { ...start };
  game.run({ type: 'swap', id: ranger.id });
  for (let tick = 0; tick < 45; tick++, step()) {
    const { focus } = camera.place(1);
    expect(distance(last, focus)).toBeLessThan(0.6);
    Object.assign(last, focus);
  }
  expect(distance(start, last)).toBeGreaterThan(1);
  expect(Math.hypot(last.x - ranger.position.x, last.z - ranger.position.z)).toBeLessThan(0.3);
});

test.each(['golem', 'wyrm'])(
  'the %s is pushed in on as it wakes, and then fits on a phone with the hero',
  async (kind) => {
    const { game, camera, controls, step, hero } = await startPiloting();
    const { viewport } = onScreen({ camera }, 667, 375);
    game.run({ type: 'invulnerable', on: true });
    const boss = spawn(game, kind, 5, 10);
    step(70);
    expect(currentFight(game.state).stage).toBe('entrance');
    const early = camera.place(1).distanceMetres;
    step(80);
    expect(camera.place(1).distanceMetres).toBeLessThan(early - 1);
    step(150);
    const point = { x: 0, y: 0 };
    const shows = (actor, liftMetres) =>
      viewport.project(actor.position, liftMetres, point) &&
      Math.abs(point.x / 667 - 0.5) < 0.45 &&
      point.y > 375 * 0.12 &&
      point.y < 375 * 0.92;
    let framed = 0;
    controls.axes.moveRight = 0.5;
    for (let tick = 0; tick < 400; tick++, step()) {
      viewport.place(1);
      expect(shows(hero, 0)).toBe(true);
      framed += Number(shows(boss, boss.rules.heightMetres));
    }
    expect(framed).toBeGreaterThan(360);
  },
);

test('a flier fits in the picture with the hero, from under it or from over it', () => {
  const state = { bosses: { fights: [] } };
  const fits = (heroY, ahead) => {
    const hero = { position: { x: 0, y: heroY, z: 0 }, velocity: { y: 0 }, rules: { heightMetres: 1.7 } };
    const boss = { position: { x: 0, y: 6, z: ahead }, rules: { heightMetres: 5.6 } };
    const pitch = pitchForGiant(hero, boss);
    const fit = { distanceMetres: 0, focusMetres: 0 };
    fitGiant(fit, state, hero, boss, { yaw: 0, pitch });
    const [y, z] = [
      heroY + fit.focusMetres + Math.sin(pitch) * fit.distanceMetres,
      -Math.cos(pitch) * fit.distanceMetres,
    ];
    for (const [pointY, pointZ] of [
      [heroY, 0],
      [heroY + 1.7, 0],
      [6, ahead],
      [11.6, ahead],
    ])
      expect(Math.abs(Math.atan2(pointY - y, pointZ - z) + pitch)).toBeLessThan(radians(GIANT_FOV_DEGREES / 2) * 0.85);
  };
  fc.assert(fc.property(fc.nat(16), fc.nat(30), fits), { seed: 2 });
});

test('the view closes in on a beaten boss as it falls', async () => {
  const { game, camera, step } = await startPiloting();
  game.run({ type: 'invulnerable', on: true });
  const boss = spawn(game, 'golem', 0, 4);
  step(300);
  game.run({ type: 'hit', id: boss.id, damage: 1e6 });
  step(90);
  const rearing = camera.place(1).distanceMetres;
  step(110);
  expect(camera.place(1).distanceMetres).toBeLessThan(Math.min(rearing - 1.5, 9));
  expect(camera.pitch).toBeLessThan(radians(6));
});

test('a viewpoint shows the country that it faces, until she moves on', async () => {
  const { game, camera, controls, step } = await startPiloting({ level: 'island' });
  const { position, yaw } = game.state.fixtures.find(({ rules }) => rules.id === 'blossom-down');
  game.run({ type: 'teleport', x: position.x + 1.5, z: position.z });
  step(20);
  controls.tap('interact');
  step(180);
  expect(angleBetween(camera.place(1).yaw, yaw)).toBeLessThan(radians(5));
  expect(camera.position.y - position.y).toBeGreaterThan(4);
  controls.axes.moveForward = 1;
  step(45);
  expect(turned({ camera })).toBe(0);
});
