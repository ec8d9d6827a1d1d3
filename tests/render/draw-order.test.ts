import fc from 'fast-check';
import { Scene } from 'three';
import { WebGLRenderList, WebGLRenderLists } from 'three/src/renderers/webgl/WebGLRenderLists.js';
import { expect, test } from 'vitest';
import { orderDraws, SHADOW_ONLY } from '../../src/render/draw-order.ts';

const draw = fc.record({
  groupOrder: fc.nat(1),
  renderOrder: fc.nat(4),
  material: fc.record({ id: fc.nat(5), transparent: fc.boolean() }),
});

test("each pass is drawn in the order that three's own list gives to things at one depth", () => {
  const drawn = (list) => [list.opaque, list.transparent].map((draws) => draws.map(({ object }) => object.id));
  fc.assert(
    fc.property(fc.array(fc.array(draw, { maxLength: 90, size: 'max' })), (passes) => {
      const [renderLists, scene] = [new WebGLRenderLists(), new Scene()];
      orderDraws({ renderLists }, scene);
      const [ours, theirs] = [renderLists.get(scene, 0), new WebGLRenderList()];
      for (const draws of passes) {
        for (const list of [ours, theirs]) {
          list.init();
          for (const [id, { groupOrder, renderOrder, material }] of draws.entries())
            list.push({ id, renderOrder }, {}, material, groupOrder, 0, null, {});
          list.finish();
        }
        theirs.sort();
        expect(drawn(ours)).toEqual(drawn(theirs));
      }
    }),
    { seed: 1 },
  );
});

test('a mesh that only casts a shadow is left out of the picture', () => {
  const [renderLists, scene] = [new WebGLRenderLists(), new Scene()];
  orderDraws({ renderLists }, scene);
  const list = renderLists.get(scene, 0);
  for (const renderOrder of [SHADOW_ONLY, 0]) list.push({ renderOrder }, {}, {}, 0, 0, null);
  expect(list.opaque.map(({ renderOrder }) => renderOrder)).toEqual([0]);
});
