import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { QUALITY_SETTINGS } from '../../../src/render/quality.ts';
import { Sight } from '../../../src/render/sight.ts';
import { Grass } from '../../../src/render/world/grass.ts';
import { Props } from '../../../src/render/world/props.ts';
import { createTerrain } from '../../../src/render/world/terrain.ts';
import { openIsland } from './support.ts';

const { game, land } = await openIsland();
const parts = [createTerrain(land), new Props(land), new Grass(land)];
const camera = new PerspectiveCamera(50, 844 / 390, 0.2, 4000);

/** What the ground, the props and the grass draw for a camera behind someone who stands at a place. */
function drawnFrom([x, z], yaw, quality) {
  camera.position.set(x, Math.max(heightAt(land.field, x, z), 0) + 2.6, z);
  camera.rotation.set(-0.15, yaw, 0, 'YXZ');
  camera.updateMatrixWorld();
  const sight = new Sight().lookThrough(camera);
  for (const part of parts) part.cull(sight, QUALITY_SETTINGS[quality]);
  const meshes = parts.flatMap((part) => part.meshes).filter((mesh) => mesh.visible);
  const trianglesOf = ({ index, drawRange, instanceCount }) =>
    (Math.min(drawRange.count, index.count) / 3) * instanceCount;
  return {
    calls: meshes.length,
    triangles: meshes.reduce((sum, { geometry }) => sum + trianglesOf(geometry), 0),
  };
}

// The rest of each quality's budget is for the sky, the shadow maps and the actors.
test.each([
  ['low', 68_000, 40],
  ['medium', 220_000, 47],
])('on %s the island takes at most %i triangles in %i calls, wherever one looks', (quality, triangles, calls) => {
  const places = [game.level.start, ...game.level.camps, ...game.level.objects.filter(({ kind }) => kind !== 'herb')];
  const views = places.flatMap(({ at }) =>
    [0, 1, 2, 3, 4, 5].map((turn) => drawnFrom(at, (turn * Math.PI) / 3, quality)),
  );
  expect(Math.max(...views.map((view) => view.triangles))).toBeLessThanOrEqual(triangles);
  expect(Math.max(...views.map((view) => view.calls))).toBeLessThanOrEqual(calls);
});

test('a camera at rest keeps what was culled for it, even after a shadow map has borrowed the lists', () => {
  const [, props] = parts;
  const counts = () => props.meshes.map(({ geometry }) => geometry.instanceCount);
  drawnFrom(game.level.start.at, 0, 'medium');
  const sight = new Sight().lookThrough(camera);
  const culled = counts();
  props.showCasters(sight, 16, 100);
  expect(counts()).not.toEqual(culled);
  props.update(sight, QUALITY_SETTINGS.medium);
  expect(counts()).toEqual(culled);
  expect(sight.isThatOf(camera)).toBe(true);
  camera.rotateY(0.001).updateMatrixWorld();
  expect(sight.isThatOf(camera)).toBe(false);
});
