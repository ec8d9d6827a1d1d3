import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Scene } from 'three';
import { expect, test, vi } from 'vitest';
import { PASTIMES, villageSchema } from '../../../../src/content/village/places.ts';
import { parseModel } from '../../../../src/render/actors/model.ts';
import { VILLAGER_LIMITS } from '../../../../src/render/actors/model-format.ts';
import { createVillagersView } from '../../../../src/render/actors/villagers/index.ts';
import { ration, TRIANGLE_BUDGETS } from '../../../../src/render/actors/villagers/troupe.ts';
import { fitsWardrobe } from '../../../../src/render/actors/villagers/wardrobe.ts';
import { createLighting } from '../../../../src/render/lighting.ts';
import { Names } from '../../../../src/render/overhead/names.ts';
import { heroOf } from '../../../../src/sim/state.ts';
import { run, startGame } from '../../../support/game.ts';
import { bakedModel } from '../../../support/models.ts';
import { recordingPainter, screenBehind } from '../../overhead/support.ts';

const game = await startGame();
const kinds = [...game.content.village.villagers.keys()];
const people = kinds.map((kind, index) => ({ kind, at: [(index % 3) * 1.5 - 1.5, 2 + index * 1.2] }));
game.provide({ ...game.level, village: villageSchema.parse({ people }) });
game.run({ type: 'travel', level: 'arena' });
run(game, 2);

/** Node decodes no pictures, so each is a blank of the right size. */
function bytesOf(kind) {
  const bytes = bakedModel(kind);
  const { columns, rows, picturePixels } = VILLAGER_LIMITS;
  vi.stubGlobal('createImageBitmap', async () => ({ width: columns * picturePixels, height: rows * picturePixels }));
  return bytes;
}

test.each(kinds)('the %s is small, fits the wardrobe, and has every clip and face', async (kind) => {
  const bytes = await bytesOf(kind);
  const model = await parseModel(kind, bytes);
  const clips = [...PASTIMES.filter((clip) => clip !== 'chat'), 'walk', 'run', 'talk', 'wave'];
  expect([...model.clips.keys()].sort()).toEqual(clips.sort());
  expect([fitsWardrobe(model), model.atlas.expressions]).toEqual([true, ['calm', 'blink', 'speaking', 'glad']]);
  expect(gzipSync(bytes).length).toBeLessThan(60_000);
});

test('the whole cast is three draw calls within its budget, and comes back after a journey or a lost context', async () => {
  const [pending, buffers, scene] = [[], new Set(), new Scene()];
  const gl = {
    createBuffer: () => [...buffers.add({})].at(-1),
    deleteBuffer: (buffer) => buffers.delete(buffer),
    bindBuffer() {},
    bufferData() {},
    bufferSubData() {},
  };
  const domElement = new EventTarget();
  const view = await createVillagersView({
    game,
    scene,
    camera: screenBehind(heroOf(game.state).position).camera,
    resources: { load: (key) => bytesOf(key.replace('models/', '')) },
    renderer: { domElement, getContext: () => gl, copyTextureToTexture() {}, state: { pixelStorei() {} } },
    picture: { height: 680 },
    lighting: createLighting(),
    quality: 'medium',
    later: (loading) => pending.push(loading),
  });
  const draw = async () => {
    const frame = { alpha: 1, seconds: 1, deltaSeconds: 1 };
    view.update(frame);
    await Promise.all(pending);
    view.update(frame);
    const calls = [];
    scene.traverseVisible((mesh) => {
      for (const hook of [mesh.isMesh && 'onBeforeRender', mesh.castShadow && 'onBeforeShadow'].filter(Boolean)) {
        mesh[hook]();
        calls.push(mesh.geometry.drawRange.count / 3);
      }
    });
    return calls;
  };
  const calls = await draw();
  const triangles = calls.reduce((sum, count) => sum + count);
  expect(calls.length).toBe(3);
  expect(triangles).toBeGreaterThan(TRIANGLE_BUDGETS.medium * 0.7);
  expect(triangles).toBeLessThanOrEqual(TRIANGLE_BUDGETS.medium);
  heroOf(game.state).position.z -= 400;
  expect(await draw()).toEqual([]);
  heroOf(game.state).position.z += 400;
  expect([await draw(), pending.length]).toEqual([calls, kinds.length]);
  domElement.dispatchEvent(new Event('webglcontextrestored'));
  expect([await draw(), pending.length]).toEqual([calls, kinds.length * 2]);
  view.dispose();
  expect([buffers.size, scene.children]).toEqual([0, []]);
});

test('rationing meets any budget that the coarsest would, and refines nobody', () => {
  const details = [4000, 1700, 650, 260].map((triangles) => ({ length: triangles * 3 }));
  const entrance = fc.record({ detail: fc.nat(3), casts: fc.boolean(), metres: fc.integer({ min: 1, max: 80 }) });
  const property = fc.property(fc.array(entrance, { maxLength: 16 }), fc.nat(60_000), (wishes, budget) => {
    const entrances = wishes.map((wish) => ({ ...wish, details }));
    expect(ration(entrances, entrances.length, budget)).toBeLessThanOrEqual(Math.max(budget, wishes.length * 520));
    expect(entrances.every(({ detail }, index) => detail >= wishes[index].detail)).toBe(true);
  });
  fc.assert(property, { seed: 3 });
});

test('names show from near and marks from far, and neither during a talk', () => {
  const paint = () => {
    const painter = recordingPainter();
    const screen = screenBehind(heroOf(game.state).position);
    new Names(painter, screen, game, (kind) => (kind === 'smith' ? 'ready' : null)).paint(0);
    return painter.painted.map(({ text, icon }) => text ?? icon);
  };
  expect(paint()).toEqual(expect.arrayContaining(['Osier', 'Posy', 'flask', 'purse', 'query']));
  expect(paint()).not.toContain('Hedda');
  game.state.activity = 'dialogue';
  expect(paint()).toEqual([]);
});
