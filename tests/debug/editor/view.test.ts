import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { valueAt } from '../../../src/debug/editor/document/json.ts';
import { add } from '../../../src/debug/editor/model/edits.ts';
import { withField } from '../../../src/debug/editor/model/schema.ts';
import { thingAt, thingsOf } from '../../../src/debug/editor/model/things.ts';
import { Figures } from '../../../src/debug/editor/view/figures.ts';
import { Handles } from '../../../src/debug/editor/view/handles.ts';
import { Lens } from '../../../src/debug/editor/view/lens.ts';
import { figuresAt, figuresInView } from '../../../src/debug/editor/view/picking.ts';
import { game, open } from './support.ts';

const arena = open('arena').data.value;
const figures = new Figures(game.level, game.content);
const camera = new PerspectiveCamera(50, 2);
camera.position.set(0, 14, 18);
camera.lookAt(0, 0, 0);
const lens = new Lens(camera);
lens.refresh(800, 400);

/** Adds a thing, drags the handle of a shape that is nearest to `from`, and returns the thing. */
function dragged(noun, value, shape, from, spot, riseMetres = 0) {
  const { level, made } = add(arena, noun, value);
  const away = ({ position }) => Math.hypot(position.x - from[0], position.z - from[1]);
  const handles = new Handles(level, figures, lens).of([thingAt(level, made[0])]);
  const [handle] = handles.filter((each) => each.shape === shape).sort((a, b) => away(a) - away(b));
  return valueAt(handle.drag({ spot, riseMetres, gridMetres: 0.5 }).level, made[0]);
}

test('handles resize, turn and raise a block, on the grid and within its limits', () => {
  const block = { kind: 'block', id: 'b', at: [0, 0], widthMetres: 4, lengthMetres: 4, heightMetres: 3 };
  expect(dragged('structure', block, 'size', [2, 0], [6.1, 1])).toEqual({ ...block, at: [2, 0], widthMetres: 8 });
  expect(dragged('structure', block, 'turn', [0, 4], [5, 0.3]).yawDegrees).toBe(90);
  expect(dragged('structure', block, 'height', [0, 0], [0, 0], 1.4).heightMetres).toBe(4.5);
  expect(dragged('structure', block, 'height', [0, 0], [0, 0], 99).heightMetres).toBe(40);
});

test('handles move and add the points of a road, and widen a hill about its middle', () => {
  const road = {
    through: [
      [-8, 0],
      [8, 0],
    ],
    widthMetres: 2,
  };
  expect(dragged('road', road, 'point', [8, 0], [9.1, 2.4]).through).toEqual([
    [-8, 0],
    [9, 2.5],
  ]);
  expect(dragged('road', road, 'insert', [0, 0], [0, 4]).through).toEqual([
    [-8, 0],
    [0, 4],
    [8, 0],
  ]);
  const hill = { kind: 'hill', at: [0, 0], radiusMetres: 5, heightMetres: 2 };
  expect(dragged('landform', hill, 'size', [-5, 0], [-9, 0])).toEqual({ ...hill, radiusMetres: 9 });
});

test('a click takes a body by its side, the start before the terrace under it, and nothing that is hidden', () => {
  const { level } = add(arena, 'structure', {
    kind: 'block',
    id: 'b',
    at: [9, 0],
    widthMetres: 4,
    lengthMetres: 2,
    heightMetres: 4,
  });
  const pick = (point, hidden = []) =>
    figuresAt(lens.project(point), figuresInView(level, figures, lens, new Set(hidden)), lens, 10)[0]?.thing;
  expect(pick({ x: 10, y: 3, z: 1 }).value.id).toBe('b');
  expect(pick({ x: 10, y: 3, z: 1 }, ['structures'])?.value.id).not.toBe('b');
  expect(pick({ x: 0, y: 0, z: 0 }).noun).toBe('start');
});

test('the ground under a pixel is where that ground is drawn', () => {
  const hit = lens.onGround(lens.project({ x: 4, y: 2, z: -6 }), (x) => x / 2);
  expect([hit.x, hit.y, hit.z].map((metres) => Number(metres.toFixed(1)))).toEqual([4, 2, -6]);
});

test('every thing of every kind of level has a figure, and a crowd draws no more than a few hundred', () => {
  for (const name of ['island', 'water-shrine']) {
    const level = open(name).data.value;
    const broken = thingsOf(level).filter(
      (thing) => !Number.isFinite(figures.of(level, thing).reachMetres + figures.of(level, thing).anchor.x),
    );
    expect(broken).toEqual([]);
  }
  const herbs = Array.from({ length: 2000 }, (_, index) => ({ kind: 'herb', id: `h${index}`, at: [index / 200, 0] }));
  expect(figuresInView(withField(arena, ['objects'], herbs), figures, lens, new Set()).length).toBe(320);
});
