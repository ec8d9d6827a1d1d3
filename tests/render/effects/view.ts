import { PerspectiveCamera, Scene } from 'three';
import { vi } from 'vitest';
import { createEffectsView } from '../../../src/render/effects/index.ts';
import { INK_NUMBERS } from '../../../src/render/effects/paint/inks.ts';
import { FIGURES, SHAPES } from '../../../src/render/effects/paint/recipe.ts';
import { PropEffects } from '../../../src/render/effects/props/index.ts';
import { createLighting } from '../../../src/render/lighting.ts';
import { openRange } from '../../sim/elements/range.ts';

/**
 * The view over a real game, with no renderer: `draw` returns the meshes that a frame would draw.
 * The arena's props always show something, so they are left out unless asked for.
 */
export async function openView({ withProps = false } = {}) {
  vi.restoreAllMocks();
  if (!withProps) vi.spyOn(PropEffects.prototype, 'paint').mockImplementation(() => {});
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

export function instancesOf({ geometry }) {
  const { array, stride } = Object.values(geometry.attributes).at(-1).data;
  return [...array.subarray(0, geometry.instanceCount * stride)];
}

export const named = (meshes, name) => meshes.filter((mesh) => mesh.material.name === `effects ${name}`);
export const count = (meshes) => meshes.reduce((sum, mesh) => sum + mesh.geometry.instanceCount, 0);

export const allFinite = (meshes) => meshes.every((mesh) => instancesOf(mesh).every(Number.isFinite));

const nameOf = (numbers, number) => Object.keys(numbers)[number];

function rowsOf(meshes, name, read) {
  return named(meshes, name).flatMap(({ geometry }) =>
    Array.from({ length: geometry.instanceCount }, (_, i) => read(geometry.attributes, i)),
  );
}

/** Each patch of each figure on the ground. */
export const marksOf = (meshes) =>
  rowsOf(meshes, 'mark', ({ aPlace, aLook, aBounds, aTime, aHeights0 }, i) => ({
    figure: nameOf(FIGURES, aLook.getX(i)),
    ink: nameOf(INK_NUMBERS, aLook.getY(i)),
    x: aPlace.getX(i),
    z: aPlace.getY(i),
    reach: aPlace.getW(i),
    birth: aTime.getX(i),
    corner: { x: aBounds.getX(i), z: aBounds.getY(i), height: aHeights0.getX(i) },
  }));

export const spritesOf = (meshes) =>
  rowsOf(meshes, 'sprite', ({ aCentre, aLook }, i) => ({
    shape: nameOf(SHAPES, aLook.getX(i)),
    ink: nameOf(INK_NUMBERS, aLook.getY(i)),
    x: aCentre.getX(i),
    z: aCentre.getZ(i),
    birth: aCentre.getW(i),
  }));
