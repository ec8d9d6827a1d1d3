import { Quaternion } from 'three';
// biome-ignore format: a list of words
import {
  type Angles, BASE, bone, box, type Clip, easeOut, inlay, merge, once, place, type Recipe, rotation, type Shape,
} from '../prop-kit/index.ts';

const HALF = 0.55;
const PIP_STEP = 0.25;
/** The turn that carries the top to each face, from one to six. Opposite faces add up to seven. */
// biome-ignore format: a table
const FACES: Angles[] = [[0, 0, 0], [90, 0, 0], [0, 0, 90], [0, 0, -90], [-90, 0, 0], [180, 0, 0]];
/** The pips on one half of a face. The other half is the same, turned about. */
// biome-ignore format: a table
const PAIRS = [[1, 1], [1, -1], [1, 0]];
/** When each bounce ends, and how high it goes. */
// biome-ignore format: a table
const BOUNCES = [[0.45, 2.4], [0.72, 0.7], [0.9, 0.18]];

function pips(count: number): Shape {
  const pairs = PAIRS.slice(0, Math.floor(count / 2)).flatMap(([x, z]) => [
    [x, z],
    [-x, -z],
  ]);
  const dots = [...pairs, ...(count % 2 === 1 ? [[0, 0]] : [])].map(([x, z]) =>
    place(inlay(HALF + 0.006, 0, count === 1 ? 0.18 : 0.1, 10), { at: [x * PIP_STEP, 0, z * PIP_STEP] }),
  );
  return place(merge(...dots), { turn: FACES[count - 1], at: [0, HALF, 0] });
}

function heightAt(phase: number): number {
  const index = BOUNCES.findIndex(([end]) => phase < end);
  if (index < 0) return 0;
  const start = BOUNCES[index - 1]?.[0] ?? 0;
  const share = (phase - start) / (BOUNCES[index][0] - start);
  return 4 * BOUNCES[index][1] * share * (1 - share);
}

function thrown(face: Angles): Clip {
  const atRest = rotation(face).invert();
  const clip = once(0.85, (pose, phase) => {
    const left = 1 - easeOut(phase);
    const spin = new Quaternion().multiplyQuaternions(rotation([-720 * left, 200 * left, 360 * left]), atRest);
    pose.move('die', [0, heightAt(phase), 0]).turn('die', spin);
  });
  return { ...clip, frames: 60 };
}

export default {
  bones: [BASE, bone('die', 'base', [0, HALF, 0], [0, 2 * HALF, 0])],
  parts: [
    { shape: box([0, HALF, 0], [HALF, HALF, HALF], 0.1), colour: '#fff4dc', skin: 'die', finish: 'gloss' },
    { shape: pips(1), colour: '#e03828', skin: 'die', outline: 0 },
    { shape: merge(...[2, 3, 4, 5, 6].map(pips)), colour: '#28305c', skin: 'die', outline: 0 },
  ],
  clips: Object.fromEntries(FACES.map((face, index) => [`face${index + 1}`, thrown(face)])),
  detailTriangles: [],
} satisfies Recipe;
