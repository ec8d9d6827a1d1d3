import { Color, PerspectiveCamera, Scene } from 'three';
import { allOrProblems } from '../../../../src/content/problems.ts';
import { Cast } from '../../../../src/render/actors/crowd/cast.ts';
import { createCrowd } from '../../../../src/render/actors/crowd/index.ts';
import { PIECE_BITS, PIECES } from '../../../../src/render/actors/model-format.ts';
import { createLighting } from '../../../../src/render/lighting.ts';
import { heroOf } from '../../../../src/sim/state.ts';
import { bakeRecipe } from '../../../../tools/bake/models/index.ts';
import { bakedModel } from '../../../support/models.ts';

/** A changed copy of a real model, baked without its pictures. */
export async function unpainted(name, change) {
  const { default: recipe } = await import(`../../../../assets/models/${name}/model.ts`);
  const parts = recipe.parts.map((part) => ({ ...part, paint: undefined }));
  return bakeRecipe(change({ ...recipe, parts, expressions: {}, pictures: {} }));
}

/** The crowd of a game, seen on a phone from behind the hero. `models` replaces some by name, and `kinds` are loaded beforehand. */
export async function watch(game, models = {}, kinds = ['mushroom', 'violet-mushroom', 'cactus', 'dummy']) {
  const load = (key) => {
    const name = key.split('/')[1];
    return models[name] ?? bakedModel(name);
  };
  const [scene, camera] = [new Scene(), new PerspectiveCamera(50, 844 / 390, 0.2, 1000)];
  const { x, y, z } = heroOf(game.state).position;
  camera.position.set(x, y + 2.2, z - 6);
  camera.lookAt(x, y + 1, z);
  camera.updateMatrixWorld();
  const renderer = { initTexture() {} };
  const context = {
    game,
    resources: { load },
    scene,
    camera,
    renderer,
    picture: { height: 390 },
    lighting: createLighting(),
    quality: 'medium',
    later: () => {},
  };
  const cast = new Cast(context);
  const [view] = await allOrProblems([createCrowd(context, cast), ...kinds.map((kind) => cast.species.load(kind))]);
  let drawnTick = game.state.tick;

  /** Updates the view, and lists what the GPU would be given. */
  return (model = '') => {
    const { tick } = game.state;
    view.update({ alpha: 1, seconds: tick / 60, deltaSeconds: (tick - drawnTick) / 60 });
    drawnTick = tick;
    const meshes = scene.children
      .filter(({ name }) => name.endsWith(model))
      .flatMap(({ children }) => children)
      .filter(({ visible }) => visible);
    return {
      calls: meshes.length,
      triangles: meshes.reduce((sum, { geometry }) => sum + (geometry.instanceCount * geometry.index.count) / 3, 0),
      figures: meshes.filter((mesh) => !mesh.castShadow).flatMap(figuresOf),
    };
  };
}

function figuresOf({ geometry, material }) {
  const { aPlace, aRows, aMix, aSway, aTint, aGround, aTraits } = geometry.attributes;
  return Array.from({ length: geometry.instanceCount / aPlace.data.meshPerAttribute }, (_, i) => ({
    x: aPlace.getX(i),
    row: aRows.getX(i),
    scale: aRows.getW(i),
    opacity: aMix.getW(i),
    flash: aSway.getW(i),
    tinted: aTint.getW(i) > 0,
    tint: new Color(aTint.getX(i), aTint.getY(i), aTint.getZ(i)).getHexString(),
    burnt: aGround.getW(i),
    haloed: aTraits.getX(i) + aTraits.getY(i) + aTraits.getZ(i) > 0,
    pieces: PIECES.filter((piece) => aTraits.getW(i) & PIECE_BITS[piece]),
    tunnelled: material.uniforms.uTunnel.value.w > 0,
  }));
}
