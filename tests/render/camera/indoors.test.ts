import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { extentOf, planOf } from '../../../src/content/floor-plan.ts';
import { distance } from '../../../src/core/vector.ts';
import { startPiloting } from '../../support/piloting.ts';
import { hundredths, onScreen } from './support.ts';

const [WIDTH, HEIGHT] = [844, 390];
const NEAR_METRES = 0.2;
const AROUND = [-1, 1].flatMap((x) =>
  [-1, 1].map((z) => [(x * NEAR_METRES) / Math.SQRT2, (z * NEAR_METRES) / Math.SQRT2]),
);

const rig = {};
beforeAll(async () => {
  Object.assign(rig, await startPiloting({ level: 'water-shrine' }));
  rig.game.run({ type: 'invulnerable', on: true });
  rig.viewport = onScreen(rig, WIDTH, HEIGHT).viewport;
});

/** Where the hero's chest shows, each way from -1 to 1. */
function heroOnScreen() {
  const point = { x: 0, y: 0 };
  rig.viewport.place(1);
  return rig.viewport.project(rig.hero.position, 1.2, point)
    ? [(point.x / WIDTH) * 2 - 1, (point.y / HEIGHT) * 2 - 1]
    : [9, 9];
}

function standAt(x, z, yaw) {
  rig.controls.axes.moveForward = 0;
  rig.step(20);
  rig.game.run({ type: 'teleport', x, z });
  rig.camera.look({ yaw: yaw - rig.camera.yaw, pitch: 0.25 - rig.camera.pitch, zoom: 0 });
}

test('along walls, in corners and in doorways, the camera stays in the open, sees the hero and does not pump', () => {
  const { game, controls, camera, hero, step } = rig;
  const { interior } = game.level.landscape;
  const plan = planOf(interior);
  const doorways = interior.features.filter(({ kind }) => kind === 'doorway');
  const corners = [...interior.rooms, ...doorways]
    .map(extentOf)
    .flatMap(({ west, east, north, south }) =>
      [west + 1, east - 1].flatMap((x) => [north + 1, south - 1].map((z) => [x, z])),
    );
  const wander = ([x, z], yaw, pitch, turn) => {
    standAt(x, z, yaw);
    camera.look({ yaw: 0, pitch, zoom: 0 });
    controls.axes.moveForward = 1;
    const faults = new Set();
    let [boom, jolts] = [0, 0];
    for (let tick = 0; tick < 120; tick++) {
      camera.look({ yaw: turn / 30, pitch: 0, zoom: 0 });
      step();
      const { anchor } = camera.place(1);
      const eye = camera.position;
      const isOpen = AROUND.every(
        ([dx, dz]) => eye.y > plan.floorAt(eye.x + dx, eye.z + dz) && eye.y < plan.ceilingAt(eye.x + dx, eye.z + dz),
      );
      if (!isOpen) faults.add('in the stone');
      if (game.terrain.sweepView(anchor, eye, 0) < 1) faults.add('behind something');
      const metres = distance(anchor, eye);
      if (metres > 2 && heroOnScreen().some((share) => Math.abs(share) > 1)) faults.add('looking away');
      if (tick > 0 && metres - boom > 0.45) faults.add('leaping out');
      if (tick > 0 && boom - metres > 1.5) jolts += 1;
      boom = metres;
    }
    expect([...faults], `ending at ${JSON.stringify(hero.position)}`).toEqual([]);
    expect(jolts).toBeLessThanOrEqual(2);
  };
  fc.assert(
    fc.property(fc.constantFrom(...corners), hundredths(-314, 314), hundredths(-50, 70), hundredths(-100, 100), wander),
    { seed: 5, numRuns: 50, endOnFailure: true },
  );
});

test('a high view ducks through a doorway without drawing in', () => {
  const { game, controls, camera, hero, step } = rig;
  const { west, east, south } = extentOf(game.level.landscape.interior.features.find(({ kind }) => kind === 'doorway'));
  standAt((west + east) / 2, south + 3, Math.PI);
  camera.look({ yaw: 0, pitch: 0.35, zoom: 0 });
  step(90);
  controls.axes.moveForward = 1;
  let shortest = Infinity;
  for (let tick = 0; tick < 110; tick++) {
    step();
    shortest = Math.min(shortest, camera.place(1).reach);
  }
  expect(hero.position.z).toBeLessThan(south - 4);
  expect(shortest).toBeGreaterThan(0.9);
});

test('a shot puts its subject where it says, and the view comes back after', () => {
  const { game, camera, hero, step } = rig;
  standAt(...game.level.start.at, Math.PI);
  step(120);
  const own = heroOnScreen();
  camera.film({
    subject: hero.position,
    liftMetres: 1.2,
    yaw: 1,
    pitchDegrees: 10,
    distanceMetres: 3,
    fovDegrees: 35,
    screen: [-0.5, 0.25],
  });
  step(60);
  const [x, down] = heroOnScreen();
  expect(x).toBeCloseTo(-0.5, 1);
  expect(-down).toBeCloseTo(0.25, 1);
  const far = game.level.landscape.interior.rooms.at(-1);
  game.run({ type: 'teleport', x: 0, z: extentOf(far).south - 6 });
  step(2);
  expect(heroOnScreen()[0]).toBeCloseTo(-0.5, 1);
  camera.film(null);
  step(60);
  expect(heroOnScreen()[0]).toBeCloseTo(own[0], 1);
});

test('with a wall close behind her, the camera rises and keeps its distance', () => {
  const { game, camera, step } = rig;
  const { east, south } = extentOf(game.level.landscape.interior.rooms[1]);
  standAt(east - 4, south - 1.8, Math.PI);
  step(40);
  expect(distance(camera.place(1).anchor, camera.position)).toBeGreaterThan(2.1);
  expect(Math.max(...heroOnScreen().map(Math.abs))).toBeLessThan(1);
});

test('the camera passes a tablet that stops all else', () => {
  const { terrain, state } = rig.game;
  const { x, y, z } = state.props.all.find(({ rules }) => rules.kind === 'tablet').position;
  const line = [{ x, y: y + 1, z: z - 1.5 }, { x, y: y + 1, z: z + 1.5 }, 0.3];
  expect(terrain.sweep(...line)).toBeLessThan(1);
  expect(terrain.sweepView(...line)).toBe(1);
});
