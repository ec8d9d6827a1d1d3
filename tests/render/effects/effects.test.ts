import { PerspectiveCamera, Scene } from 'three';
import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { createEffectsView } from '../../../src/render/effects/index.ts';
import { createLighting } from '../../../src/render/lighting.ts';
import { Button, createIntent } from '../../../src/sim/intent.ts';
import { openRange } from '../../sim/elements/range.ts';

/** The view over a real game, with no renderer: `draw` returns the meshes that a frame would draw. */
async function openView() {
  const range = await openRange();
  const { game, hero } = range;
  const scene = new Scene();
  const camera = new PerspectiveCamera(50, 2, 0.2, 1000);
  camera.position.set(hero.position.x, hero.position.y + 4, hero.position.z - 4);
  camera.lookAt(hero.position.x, hero.position.y, hero.position.z + 12);
  camera.updateMatrixWorld();
  const view = createEffectsView({ game, scene, camera, lighting: createLighting(), quality: 'medium' });
  const draw = () => {
    view.update({ alpha: 1, seconds: game.state.tick / 60, deltaSeconds: 1 / 60 });
    return scene.getObjectByName('effects').children.filter((mesh) => mesh.visible);
  };
  return { ...range, view, scene, draw };
}

function instancesOf({ geometry }) {
  const { array, stride } = Object.values(geometry.attributes).at(-1).data;
  return [...array.subarray(0, geometry.instanceCount * stride)];
}

const named = (meshes, name) => meshes.filter((mesh) => mesh.material.name === `effects ${name}`);
const count = (meshes) => meshes.reduce((sum, mesh) => sum + mesh.geometry.instanceCount, 0);

describe('the effects view', () => {
  test('draws nothing before a hit, and nothing once it is over', async () => {
    const { draw, spawn, hit, step } = await openView();
    const dummy = spawn();
    step(120);
    expect(draw()).toEqual([]);
    hit(dummy, 'physical', 0, { damage: 10 });
    step(2);
    expect(count(named(draw(), 'sprite'))).toBeGreaterThan(5);
    step(120);
    expect(draw()).toEqual([]);
  });

  test('shows the same picture whether or not the frames between were drawn', async () => {
    const pictures = [];
    for (const drawsEachTick of [true, false]) {
      const { draw, spawn, hit, step } = await openView();
      const dummy = spawn();
      for (const element of ['water', 'grass', 'grass', 'fire']) {
        hit(dummy, element, 2);
        for (let tick = 0; tick < 35; tick++) {
          step(1);
          if (drawsEachTick) draw();
        }
      }
      pictures.push(draw().map(instancesOf));
    }
    expect(pictures[0].length).toBeGreaterThan(1);
    expect(pictures[1]).toEqual(pictures[0]);
  });

  test.each(ELEMENTS)('gives the shaders only finite numbers through the %s skill', async (element) => {
    const { game, draw, spawn, step } = await openView();
    spawn(0, -9);
    game.step({ ...createIntent(), element });
    game.step({ ...createIntent(), pressed: Button.skill });
    let most = 0;
    for (let tick = 0; tick < 90; tick++) {
      step(1);
      const meshes = draw();
      expect(meshes.flatMap(instancesOf).every(Number.isFinite)).toBe(true);
      if (tick > 20) most = Math.max(most, count(meshes));
    }
    expect(most).toBeGreaterThan(10);
  });

  test.each(['mushroom', 'cactus'])('marks the ground on every tick of a %s winding up', async (kind) => {
    const { game, draw, spawn, hit, step } = await openView();
    game.run({ type: 'invulnerable', on: true });
    const monster = spawn(0, -5, kind);
    hit(monster, 'physical');
    const warned = new Set();
    for (let tick = 0; tick < 900; tick++) {
      step(1);
      if (monster.action.stage !== 'windUp') continue;
      expect(named(draw(), 'mark')).not.toEqual([]);
      warned.add(monster.action.move);
    }
    expect(warned.size).toBeGreaterThan(1);
  });

  test('stays within its budget while 200 monsters react at once', async () => {
    const { draw, spawn, hit, step } = await openView();
    const crowd = Array.from({ length: 200 }, (_, i) => spawn((i % 20) * 1.1 - 11, Math.floor(i / 20) * 1.1 - 4));
    const programs = new Set();
    for (const element of ['water', 'grass', 'fire', 'lightning', 'water', 'wind', 'grass', 'fire', 'lightning']) {
      for (const dummy of crowd) hit(dummy, element, 2, { damage: 1 });
      for (let frame = 0; frame < 5; frame++) {
        step(7);
        const meshes = draw();
        const triangles = meshes.reduce(
          (sum, { geometry }) => sum + (geometry.index.count / 3) * geometry.instanceCount,
          0,
        );
        expect(meshes.length).toBeLessThanOrEqual(8);
        expect(triangles).toBeLessThan(10_000);
        for (const mesh of meshes) programs.add(mesh.material);
      }
    }
    expect(programs.size).toBe(4);
  });

  test('spends a ration on the nearest, whoever was hit first', async () => {
    const { hero, draw, spawn, hit, step } = await openView();
    const row = Array.from({ length: 30 }, (_, i) => spawn(0, 16 - i * 0.9));
    step(120);
    for (const dummy of row) hit(dummy, 'physical', 0, { damage: 1 });
    const [sprites] = named(draw(), 'sprite');
    const { aCentre } = sprites.geometry.attributes;
    const metres = Array.from({ length: count([sprites]) }, (_, i) => aCentre.getZ(i) - hero.position.z);
    expect(Math.min(...metres)).toBeLessThan(2);
    expect(Math.max(...metres)).toBeLessThan(12);
  });

  test('leaves the scene, and the game as it was', async () => {
    const { game, view, scene, draw, spawn, hit, step } = await openView();
    const dummy = spawn();
    for (const element of ['water', 'grass']) hit(dummy, element);
    step(40);
    const hash = game.hash();
    draw();
    view.dispose();
    expect(game.hash()).toBe(hash);
    expect(scene.children).toEqual([]);
  });
});
