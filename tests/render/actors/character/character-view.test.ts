import { PerspectiveCamera, Scene } from 'three';
import { expect, test } from 'vitest';
import { createCharacterView } from '../../../../src/render/actors/character/character-view.ts';
import { Figure } from '../../../../src/render/actors/figure.ts';
import { SHADOW_ONLY } from '../../../../src/render/draw-order.ts';
import { createLighting } from '../../../../src/render/lighting.ts';
import { startArena } from '../../../support/game.ts';
import { bakedModel } from '../../../support/models.ts';

/** The camera stands 5 m behind the hero. `place` puts a companion somewhere without any rules. */
async function start() {
  const { game, hero } = await startArena();
  const [, ranger, mage] = game.state.characters;
  const place = (character, x, z) => {
    for (const point of [character.position, character.previousPosition]) Object.assign(point, { x, y: 0, z });
  };
  const [asked, pending] = [[], []];
  const load = (key) => bakedModel(key.replace('models/', '')).finally(() => asked.push(key));
  const camera = new PerspectiveCamera(48, 844 / 390, 0.2, 1000);
  camera.position.set(0, 1.6, -5);
  camera.lookAt(0, 1.2, 0);
  camera.updateMatrixWorld();
  const scene = new Scene();
  const view = await createCharacterView({
    game,
    scene,
    camera,
    resources: { load },
    renderer: { initTexture() {} },
    picture: { height: 390 },
    lighting: createLighting(),
    quality: 'medium',
    preferences: { lessMotion: false },
    later: (loading) => pending.push(loading),
  });
  const draw = async () => {
    const frame = { alpha: 1, seconds: 1, deltaSeconds: 0.25 };
    view.update(frame);
    await Promise.all(pending);
    view.update(frame);
  };
  const figureOf = (name) => scene.children.find((child) => child instanceof Figure && child.model.name === name);
  const drawCalls = () => {
    let calls = 0;
    scene.traverseVisible((mesh) => {
      if (mesh.isMesh) calls += Number(mesh.renderOrder !== SHADOW_ONLY) + Number(mesh.castShadow);
    });
    return calls;
  };
  return { game, hero, ranger, mage, place, asked, draw, figureOf, drawCalls, view, scene };
}

test('only the played fighter is waited for, and the others come when they are near or in the party', async () => {
  const { game, ranger, mage, place, asked, draw, figureOf } = await start();
  expect(asked).toEqual(['models/hero']);
  place(ranger, 0, 400);
  place(mage, 400, 0);
  await draw();
  expect(asked).toEqual(['models/hero', 'models/glider']);
  place(ranger, 0, 140);
  await draw();
  expect(asked).toHaveLength(2);
  game.state.tick += 180;
  mage.membership = 'member';
  await draw();
  expect(figureOf('ranger').visible).toBe(false);
  expect(figureOf('mage').visible).toBe(false);
});

test('two companions cost five draw calls beside her, one far off, and none out of sight', async () => {
  const { ranger, mage, place, draw, drawCalls, figureOf } = await start();
  place(ranger, 2, 1);
  place(mage, -2, 1);
  await draw();
  expect(drawCalls()).toBe(3 + 5);
  place(ranger, 2, 60);
  place(mage, 0, -30);
  await draw();
  expect(drawCalls()).toBe(3 + 1);
  expect(figureOf('ranger').body.geometry.index.count / 3).toBeLessThan(1100);
});

test('a companion thins while it hides the played fighter, who never does', async () => {
  const { game, ranger, place, draw, figureOf } = await start();
  const opacity = (name) => figureOf(name).look.uOpacity.value;
  place(ranger, 0.1, -2);
  await draw();
  expect(opacity('ranger')).toBeLessThan(0.3);
  game.state.heroId = ranger.id;
  await draw();
  expect([opacity('ranger'), opacity('hero')]).toEqual([1, 1]);
});

test('characters may come and go in mid-level, and nothing is left behind', async () => {
  const { game, mage, place, draw, drawCalls, view, scene } = await start();
  game.state.characters.length = 1;
  await draw();
  expect(drawCalls()).toBe(3);
  place(mage, 2, 1);
  game.state.characters.push(mage);
  await draw();
  expect(drawCalls()).toBe(6);
  game.state.characters.pop();
  await draw();
  expect(drawCalls()).toBe(3);
  view.dispose();
  expect(scene.children).toEqual([]);
});
