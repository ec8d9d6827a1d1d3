import type { Hue, StructureOf } from '../../../content/structures.ts';
import { createRandom } from '../../../core/random.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Mason } from '../mason.ts';
import { baysOf, dressFacade, dressGable, type Finish, STOREY_METRES } from './facade.ts';
import { fitChimney, fitDoor, fitPorch, fitWallLamp, fitWindow } from './fittings.ts';
import { Joiner, SIGNS, spread, upTo } from './joiner.ts';
import { buildRoof, ROOF_GRADIENT, type Roof, roofCorners, roofHeight } from './roof.ts';
import { BEAM, HUES, STONE, type Stuff, stuff } from './stuffs.ts';
import { type Premises, TRADES } from './trades.ts';
import { buildYard } from './yard.ts';

const PLASTERS = ['#fff3dc', '#fff3dc', '#ffeccc', '#fde6d4', '#f8f4e8'];
const ROOFS: Hue[] = ['teal', 'teal', 'red', 'orange', 'blue'];
const SHUTTERS: Hue[] = ['teal', 'green', 'blue', 'red'];
const DOORS = ['#a8683c', '#3f8fa0', '#b8503c'];
const FOOTING_METRES = 0.75;
/** Each storey stands this far out from the one below. */
const JETTY_METRES = 0.2;
const EAVES_METRES = 0.5;

/** What the seed chose. */
interface Plan extends Finish, Premises {
  storeys: number;
  plaster: Stuff;
  stoneBelow: boolean;
}

export function buildHouse(mason: Mason, house: StructureOf<'house'>): void {
  const { id, seed, widthMetres: width, lengthMetres: length, storeys, trade } = house;
  const joiner = Joiner.of(mason, createRandom(seed, id));
  const bays = baysOf(width);
  const plan: Plan = {
    width,
    length,
    storeys,
    doorX: bays[(bays.length - joiner.pick([0, 1])) >> 1],
    plaster: stuff('plaster', joiner.pick(PLASTERS)),
    shutters: HUES[joiner.pick(SHUTTERS)],
    bracing: joiner.pick(['slant', 'cross'] as const),
    stoneBelow: storeys > 1 && joiner.chance(0.55),
    roofColour: HUES[house.roof ?? joiner.pick(ROOFS)],
    eavesHeight: storeys * STOREY_METRES + 0.3,
  };
  const foot = joiner.footing(Math.hypot(width, length) / 2);
  joiner.post([0, foot, 0], [width + 0.26, FOOTING_METRES - foot, length + 0.26], STONE);
  for (const storey of upTo(storeys)) buildStorey(joiner, plan, storey);
  buildTop(joiner, plan, foot);

  const doorway = joiner.at([plan.doorX, 0, length / 2]);
  fitDoor(doorway, joiner.pick(DOORS));
  fitWallLamp(doorway.at([plan.doorX > 0 ? -1 : 1, 2.55, 0]));
  if (storeys > 1 && trade !== 'inn') fitPorch(doorway, plan.roofColour);
  doorway.at([0, 0, 1]).bare(1.3);
  buildYard(joiner, plan, trade === 'smithy');
  if (trade) TRADES[trade](joiner, plan);
  mason.occupy(0, width, length);
}

function buildStorey(joiner: Joiner, plan: Plan, storey: number): void {
  const floor = joiner.at([0, 0.3 + storey * STOREY_METRES, 0]);
  const [width, length] = [plan.width, plan.length].map((metres) => metres + storey * JETTY_METRES * 2);
  const framed = storey > 0 || !plan.stoneBelow;
  floor.post([0, 0, 0], [width, STOREY_METRES, length], framed ? plan.plaster : STONE);
  floor.box([0, STOREY_METRES - 0.1, 0], [width + 0.2, 0.22, length + 0.2], BEAM);
  if (storey > 0) floor.box([0, 0.08, 0], [width + 0.2, 0.26, length + 0.2], BEAM);
  for (const [index, side] of floor.around(4).entries()) {
    const [along, out] = index % 2 === 0 ? [width, length] : [length, width];
    const wall = side.at([0, 0, out / 2]);
    const front = index === 0;
    dressFacade(wall, { length: along, framed, front, doorX: front && storey === 0 ? plan.doorX : undefined }, plan);
    if (framed) wall.post([along / 2 - 0.03, 0, -0.03], [0.28, STOREY_METRES, 0.28], BEAM);
  }
}

