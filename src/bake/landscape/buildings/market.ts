import type { StructureOf } from '../../../content/structures.ts';
import type { Mason } from '../mason.ts';
import { fitLamp } from './fittings.ts';
import { Joiner, SIGNS, SOLID, spread } from './joiner.ts';
import { BEAM, BOARDS, FLOWER_COLOURS, HUES, PALE_BEAM, POTTERY, stuff } from './stuffs.ts';

const STALL = { width: 3.2, depth: 2.2, counter: 0.68, front: 2.4, ridge: 3.15 };
const TRAY_DEGREES = 14;
const ROW_METRES = 1.1;
const SOIL = stuff('timber', '#8a6040');
const LEAF = stuff('plain', '#4c9c48');

/** What fills one of a stall's trays. */
const TRAYS: Record<'fruit' | 'flowers', (tray: Joiner, index: number) => void> = {
  fruit(tray, index) {
    const fruit = stuff('plain', ['#e84838', '#ffa830', '#a8d848'][index]);
    for (const x of spread(3, 0.72)) tray.ball([x, 0.12, 0.14], 0.26, fruit);
    for (const x of spread(2, 0.5)) tray.ball([x, 0.16, -0.1], 0.28, fruit);
  },
  flowers(tray, index) {
    for (const [pot, x] of spread(2, 0.84).entries())
      placeTulips(tray.at([x, 0.05, 0], 0, -TRAY_DEGREES), FLOWER_COLOURS[(index * 2 + pot) % FLOWER_COLOURS.length]);
  },
};

function placeTulips(joiner: Joiner, colour: string): void {
  joiner.at([0, 0.2, 0], 0, 180).drum([0, 0, 0], 0.15, 0.22, POTTERY, { top: 0.7 });
  for (const side of joiner.around(4, joiner.between(0, 90))) {
    const stem = side.at([0, 0.15, 0.03], 0, side.between(8, 26));
    const height = side.between(0.24, 0.36);
    stem.post([0, 0, 0], [0.09, height, 0.03], LEAF, { top: 0.2 });
    stem.at([0, height + 0.12, 0], 45, 180).post([0, 0, 0], [0.11, 0.13, 0.11], stuff('plain', colour), { top: 0.55 });
  }
}

const GLASS = stuff('plain', '#d8f0f8');
const COPPER = stuff('plain', '#d8804c');
const BREWS = ['#c03858', '#3078c0', '#48a848', '#a050d0'].map((colour) => stuff('glow', colour));

function placeFlask(joiner: Joiner, index: number): void {
  const brew = BREWS[index % BREWS.length];
  if (index % 2 === 0) joiner.ball([0, 0.1, 0], 0.22, brew);
  else joiner.drum([0, 0, 0], 0.1, 0.2, brew, { top: 0.35 });
  joiner.post([0, 0.19, 0], [0.06, 0.12, 0.06], GLASS);
}

/** An alchemist's bench: a still at one end, flasks at the other, and a mortar and a book between, low enough to see over. */
function fitBench(top: Joiner): void {
  const still = top.at([-1.1, 0, 0]);
  still.drum([0, 0, 0], 0.2, 0.12, stuff('glow', '#ff8828'));
  still.ball([0, 0.34, 0], 0.52, COPPER);
  still.drum([0, 0.55, 0], 0.11, 0.3, COPPER, { top: 0.4 });
  still.pole([0, 0.83, 0], [0.52, 0.36, 0.05], [0.035, 0.02], COPPER);
  placeFlask(still.at([0.54, 0, 0.05]), 2);
  top.lathe(
    [
      [0.08, 0],
      [0.15, 0.14],
    ],
    stuff('plain', '#b8b4c4'),
  );
  top.pole([0, 0.08, 0], [0.13, 0.28, 0], [0.03, 0.02], PALE_BEAM);
  const book = top.at([0.42, 0.04, 0.14], 12);
  for (const side of SIGNS)
    book.at([side * 0.1, 0, 0], 0, 0, side * 9).box([0, 0, 0], [0.2, 0.04, 0.28], stuff('plain', '#fff3dc'));
  top.post([1.12, 0, -0.18], [0.8, 0.24, 0.28], PALE_BEAM);
  for (const [index, x] of spread(3, 0.78).entries()) {
    placeFlask(top.at([1.12 + x, 0.24, -0.18]), index);
    placeFlask(top.at([1.12 + x, 0, 0.18]), index + 3);
  }
}

