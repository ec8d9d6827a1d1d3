import type { StructureOf } from '../../../content/structures.ts';
import { anvilIn, SHED_METRES } from '../../../content/trades/anvil.ts';
import { STOREY_METRES } from './facade.ts';
import { fitChimney, fitLamp, fitRailing, fitSign, fitSmoke, fitWindow } from './fittings.ts';
import { type Joiner, SIGNS, SOLID, spread } from './joiner.ts';
import { buildSpireRoof } from './roof.ts';
import { placeBarrel, placeBench } from './stores.ts';
import { BEAM, BOARDS, DRESSED_STONE, GOLD, IRON, PALE_BEAM, STONE, stuff } from './stuffs.ts';

/** What a trade needs to know of its house. */
export interface Premises {
  width: number;
  length: number;
  doorX: number;
  eavesHeight: number;
  roofColour: string;
}

const SIGN_METRES = 3.35;
const STEEL = stuff('plain', '#8c98b0');
const COAL = stuff('plain', '#40303c');
/** A glow is about twice as bright as its colour. */
const FLAMES = ['#b02c10', '#d86010', '#e8a830'].map((colour) => stuff('glow', colour));
const EMBERS = stuff('glow', '#ff8828');
const BREW = stuff('glow', '#58e070');

/** What each trade adds to a house, in the house's space. */
export const TRADES: Record<NonNullable<StructureOf<'house'>['trade']>, (house: Joiner, premises: Premises) => void> = {
  inn: fitInn,
  smithy: fitSmithy,
  alchemist: fitAlchemist,
};

/** A balcony on posts along the front, a table beside the door, and the sign of the tankard. */
function fitInn(house: Joiner, { width, length, doorX, eavesHeight, roofColour }: Premises): void {
  const front = house.at([0, 0, length / 2]);
  const [reach, depth, floor] = [width * 0.72, 2, STOREY_METRES + 0.3];
  front.box([0, floor - 0.1, depth / 2], [reach, 0.2, depth], BOARDS, SOLID);
  front.box([0, floor - 0.3, depth], [reach + 0.2, 0.42, 0.1], stuff('stripes', roofColour));
  for (const side of SIGNS) {
    const x = side * (reach / 2 - 0.12);
    front.post([x, -0.5, depth - 0.15], [0.24, floor + 0.3, 0.24], BEAM, SOLID);
    fitLamp(front.at([x * 0.6, floor - 0.6, depth - 0.25]));
    if (eavesHeight > floor) fitRailing(front.at([x, floor, depth / 2], 90), depth - 0.2);
  }
  if (eavesHeight > floor) fitRailing(front.at([0, floor, depth - 0.1]), reach - 0.24);
  const terrace = front.at([doorX + (doorX > 0 ? -2.6 : 2.6), 0, 3.9]);
  terrace.post([0, 0.84, 0], [2, 0.11, 0.9], BOARDS);
  for (const side of SIGNS) terrace.post([side * 0.7, 0, 0], [0.12, 0.84, 0.7], BEAM);
  terrace.solidBox([0, 0.47, 0], [2, 0.94, 0.9]);
  for (const seat of terrace.around(2)) placeBench(seat.at([0, 0, -0.95]));
  terrace.bare(2);
  for (const face of fitSign(front.at([width / 2 - 0.2, SIGN_METRES, 0.2]), '#2f6f88')) {
    face.trim([-0.05, -0.06], [0.36, 0.44, 0.04], GOLD);
    face.trim([0.2, -0.05], [0.16, 0.24, 0.02], GOLD);
    face.trim([-0.05, 0.2], [0.44, 0.15, 0.06], stuff('plain', '#ffffff'));
  }
}

/** An open shed against the house's +x wall, with a forge, an anvil and a quenching barrel. */
function fitSmithy(house: Joiner, { width, length, roofColour }: Premises): void {
  const shed = house.at([width / 2, 0, 0]);
  const [high, low] = [3.7, 2.75];
  shed.beam([SHED_METRES + 0.4, low, 0], [0, high, 0], [length + 0.3, 0.2], stuff('tiles', roofColour), SOLID);
  for (const z of SIGNS.map((side) => side * (length / 2 - 0.1))) {
    shed.beam([SHED_METRES + 0.45, low - 0.14, z * 1.07], [0, high - 0.14, z * 1.07], [0.2, 0.36], BEAM);
    shed.post([SHED_METRES - 0.1, -0.5, z], [0.26, low + 0.5, 0.26], BEAM, SOLID);
    shed.beam([SHED_METRES - 0.1, low - 0.8, z], [SHED_METRES - 1.1, low + 0.1, z], [0.15, 0.15], BEAM);
  }
  const forge = shed.at([SHED_METRES / 2 - 0.2, 0, 1.1 - length / 2]);
  forge.post([0, -0.4, 0], [2.3, 1.3, 1.7], STONE, SOLID);
  layFire(forge.at([0, 0.9, 0.1]));
  forge.post([0, 0.9, -0.65], [2.3, 1, 0.4], stuff('stone', '#8c6858'), SOLID);
  forge.post([0, 1.9, 0], [2.3, 1.3, 1.7], STONE, { top: [0.46, 0.6], solid: true });
  fitChimney(forge.at([0, 3, 0]), 3.6, true, 1.05);
  const anvil = anvilIn(width, length);
  placeAnvil(house.at([anvil.x, 0, anvil.z], anvil.yawDegrees));
  placeBarrel(shed.at([SHED_METRES - 0.7, 0, 0]));
  const middle = shed.at([SHED_METRES / 2, 0, 0]);
  middle.bare(Math.max(length, SHED_METRES) * 0.62);
  middle.occupy(SHED_METRES / 2);
  for (const face of fitSign(house.at([0.2 - width / 2, SIGN_METRES, length / 2 + 0.1]), '#b8503c')) {
    face.trim([0, 0.14], [0.66, 0.17, 0.04], STEEL);
    face.trim([0.04, -0.03], [0.2, 0.22, 0.03], STEEL);
    face.trim([0.04, -0.18], [0.44, 0.11, 0.04], STEEL);
  }
}

