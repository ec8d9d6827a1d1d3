import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button, createIntent } from '../../../src/sim/intent.ts';
import { press } from '../../support/game.ts';
import { allFinite, count, instancesOf, named, openView, spritesOf } from './view.ts';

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
      expect(allFinite(meshes)).toBe(true);
      if (tick > 20) most = Math.max(most, count(meshes));
    }
    expect(most).toBeGreaterThan(10);
  });

  test('gives each burst an emblem of its own, and only finite numbers', async () => {
    const emblems = { water: 'whorl', fire: 'wings', grass: 'blossom', lightning: 'drums', wind: 'pinwheel' };
    for (const element of ELEMENTS) {
      const { game, draw, spawn, step } = await openView();
      spawn(0, -7);
      game.step({ ...createIntent(), element });
      game.run({ type: 'energy', amount: 1000 });
      press(game, Button.burst);
      step(30);
      const shapes = new Set(spritesOf(draw()).map(({ shape }) => shape));
      expect(Object.values(emblems).filter((shape) => shapes.has(shape))).toEqual([emblems[element]]);
      for (let frame = 0; frame < 30; frame++) {
        step(5);
        expect(allFinite(draw())).toBe(true);
      }
    }
  });

  test('flies a mote from a hit to the fighter, until her energy is full', async () => {
    const { game, hero, draw, spawn, hit, step } = await openView();
    const dummy = spawn(0, -4);
    const motes = () => spritesOf(draw()).filter(({ shape }) => shape === 'orb');
    hit(dummy, 'physical', 0, { damage: 1 });
    step(8);
    expect(motes()[0].z - hero.position.z).toBeGreaterThan(5);
    step(30);
    expect(motes()[0].z - hero.position.z).toBeLessThan(1.5);
    step(60);
    game.run({ type: 'energy', amount: 1000 });
    hit(dummy, 'physical', 0, { damage: 1 });
    step(8);
    expect(motes()).toEqual([]);
  });

  test("draws a barrier in its element's ink, the more cracked the weaker it is", async () => {
    const { game, draw, spawn, step } = await openView();
    const { barrier } = spawn(0, 0, 'dummy');
    step(120);
    const wear = (strength) => {
      Object.assign(barrier, { element: 'fire', strength, fullStrength: 3 });
      const bubble = spritesOf(draw()).find(({ shape }) => shape === 'barrier');
      expect(bubble.ink).toBe('fire');
      return game.state.tick / 60 - bubble.birth;
    };
    expect(wear(3)).toBeCloseTo(0);
    expect(wear(1)).toBeGreaterThan(wear(2) + 0.2);
  });

  test('stays within its budget while 200 mixed monsters react at once', async () => {
    const { draw, spawn, hit, step } = await openView({ withProps: true });
    const kinds = ['fire-slime', 'water-slime', 'shieldbearer', 'archer', 'shaman', 'mushroom'];
    const crowd = Array.from({ length: 200 }, (_, i) =>
      spawn((i % 20) * 1.1 - 11, Math.floor(i / 20) * 1.1 - 4, kinds[i % 6]),
    );
    for (const monster of crowd) monster.health.ward = 'undying';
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
        expect(meshes.length).toBeLessThanOrEqual(7);
        expect(triangles).toBeLessThan(25_000);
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
