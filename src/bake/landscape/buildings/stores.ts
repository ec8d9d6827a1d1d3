import type { Mason } from '../mason.ts';
import { Joiner, SIGNS, SOLID } from './joiner.ts';
import { BEAM, BOARDS, IRON, PALE_BEAM, stuff } from './stuffs.ts';

const STAVES = stuff('planks', '#b47c48');
const HAY = stuff('timber', '#f0cc68');
const SACK = stuff('plain', '#e8d4a4');

/** The space on the ground below a point of an upright one. */
const grounded = (joiner: Joiner, x: number, z: number, yawDegrees = 0): Joiner =>
  joiner.at([x, joiner.groundAt(x, z), z], yawDegrees);

export function placeBarrel(joiner: Joiner): void {
  joiner.lathe(
    [
      [0.36, -0.1],
      [0.46, 0.5],
      [0.37, 1.02],
    ],
    STAVES,
  );
  for (const y of [0.2, 0.72]) joiner.drum([0, y, 0], 0.44, 0.07, IRON);
  joiner.solidDrum([0, -0.1, 0], 0.44, 1.12);
}

function placeCrate(joiner: Joiner, side: number): void {
  joiner.post([0, -0.1, 0], [side, side + 0.1, side], BOARDS, SOLID);
  for (const y of [0.06, side - 0.08]) joiner.box([0, y, 0], [side + 0.06, 0.13, side + 0.06], BEAM);
  for (const face of joiner.around(4))
    face.at([0, side / 2, side / 2], 0, 0, 40).trim([0, 0], [side * 1.2, 0.11, 0.025], BEAM);
}

/** A seat along x. */
export function placeBench(joiner: Joiner): void {
  joiner.post([0, 0.4, 0], [1.9, 0.08, 0.44], PALE_BEAM);
  for (const side of SIGNS) joiner.post([side * 0.7, -0.2, 0], [0.12, 0.6, 0.4], BEAM);
  joiner.solidBox([0, 0.24, 0], [1.9, 0.48, 0.44]);
}

export function buildBarrels(mason: Mason): void {
  const joiner = Joiner.of(mason);
  placeBarrel(grounded(joiner, -0.48, 0));
  placeBarrel(grounded(joiner.scaled(0.85), 0.55, 0.1));
  grounded(joiner, 0.1, 0.7).ball([0, 0.2, 0], [0.7, 0.62, 0.55], SACK, SOLID);
  joiner.occupy(0.9);
}

export function buildCrates(mason: Mason): void {
  const joiner = Joiner.of(mason);
  const first = grounded(joiner, -0.5, 0, joiner.between(-8, 8));
  placeCrate(first, 0.95);
  placeCrate(first.at([0.05, 0.95, 0], joiner.between(15, 35)), 0.62);
  placeCrate(grounded(joiner, 0.55, 0.15, joiner.between(-25, -5)), 0.78);
  joiner.occupy(0.9);
}

/** It faces along its yaw. */
export function buildBench(mason: Mason): void {
  const joiner = Joiner.of(mason);
  placeBench(joiner);
  const back = joiner.at([0, 0.4, -0.22], 0, -10);
  back.box([0, 0.42, 0.04], [1.9, 0.26, 0.06], PALE_BEAM, SOLID);
  for (const side of SIGNS) back.post([side * 0.7, 0, -0.02], [0.1, 0.58, 0.07], BEAM);
  joiner.occupy(0.6);
}

/** A hay cart that rests on its shafts, which point along its yaw. */
export function buildCart(mason: Mason): void {
  const joiner = Joiner.of(mason);
  const bed = joiner.at([0, 0.72, 0], 0, 12);
  bed.at([0, 0.3, 0], 0, 180).box([0, 0, 0], [1.6, 0.6, 2.4], BOARDS, { top: 0.85 });
  bed.ball([0, 0.62, 0], [1.5, 1.1, 2.3], HAY);
  bed.solidBox([0, 0.2, 0], [1.8, 1.6, 2.3]);
  for (const side of SIGNS) {
    bed.box([side * 0.55, -0.03, 1.2], [0.1, 0.1, 4], BEAM);
    const wheel = joiner.at([side * 0.82, 0.6, -0.1], 0, 0, -side * 90);
    wheel.drum([0, 0, 0], 0.63, 0.1, IRON);
    wheel.drum([0, -0.02, 0], 0.56, 0.15, STAVES);
    wheel.drum([0, 0, 0], 0.13, 0.24, BEAM);
  }
  joiner.occupy(1.2);
}
