import { OrthographicCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { PLACEMENT } from '../../../src/content/scenery.ts';
import { Sight } from '../../../src/render/sight.ts';
import { Props } from '../../../src/render/world/props.ts';
import { ShapeBatch } from '../../../src/render/world/shape-batch.ts';
import { openIsland } from './support.ts';

const { land } = await openIsland();

function sightFrom(x) {
  const camera = new OrthographicCamera(-40, 40, 40, -40, 0, 400);
  camera.position.set(x, 60, 262);
  camera.lookAt(0, 10, 262);
  camera.updateMatrixWorld();
  return new Sight().lookThrough(camera);
}

const shownOf = (props) => props.meshes.filter(({ visible }) => visible).map(({ geometry }) => geometry);

test('a shadow map drawn a little at a time gets every caster once', () => {
  const props = new Props(land);
  const sight = sightFrom(150);
  const framesOf = (triangles) => {
    const frames = [];
    props.rewindCasters();
    for (let isDone = false; !isDone; ) {
      isDone = props.showCasters(sight, 7, triangles);
      frames.push(
        shownOf(props).reduce((sum, geometry) => sum + (geometry.instanceCount * geometry.drawRange.count) / 3, 0),
      );
    }
    return frames;
  };
  const total = (frames) => frames.reduce((sum, frame) => sum + frame);
  expect(total(framesOf(3000))).toBe(total(framesOf(1e9)));
  expect(total(framesOf(3000))).toBeGreaterThan(20_000);
  expect(Math.max(...framesOf(3000))).toBeLessThan(4200);
});

test('after each part of a shadow map, the camera is shown just what it was before', () => {
  const props = new Props(land);
  const [view, sun] = [sightFrom(-30), sightFrom(150)];
  const shown = () =>
    shownOf(props).map(({ id, instanceCount, attributes: { aPlacement } }) => [
      id,
      aPlacement.array.slice(0, instanceCount * aPlacement.data.stride).join(),
    ]);
  props.cull(view, { sceneryDetail: 1 });
  const before = shown();
  expect(before.length).toBeGreaterThan(5);
  props.rewindCasters();
  for (let isDone = false; !isDone; ) {
    isDone = props.showCasters(sun, 7, 6000);
    props.update(view, { sceneryDetail: 1 });
    expect(shown()).toEqual(before);
  }
});

/** What is drawn of a lone shape of size 1 from a reach: `[level, change, size]` for each instance. */
function drawnOf(shape, reach) {
  const placements = new Float32Array([0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0]);
  const batch = new ShapeBatch(land, { ...shape, placements });
  batch.showByDistance({ eye: new Vector3(reach, 0, 0), seesBall: () => true, seesSphereAt: () => true }, 1);
  return batch.levels.flatMap(({ mesh, floats }, level) =>
    mesh.visible ? [[level, floats[PLACEMENT.floats], floats[PLACEMENT.size]]] : [],
  );
}

test.each(land.scenery.shapes.map((shape) => [shape.name, shape]))(
  '%s has changed by the end of each reach',
  (_, shape) => {
    const near = (values) => values.map((value) => expect.closeTo(value, 2));
    for (const [level, { reach, start }] of shape.levels.entries()) {
      const next = shape.levels[level + 1];
      const drawn = drawnOf(shape, reach * 0.9999);
      if (!next) expect(drawn).toEqual([near([level, 0, 0])]);
      else if (shape.material === 'stone') expect(drawn).toEqual([near([level, 1, 1])]);
      else if (next.start !== start) expect(drawn).toEqual([near([level, 1, 1]), near([level + 1, 0, 1])]);
      if (next) expect(drawnOf(shape, reach * 1.0001)).toEqual([[level + 1, 0, 1]]);
    }
  },
);

test('a trim settles on its face, which is all that its next level has', () => {
  const { farPositions } = land.scenery.shapes.find(({ name }) => name === 'trim');
  expect(new Set(farPositions.filter((_, at) => at % 3 === 2))).toEqual(new Set([0.5]));
});
