import type { Triple } from '../../../core/vector.ts';
import { type Joiner, SIGNS, spread, upTo } from './joiner.ts';
import { buildRoof, roofCorners } from './roof.ts';
import {
  BEAM,
  CRYSTAL,
  DRESSED_STONE,
  FLOWER_COLOURS,
  IRON,
  LAMP,
  PALE_BEAM,
  POTTERY,
  STONE,
  stuff,
  WINDOW,
} from './stuffs.ts';

// What is fixed to a building. Unless it says otherwise, each takes a space on a wall: x along it and +z outwards.

const PANE = { width: 0.84, height: 1.15 };
const DOOR = { width: 1.6, height: 2.45 };
const SMOKE = { puffs: 8, colour: '#f4f2f0', size: [1.3, 4, 1.3] as Triple };

/** A window round the origin, with open shutters of a colour if it is given one. */
export function fitWindow(wall: Joiner, shutters?: string): void {
  if (shutters) wall.trim([0, 0], [PANE.width * 1.85, PANE.height - 0.06, 0.08], stuff('shutters', shutters));
  wall.trim([0, 0], [PANE.width, PANE.height, 0.13], WINDOW);
  wall.trim([0, PANE.height / 2 + 0.05], [PANE.width + 0.3, 0.11, 0.2], BEAM);
}

/** Under a window that is round the origin. */
export function fitFlowerBox(wall: Joiner): void {
  const y = -PANE.height / 2;
  wall.trim([0, y - 0.16], [1.2, 0.24, 0.32], PALE_BEAM);
  const flowers = stuff('blossom', wall.pick(FLOWER_COLOURS));
  wall.post([0, y - 0.08, 0.22], [1.26, 0.28, 0.38], flowers, { top: [0.86, 0.5] });
}

/** A door whose threshold is the origin, with a step. */
export function fitDoor(wall: Joiner, colour: string): void {
  wall.trim([0, DOOR.height / 2], [DOOR.width, DOOR.height, 0.2], stuff('door', colour));
  wall.box([0, -0.35, 0.4], [DOOR.width + 0.3, 1, 0.8], DRESSED_STONE, { solid: true });
}

/** A little roof on brackets, over a door whose threshold is the origin. */
export function fitPorch(wall: Joiner, colour: string): void {
  const roof = { length: 0.7, span: 1.9, overhang: 0.22, colour, gable: PALE_BEAM };
  const top = wall.at([0, DOOR.height + 0.05, 0.4], 90);
  buildRoof(top, roof);
  top.hull([...roofCorners(roof), [0.4, -0.4, -0.9], [0.4, -0.4, 0.9]]);
  for (const side of SIGNS) wall.beam([side * 0.9, 1.9, 0.05], [side * 0.9, 2.5, 0.65], [0.11, 0.11], BEAM);
}

/** A lantern whose light is at the origin, in any upright space. */
export function fitLamp(joiner: Joiner): void {
  joiner.at([0, 0, 0], 0, 180).box([0, 0, 0], [0.3, 0.38, 0.3], LAMP, { top: 0.68 });
  joiner.post([0, 0.19, 0], [0.46, 0.2, 0.46], IRON, { top: 0.1 });
  joiner.post([0, -0.24, 0], [0.25, 0.05, 0.25], IRON);
}

/** A lantern on a bracket that leaves the wall at the origin. */
export function fitWallLamp(wall: Joiner): void {
  wall.box([0, 0, 0.25], [0.05, 0.05, 0.5], IRON);
  fitLamp(wall.at([0, -0.38, 0.4]));
}

/** A stack that rises from the origin of any upright space. */
export function fitChimney(joiner: Joiner, height: number, smokes: boolean, width = 0.9): void {
  joiner.post([0, 0, 0], [width, height, width], STONE, { solid: true });
  joiner.post([0, height - 0.15, 0], [width + 0.22, 0.2, width + 0.22], DRESSED_STONE);
  joiner.post([0, height, 0], [width * 0.5, 0.3, width * 0.5], POTTERY, { top: 0.8 });
  if (smokes) fitSmoke(joiner.at([0, height, 0]), SMOKE.colour);
}

/** Puffs that rise from the origin. A puff's height sets its place in the cycle, so they are staggered over a metre. */
export function fitSmoke(joiner: Joiner, colour: string, scale = 1): void {
  const size = SMOKE.size.map((metres) => metres * scale) as Triple;
  for (const lift of spread(SMOKE.puffs, 1))
    joiner.ball([0, size[1] / 2 + lift, 0], size, stuff('smoke', colour), { motion: 'smoke' });
}

/** A board that hangs from a bracket at the origin. Returns a space on each of its faces, for an emblem. */
export function fitSign(wall: Joiner, colour: string): Joiner[] {
  wall.box([0, 0, 0.75], [0.09, 0.09, 1.5], IRON);
  wall.beam([0, 0.5, 0], [0, 0.03, 1.1], [0.04, 0.04], IRON);
  const board = wall.at([0, -0.58, 0.9], 90);
  board.box([0, 0, 0], [1.06, 0.98, 0.07], BEAM);
  board.box([0, 0, 0], [0.9, 0.82, 0.11], stuff('plain', colour));
  return board.around(2).map((face) => face.at([0, 0, 0.055]));
}

/** A rail along x from the origin's left to its right, on balusters. */
export function fitRailing(joiner: Joiner, length: number): void {
  const gaps = Math.max(Math.round(length / 0.55), 1);
  joiner.box([0, 0.95, 0], [length + 0.1, 0.1, 0.14], BEAM);
  for (const index of upTo(gaps + 1)) joiner.post([(index / gaps - 0.5) * length, 0, 0], [0.09, 0.9, 0.09], PALE_BEAM);
  joiner.solidBox([0, 0.5, 0], [length, 1, 0.14]);
}

/** Two pyramids base to base, that hover round the origin of any upright space. */
export function floatCrystal(joiner: Joiner, width: number, halfHeight: number, light = CRYSTAL): void {
  for (const pitch of [0, 180])
    joiner.at([0, 0, 0], 45, pitch).post([0, 0, 0], [width, halfHeight, width], light, { top: 0, motion: 'hover' });
}
