import { expect, test } from 'vitest';
import { angleBetween, radians } from '../../src/core/maths.ts';
import { yawTowards } from '../../src/core/vector.ts';
import { spawn } from '../support/game.ts';
import { startPiloting } from '../support/piloting.ts';

/** A fight with a cactus, once the view has drifted to its side. */
async function duel() {
  const rig = await startPiloting();
  const { game, controls, camera, step, hero } = rig;
  game.run({ type: 'invulnerable', on: true });
  const cactus = spawn(game, 'cactus', 0, 2);
  controls.tap('attack');
  step(100);
  expect(angleBetween(camera.yaw, yawTowards(hero.position, cactus.position))).toBeGreaterThan(radians(32));
  return rig;
}

test('pulling the stick straight down guards, although the view is to one side', async () => {
  const { controls, step, hero } = await duel();
  Object.assign(controls.stick, { touched: true, forward: -1 });
  step(5);
  expect(hero.state).toBe('guard');
  controls.press('blink', 'thumb');
  step(40);
  expect(hero.state).toBe('sprint');
});

test('the S key retreats instead, and the view does not swing round after what she flees', async () => {
  const { controls, camera, step, hero } = await duel();
  const { yaw } = camera;
  controls.axes.moveForward = -1;
  step(5);
  expect(hero.state).not.toBe('guard');
  step(120);
  expect(angleBetween(camera.yaw, yaw)).toBeLessThan(radians(15));
});