/** The roof and what stands on it. One hull holds it and the walls, so that no eave stops a climb. */
function buildTop(joiner: Joiner, plan: Plan, foot: number): void {
  const ridgeAcross = plan.width > plan.length;
  const top = joiner.at([0, plan.eavesHeight, 0], ridgeAcross ? 0 : 90);
  const [long, short] = [Math.max(plan.width, plan.length), Math.min(plan.width, plan.length)];
  const jetty = (plan.storeys - 1) * JETTY_METRES * 2;
  const roof: Roof = {
    length: long + jetty,
    span: short + jetty,
    overhang: EAVES_METRES,
    colour: plan.roofColour,
    gable: plan.plaster,
  };
  buildRoof(top, roof);
  for (const end of top.around(2, 90)) dressGable(end.at([0, 0, roof.length / 2]), roof.span);
  const base = SIGNS.flatMap((x) =>
    SIGNS.map((z): Triple => [x * (long / 2 + 0.15), foot - plan.eavesHeight, z * (short / 2 + 0.15)]),
  );
  top.hull([...base, ...roofCorners(roof)]);

  for (const [index, slope] of top.around(2).entries()) {
    if (ridgeAcross && index === 0 && joiner.chance(0.7)) buildCrossGable(slope, roof);
    else for (const x of spread(Math.floor(long / 4), long * 0.8)) buildDormer(slope.at([x, 0, 0]), roof);
  }
  const stack = top.at([joiner.pick(SIGNS) * (long / 2 - 0.6), roofHeight(roof, 1.7), -0.9]);
  fitChimney(stack, 2.5, joiner.chance(0.45));
}

/** A small roof that runs out of a slope along +z, on a body whose face is at `face` and whose eaves are at `eaves`. */
function buildOutshot(slope: Joiner, roof: Roof, span: number, face: number, eaves: number): Joiner {
  const back = Math.max(roof.span / 2 - eaves / ROOF_GRADIENT - span / 2, 0);
  const small: Roof = { ...roof, length: face - back, span, overhang: 0.18 + span * 0.05 };
  const foot = roofHeight(roof, face) - 0.2;
  const top = slope.at([0, eaves, (face + back) / 2], 90);
  top.post([0, foot - eaves, 0], [small.length, eaves - foot, span], roof.gable);
  buildRoof(top, small);
  const base = SIGNS.flatMap((x) => SIGNS.map((z): Triple => [(x * small.length) / 2, foot - eaves, (z * span) / 2]));
  top.hull([...base, ...roofCorners(small)]);
  const wall = slope.at([0, eaves, face]);
  wall.trim([0, 0], [span, 0.16, 0.1], BEAM);
  for (const side of SIGNS)
    wall.post([side * (span / 2 - 0.04), foot - eaves, -0.03], [0.18, eaves - foot, 0.18], BEAM);
  return wall;
}

function buildDormer(slope: Joiner, roof: Roof): void {
  const face = roof.span / 2 - 0.35;
  const eaves = Math.min(roofHeight(roof, face) + 1, roofHeight(roof, 0) - 1.2);
  const wall = buildOutshot(slope, roof, 1.4, face, eaves);
  fitWindow(wall.at([0, -0.42, 0]).scaled(0.75));
}

/** A second gable, over the front. */
function buildCrossGable(slope: Joiner, roof: Roof): void {
  const span = Math.min(roof.span * 0.62, roof.length * 0.5);
  const shifted = slope.at([slope.pick([-1, 0, 1]) * (roof.length - span) * 0.3, 0, 0]);
  const face = roof.span / 2 + EAVES_METRES + 0.22;
  dressGable(buildOutshot(shifted, roof, span, face, 0.45), span);
  const floor = roofHeight(roof, face) - 0.2;
  shifted.box([0, floor, face - 0.36], [span + 0.14, 0.2, 0.9], BEAM);
  for (const x of spread(3, span * 1.3))
    shifted.beam([x, floor - 0.55, face - 0.8], [x, floor, face - 0.1], [0.14, 0.14], BEAM);
}
