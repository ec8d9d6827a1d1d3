import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ELEMENTS } from '../../../../src/content/elements.ts';
import { createRandom, randomBetween, randomInteger } from '../../../../src/core/random.ts';
import { bladeElement, expressionOf } from '../../../../src/render/actors/character/looks.ts';
import { Puppet } from '../../../../src/render/actors/character/puppet.ts';
import { traceSweeps } from '../../../../src/render/actors/character/sweep.ts';
import { SwordTrail } from '../../../../src/render/actors/character/sword-trail.ts';
import { jointIndex } from '../../../../src/render/actors/model.ts';
import { Button } from '../../../../src/sim/intent.ts';
import { heroOf } from '../../../../src/sim/state.ts';
import { run, runUntil, spawn, startGame, structure } from '../../../support/game.ts';
import { modelNamed } from '../../../support/models.ts';

const model = await modelNamed('hero');

async function start() {
  const game = await startGame();
  const hero = heroOf(game.state);
  const puppet = new Puppet(game, model, hero);
  const draw = (ticks = 1) => puppet.update({ alpha: 1, seconds: game.state.tick / 60, deltaSeconds: ticks / 60 });
  const where = (name) => puppet.rig.headOf(jointIndex(model, name), new Vector3());
  draw();
  return { game, hero, puppet, draw, where };
}

test('through a random fight she has a clip and a face for every moment, and stays in one piece', async () => {
  const { game, hero, puppet, draw } = await start();
  for (const kind of ['mushroom', 'mushroom', 'cactus']) spawn(game, kind, 2, 3);
  const random = createRandom(7);
  const buttons = [
    0,
    Button.attack,
    Button.attack,
    Button.skill,
    Button.blink,
    Button.jump,
    Button.guard,
    Button.nextElement,
  ];
  const [clips, faces] = [new Set(), new Set()];
  const joint = new Vector3();
  for (let turn = 0; turn < 1500; turn++) {
    const button = buttons[randomInteger(random, 0, buttons.length - 1)];
    const ticks = randomInteger(random, 1, 24);
    const [moveX, moveZ] = [hero.position.x, hero.position.z].map((at) => randomBetween(random, -0.5, 0.5) - at / 200);
    run(game, ticks, { moveX, moveZ, pressed: button, held: button });
    draw(ticks);
    clips.add(hero.animation.clip);
    faces.add(expressionOf(hero, game.state.tick / 60));
    const reach = Math.max(
      ...puppet.rig.matrices.map((matrix) => joint.setFromMatrixPosition(matrix).distanceTo(hero.position)).slice(1),
    );
    expect(reach).toBeLessThan(3.2);
  }
  expect(clips.size).toBeGreaterThan(18);
  expect([...clips].filter((clip) => !model.clips.has(clip))).toEqual(['locomotion']);
  expect([...faces].filter((face) => !model.atlas.expressions.includes(face))).toEqual([]);
});

test('her sword is on her back, and in her hand once she has struck', async () => {
  const { game, draw, where } = await start();
  expect(where('sword').distanceTo(where('swordStowed'))).toBeLessThan(0.001);
  run(game, 6, { pressed: Button.attack });
  draw(6);
  expect(where('sword').distanceTo(where('handR'))).toBeLessThan(0.1);
});

test('she leans into a turn', async () => {
  const { game, puppet, draw } = await start();
  for (let tick = 0; tick < 60; tick++) {
    run(game, 1, { moveX: Math.sin(tick / 20), moveZ: Math.cos(tick / 20) });
    draw();
  }
  // Turning to her left dips her left side.
  expect(new Vector3().setFromMatrixColumn(puppet.rig.placement, 0).y).toBeLessThan(-0.08);
});

test('one late frame shows the trail of a skill, in its element, and the trail then goes', async () => {
  const { game, hero, puppet, draw } = await start();
  const trail = new SwordTrail(await traceSweeps(model));
  const drawTrail = (ticks) => {
    draw(ticks);
    trail.update(puppet, hero.animation, { r: 1, g: 1, b: 1 }, ticks / 60);
    return trail.visible;
  };
  run(game, 1, { pressed: Button.skill });
  expect([drawTrail(1), bladeElement(hero)]).toEqual([false, ELEMENTS[0]]);
  expect(drawTrail(runUntil(game, () => hero.animation.phase > 0.5))).toBe(true);
  expect(drawTrail(runUntil(game, () => hero.state === 'idle'))).toBe(false);
});

test.each([
  ['up', { moveZ: 1 }, 30],
  ['sideways', { moveX: 1 }, 60],
])('climbing %s, a hand and a foot are always at rest on the wall', async (_, wish, ticks) => {
  const { game, hero, draw, where } = await start();
  const refuge = structure(game, 'refuge');
  const wallZ = refuge.z - refuge.lengthMetres / 2;
  const step = (move) => {
    run(game, 1, move);
    draw();
  };
  game.run({ type: 'teleport', x: refuge.x - 1, z: wallZ - 0.5 });
  while (hero.position.y < 0.25) step({ moveZ: 1 });
  const names = ['handL', 'handR', 'footL', 'footR'];
  let before = names.map(where);
  for (let i = 0; i < ticks; i++) {
    step(wish);
    const now = names.map(where);
    const planted = names.filter((_, n) => now[n].distanceTo(before[n]) < 0.01 && Math.abs(wallZ - now[n].z) < 0.16);
    expect(planted.join(), `tick ${i}`).toMatch(/hand.*foot/);
    before = now;
  }
});
