import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ball, bone, fromFront, oval } from '../../assets/models/kit/index.ts';
import { expressionCell, jointIndex } from '../../src/render/actors/model.ts';
import { Rig } from '../../src/render/actors/rig.ts';
import { bakeRecipe } from '../../tools/bake/models/index.ts';
import { planSheet } from '../../tools/preview/sheet.ts';
import { parseInNode } from '../support/models.ts';

const dot = oval(0, 0, 50, 50, { fill: '#000000' });
const part = {
  shape: ball([0, 1, 0], 0.5, 48),
  colour: '#ff0000',
  skin: 'top',
  paint: { picture: 'face', projection: fromFront([0, 1, 0], 1) },
};
const recipe = {
  bones: [bone('base', null, [0, 0, 0], [0, 1, 0]), bone('top', 'base', [0, 1, 0], [0, 2, 0])],
  parts: [part],
  expressions: { calm: dot, hurt: dot },
  clips: {
    bow: { seconds: 2, strideMetres: 1.5, pose: (pose, phase) => pose.turn('base', [90 * phase, 0, 0]) },
    still: { seconds: 3, loop: true, pose() {} },
  },
};

test('a recipe always bakes to the same bytes', async () => {
  expect(Buffer.compare(await bakeRecipe(recipe), await bakeRecipe(recipe))).toBe(0);
});

test('the game reads back its metres, clips, expressions and levels of detail', async () => {
  const model = await parseInNode(await bakeRecipe(recipe));
  const [finest, coarsest] = [model.geometries[0], model.geometries.at(-1)];
  finest.computeBoundingBox();
  expect(finest.boundingBox.max.y).toBeCloseTo(1.5, 3);
  expect(coarsest.index.count / 3).toBeLessThanOrEqual(315);
  expect(coarsest.attributes.position).toBe(finest.attributes.position);
  expect([expressionCell(model, 'hurt'), expressionCell(model, 'unheard of')]).toEqual([1, 0]);
  expect(model.clips.get('bow')).toMatchObject({ seconds: 2, strideMetres: 1.5, loop: false });
  expect(model.clips.get('still')).toMatchObject({ seconds: 3, loop: true });
  const tip = new Rig(model).play('bow', 1).tipOf(jointIndex(model, 'top'), new Vector3());
  expect(tip.distanceTo(new Vector3(0, 0, 2))).toBeLessThan(0.01);
});

test.each([
  [{ parts: [] }, /no triangles/],
  [{ parts: [{ ...part, skin: 'tail' }] }, /no bone "tail"/],
  [{ parts: [{ ...part, finish: 'velvet' }] }, /no finish "velvet"/],
  [{ parts: [{ ...part, paint: { picture: 'spots' } }] }, /no picture "spots". There are: face/],
  [{ parts: [{ ...part, shape: ball([0, NaN, 0], 1) }] }, /not a number/],
  [{ bones: [...recipe.bones, recipe.bones[1]] }, /Two bones are named "top"/],
  [{ expressions: { calm: '<path' } }, /"calm" is not valid SVG/],
  [{ clips: { bad: { seconds: 0, pose() {} } } }, /"bad" must last/],
  [{ clips: { bad: { seconds: 1, pose: (pose) => pose.move('top', [NaN, 0, 0]) } } }, /"bad" gives the bone "top"/],
])('a faulty recipe is refused with the cause: %#', async (fault, message) => {
  await expect(bakeRecipe({ ...recipe, ...fault })).rejects.toThrow(message);
});

test('a contact sheet ends a one-shot on its last pose, and lists what it can draw', () => {
  const summary = { clips: [{ name: 'bow', loop: false }], expressions: [], triangles: [9] };
  const request = { subjects: ['bow'], frames: 3, yawDegrees: [0], pitchDegrees: 0 };
  expect(planSheet(request, summary)[0].map(({ phase }) => phase)).toEqual([0, 0.5, 1]);
  expect(() => planSheet({ ...request, subjects: ['wave'] }, summary)).toThrow(/"wave".*turn, face, details, bow/);
});