/** Its counter faces along its yaw, and there is room behind it for a seller. */
export function buildStall(mason: Mason, { awning, wares }: StructureOf<'stall'>): void {
  const joiner = Joiner.of(mason);
  const { width, depth, counter, front, ridge } = STALL;
  const canvas = stuff('stripes', HUES[awning]);
  joiner.post([0, -0.2, depth / 2 - 0.4], [width - 0.2, counter + 0.2, 0.8], BOARDS, SOLID);
  joiner.post([0, counter, depth / 2 - 0.4], [width, 0.07, 0.95], BEAM);
  for (const side of joiner.around(2)) {
    const edge = depth / 2 + 0.45;
    side.beam([0, front, edge], [0, ridge, 0], [width + 0.4, 0.06], canvas, SOLID);
    for (const [index, x] of spread(9, width + 0.4).entries()) {
      const scallop = stuff('plain', index % 2 === 0 ? HUES[awning] : '#faf3e2');
      side.at([x, front, edge], 0, 180).post([0, 0, 0], [0.4, 0.26, 0.03], scallop, { top: [0.5, 1] });
    }
    for (const end of SIGNS) side.post([(end * width) / 2, -0.3, depth / 2], [0.13, front + 0.5, 0.13], BEAM, SOLID);
  }
  if (wares === 'potions') fitBench(joiner.at([0, counter + 0.07, depth / 2 - 0.4]));
  else {
    for (const [index, x] of spread(3, width - 0.3).entries()) {
      const tray = joiner.at([x, counter + 0.15, depth / 2 - 0.35], 0, TRAY_DEGREES);
      tray.box([0, 0, 0], [0.86, 0.14, 0.64], PALE_BEAM);
      TRAYS[wares](tray, index);
    }
  }
  fitLamp(joiner.at([width / 2 - 0.35, front - 0.1, depth / 2 - 0.2]).scaled(0.7));
  joiner.occupy(1.6);
  joiner.bare(2.2);
}

/** One plant of each crop. `row` varies its colour. */
const CROPS: Record<StructureOf<'garden'>['crop'], (plant: Joiner, row: number) => void> = {
  cabbages(plant, row) {
    plant.at([0, 0.2, 0], 45, 180).post([0, 0, 0], [0.62, 0.2, 0.62], LEAF, { top: 0.3 });
    plant.ball([0, 0.26, 0], [0.44, 0.38, 0.44], stuff('plain', row % 3 === 2 ? '#a070b8' : '#b0dc78'));
  },
  pumpkins(plant) {
    plant.ball([0, 0.24, 0], [0.66, 0.48, 0.66], stuff('plain', '#f89428'));
    plant.post([0, 0.45, 0], [0.09, 0.14, 0.09], LEAF);
  },
  flowers(plant, row) {
    plant.ball([0, 0.2, 0], [1, 0.7, 0.9], stuff('blossom', FLOWER_COLOURS[row % FLOWER_COLOURS.length]));
  },
};

/** Its rows run along its yaw. */
export function buildGarden(mason: Mason, { widthMetres, lengthMetres, crop }: StructureOf<'garden'>): void {
  const joiner = Joiner.of(mason);
  const end = lengthMetres / 2;
  for (const [row, x] of spread(Math.round(widthMetres / ROW_METRES), widthMetres).entries()) {
    const ends = SIGNS.map((side) => joiner.groundAt(x, side * end));
    joiner.beam([x, ends[0], -end], [x, ends[1], end], [0.85, 0.2], SOIL, { top: [0.4, 1] });
    for (const z of spread(Math.round(lengthMetres / ROW_METRES), lengthMetres)) {
      const plant = joiner.at([x, joiner.groundAt(x, z), z], joiner.between(0, 90));
      CROPS[crop](plant.scaled(joiner.between(0.8, 1.1)), row);
    }
    const bed = { at: joiner.spot(x, -end), to: joiner.spot(x, end), radiusMetres: ROW_METRES * 0.7 };
    mason.site.ground.bare('path', bed);
    mason.site.claim(bed);
  }
}
