import type { Mason } from '../mason.ts';
import { Joiner, SIGNS, SOLID, upTo } from './joiner.ts';
import { BEAM, BOARDS, IRON, PALE_BEAM, stuff } from './stuffs.ts';

const STAVES = stuff('planks', '#b47c48');
const HAY = stuff('timber', '#f0cc68');
const TWINE = stuff('plain', '#a8743c');
/** Higher than the step that the navmesh takes, so that companions walk round a bench and not over it. */
const SEAT_METRES = 0.62;
const WHEEL = { radius: 0.6, felloes: 10, spokes: 3 };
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
  joiner.post([0, SEAT_METRES - 0.11, 0], [1.9, 0.11, 0.44], PALE_BEAM);
  for (const side of SIGNS) joiner.post([side * 0.7, -0.2, 0], [0.14, SEAT_METRES + 0.1, 0.4], BEAM);
  joiner.solidBox([0, SEAT_METRES / 2, 0], [1.9, SEAT_METRES, 0.44]);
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
  const back = joiner.at([0, SEAT_METRES - 0.1, -0.22], 0, -10);
  back.box([0, 0.42, 0.04], [1.9, 0.26, 0.06], PALE_BEAM, SOLID);
  for (const side of SIGNS) back.post([side * 0.7, 0, -0.02], [0.1, 0.58, 0.07], BEAM);
  joiner.occupy(0.6);
}

/** A bale that lies along x. */
function placeBale(joiner: Joiner): void {
  joiner.post([0, 0, 0], [1.2, 0.5, 0.66], HAY, { top: [0.95, 0.9] });
  for (const side of SIGNS) joiner.post([side * 0.3, 0, 0], [0.04, 0.515, 0.69], TWINE, { top: [1, 0.9] });
}

/** A spoked wheel that lies flat. */
function placeWheel(joiner: Joiner): void {
  const { radius, felloes, spokes } = WHEEL;
  const felloeMetres = 2 * radius * Math.tan(Math.PI / felloes);
  for (const side of joiner.around(felloes)) side.box([0, 0.06, radius - 0.06], [felloeMetres, 0.12, 0.12], BEAM);
  for (const spoke of upTo(spokes))
    joiner.turned((spoke * 180) / spokes).box([0, 0.06, 0], [0.07, 0.06, radius * 1.9], PALE_BEAM);
  joiner.drum([0, -0.04, 0], 0.13, 0.24, IRON);
}

/** A hay cart that rests on its shafts, which point along its yaw. */
export function buildCart(mason: Mason): void {
  const joiner = Joiner.of(mason);
  const bed = joiner.at([0, 0.72, 0], 0, 12);
  bed.at([0, 0.3, 0], 0, 180).box([0, 0, 0], [1.6, 0.6, 2.4], BOARDS, { top: 0.85 });
  for (const z of [-0.72, 0, 0.72]) placeBale(bed.at([0, 0.3 + bed.between(0, 0.06), z], bed.between(-6, 6)));
  placeBale(bed.at([0.05, 0.8, -0.3], 68));
  bed.solidBox([0, 0.2, 0], [1.8, 1.6, 2.3]);
  for (const side of SIGNS) {
    bed.box([side * 0.55, -0.03, 1.2], [0.1, 0.1, 4], BEAM);
    placeWheel(joiner.at([side * 0.82, WHEEL.radius - 0.03, -0.1], 0, 0, -side * 90));
  }
  joiner.occupy(1.2);
}