/** Coals on a glowing bed, among tongues that are red outside and yellow within. */
function layFire(hearth: Joiner): void {
  hearth.post([0, 0, 0], [1.6, 0.12, 1.2], FLAMES[0], { top: 0.8 });
  for (const x of spread(5, 1.6)) {
    for (const z of spread(3, 1.25)) {
      const coal = hearth.at([x + hearth.between(-0.08, 0.08), 0.1, z], hearth.between(0, 90), hearth.between(-25, 25));
      coal.box([0, 0, 0], [0.25, 0.17, 0.28], COAL, { top: 0.6 });
    }
  }
  for (const [rank, flame] of FLAMES.entries()) {
    for (const x of spread(5 - rank, 1.25 - rank * 0.25)) {
      const height = (0.8 - rank * 0.19 - Math.abs(x) * 0.6) * hearth.between(0.8, 1.15);
      const tongue = hearth.at([x, 0.1, rank * 0.14 - 0.15], 45, 0, hearth.between(-9, 9));
      tongue.post([0, 0, 0], [0.24 - rank * 0.04, height, 0.24 - rank * 0.04], flame, { top: 0, motion: 'flutter' });
    }
  }
}

function placeAnvil(joiner: Joiner): void {
  joiner.drum([0, -0.2, 0], 0.42, 0.7, stuff('plain', PALE_BEAM.colour));
  joiner.post([0, 0.5, 0], [0.55, 0.26, 0.36], IRON, { top: 0.5 });
  joiner.post([0, 0.76, 0], [0.7, 0.19, 0.3], STEEL);
  joiner.pole([0.35, 0.86, 0], [0.74, 0.92, 0], [0.1, 0.01], STEEL);
  joiner.box([-0.05, 0.97, 0.02], [0.5, 0.03, 0.08], EMBERS);
  joiner.solidDrum([0, 0, 0], 0.45, 0.95);
}

/** A turret on the front's -x corner, a steaming cauldron, and the sign of the flask. */
function fitAlchemist(house: Joiner, { width, length, eavesHeight, roofColour }: Premises): void {
  const turret = house.at([-width / 2 - 0.5, 0, length / 2 - 0.6]);
  const [radius, height] = [1.6, eavesHeight + 2.4];
  const foot = turret.footing(radius);
  turret.drum([0, foot, 0], radius, height - 2.4 - foot, STONE);
  turret.drum([0, height - 2.6, 0], radius + 0.2, 0.25, BEAM);
  turret.drum([0, height - 2.4, 0], radius + 0.1, 2.4, stuff('plaster', '#fff3dc'));
  turret.solidDrum([0, foot, 0], radius + 0.15, height - foot);
  for (const side of turret.around(6)) {
    fitWindow(side.at([0, height - 1.3, radius + 0.02]).scaled(0.85));
    side
      .turned(30)
      .at([0, height - 1.2, radius + 0.05])
      .trim([0, 0], [0.16, 2.4, 0.1], BEAM);
  }
  fitWindow(
    turret
      .turned(-30)
      .at([0, 2, radius - 0.05])
      .scaled(0.8),
  );
  buildSpireRoof(turret.at([0, height, 0]), radius + 0.75, 5, roofColour);
  turret.occupy(radius);

  const cauldron = house.at([width / 2 - 0.6, 0, length / 2 + 1.8]);
  cauldron.drum([0, -0.2, 0], 0.7, 0.35, DRESSED_STONE);
  cauldron.ball([0, 0.55, 0], [1.25, 0.95, 1.25], IRON);
  cauldron.drum([0, 0.85, 0], 0.54, 0.14, IRON);
  cauldron.drum([0, 0.95, 0], 0.45, 0.08, BREW);
  cauldron.solidDrum([0, 0, 0], 0.62, 1);
  cauldron.bare(1);
  fitSmoke(cauldron.at([0, 1, 0]), '#b8f4c0', 0.3);
  for (const face of fitSign(house.at([width / 2 - 0.2, SIGN_METRES, length / 2 + 0.1]), '#54407c')) {
    face.post([0, -0.3, 0], [0.54, 0.4, 0.08], BREW, { top: [0.25, 1] });
    face.trim([0, 0.19], [0.14, 0.2, 0.04], stuff('plain', '#e0f0ff'));
  }
}
