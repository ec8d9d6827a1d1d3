import type { Theme } from '../../content/interior.ts';
import type { StructureOf } from '../../content/structures.ts';
import { floatCrystal } from './buildings/fittings.ts';
import { Joiner, SIGNS, SOLID, spread, upTo } from './buildings/joiner.ts';
import { DRESSED_STONE, GOLD, type Stuff, stuff } from './buildings/stuffs.ts';
import type { Mason } from './mason.ts';

/** sRGB. */
const COLOURS: Record<Theme, { wall: string; roof: string; light: string; depths: string }> = {
  water: { wall: '#f2f4ec', roof: '#2c9cd8', light: '#38b0f0', depths: '#14508c' },
  fire: { wall: '#f8d8a8', roof: '#d8442c', light: '#f07020', depths: '#701c1c' },
  grass: { wall: '#e8e4bc', roof: '#48a848', light: '#78d838', depths: '#1c5030' },
  lightning: { wall: '#d8d4f0', roof: '#7850d0', light: '#a068f0', depths: '#302070' },
  wind: { wall: '#fff8e8', roof: '#40c4a8', light: '#50e0b8', depths: '#186868' },
  descent: { wall: '#a8a0c8', roof: '#484090', light: '#e058c8', depths: '#201848' },
};
/** The porch's opening, which clears the gate, and the hall behind it. */
const PORCH = { halfSpan: 2.7, height: 4.2, pier: 1.3, depth: 2.6 };
const HALL = { side: 6.4, height: 7, middleZ: -4.7 };
const YARD_RADIUS = 6.5;
const ARCH_STONES = 9;
const RING_SIDES = 9;

interface Livery {
  wall: Stuff;
  roof: Stuff;
  glaze: Stuff;
  light: Stuff;
  depths: Stuff;
}

/** A porch round the gate, and behind it a tower under a floating crystal, or for the Descent a cleft mound. */
export function buildShrine(mason: Mason, { theme }: StructureOf<'shrine'>): void {
  const { wall, roof, light, depths } = COLOURS[theme];
  const livery: Livery = {
    wall: stuff('stone', wall),
    roof: stuff('tiles', roof),
    glaze: stuff('plain', roof),
    light: stuff('glow', light),
    depths: stuff('plain', depths),
  };
  const joiner = Joiner.of(mason);
  const foot = joiner.footing(YARD_RADIUS);
  joiner.drum([0, foot, 0], YARD_RADIUS, 0.04 - foot, stuff('cobbles', '#ece4d0'));
  buildPorch(joiner, livery, foot);
  const hall = joiner.at([0, 0, HALL.middleZ]);
  if (theme === 'descent') buildMound(hall, livery, foot);
  else buildTower(hall, livery, foot);
  for (const side of SIGNS) buildMarker(joiner.at([side * 5, 0, 3]), livery, foot);
  joiner.bare(YARD_RADIUS);
  joiner.occupy(YARD_RADIUS);
  hall.bare(HALL.side * 0.7);
  hall.occupy(HALL.side * 0.7);
}

function buildPorch(joiner: Joiner, { wall, roof, glaze, light, depths }: Livery, foot: number): void {
  const { halfSpan, height, pier, depth } = PORCH;
  const width = 2 * (halfSpan + pier);
  const eaves = height + halfSpan;
  for (const side of SIGNS) {
    const x = side * (halfSpan + pier / 2);
    joiner.post([x, foot, -0.2], [pier, eaves - foot, depth], wall, SOLID);
    joiner.post([x, foot, -0.2], [pier + 0.3, 0.9 - foot, depth + 0.3], DRESSED_STONE);
    joiner.box([x, height, -0.2], [pier + 0.3, 0.3, depth + 0.3], GOLD);
    joiner.box([x, 2.5, 1.1], [0.22, 2.4, 0.12], light);
  }
  buildArch(joiner.at([0, height, 0]), wall, glaze);
  joiner.post([0, 0, -1.45], [halfSpan * 2, eaves, 0.1], depths);
  joiner.post([0, eaves, -0.2], [width + 0.5, 0.45, depth + 0.5], DRESSED_STONE, SOLID);
  joiner.post([0, eaves + 0.45, -0.2], [width + 1.4, 1.7, depth + 1.4], roof, { top: [0.55, 0.1], solid: true });
  joiner.at([0, eaves + 0.1, 1.5], 0, 0, 45).box([0, 0, 0], [0.9, 0.9, 0.3], light);
}

/** It is laid from boxes, since a curved shape would cost the island a draw call. */
function buildArch(spring: Joiner, wall: Stuff, glaze: Stuff): void {
  const { halfSpan, pier, depth } = PORCH;
  for (const stone of upTo(ARCH_STONES)) {
    const radial = spring.at([0, 0, 0], 0, 0, ((stone + 0.5) / ARCH_STONES - 0.5) * 180);
    radial.post([0, halfSpan - 0.45, -0.1], [1.06, 0.6, depth + (stone % 2 ? 0.1 : 0.2)], glaze, SOLID);
  }
  for (const side of SIGNS) {
    const haunch = spring.at([side * halfSpan, halfSpan, -0.2], 0, 0, 180);
    haunch.post([0, 0, 0], [pier * 2, pier * 1.3, depth - 0.1], wall, { top: [0.05, 1], solid: true });
  }
}

/** Three storeys that narrow, each under a flared roof. */
function buildTower(hall: Joiner, livery: Livery, foot: number): void {
  const { wall, roof, light } = livery;
  hall.post([0, foot, 0], [HALL.side, HALL.height - foot, HALL.side], wall, SOLID);
  for (const face of hall.around(4).slice(1)) dressHall(face.at([0, 0, HALL.side / 2]), livery, foot);
  let base = HALL.height;
  for (const storey of upTo(3)) {
    const [side, height] = [HALL.side - storey * 1.4, 3.6 - storey * 0.4];
    hall.post([0, base, 0], [side, height, side], wall, SOLID);
    for (const face of hall.around(4)) face.at([0, base + height * 0.6, side / 2]).trim([0, 0], [0.7, 1.5, 0.1], light);
    base += height;
    hall.post([0, base - 0.1, 0], [side + 1.7, 0.2, side + 1.7], GOLD);
    hall.post([0, base + 0.1, 0], [side + 2, 1.3, side + 2], roof, { top: storey < 2 ? 0.55 : 0.15, solid: true });
  }
  floatBeacon(hall.at([0, base + 5.5, 0]), livery, 1);
}

/** One of the hall's three free walls: corner piers, a plinth, a glazed frieze, and a tall lit window under a hood. */
function dressHall(wall: Joiner, { roof, glaze, light, depths }: Livery, foot: number): void {
  const { side, height } = HALL;
  wall.trim([0, (foot + 1) / 2], [side, 1 - foot, 0.22], DRESSED_STONE);
  wall.trim([0, height - 0.5], [side, 0.7, 0.12], glaze);
  wall.trim([0, height], [side + 0.4, 0.3, 0.3], GOLD);
  for (const end of SIGNS)
    wall.trim([end * (side / 2 - 0.25), (foot + height) / 2], [0.9, height - foot, 0.28], DRESSED_STONE);
  wall.trim([0, 3.4], [2, 3.4, 0.1], depths);
  wall.trim([0, 1.6], [2.5, 0.25, 0.3], DRESSED_STONE);
  for (const x of spread(2, 1.7)) wall.trim([x, 3.4], [0.4, 2.7, 0.14], light);
  wall.post([0, 5.1, 0], [2.9, 0.8, 0.7], roof, { top: [0.3, 0.2] });
}

/** Great leaning slabs, with light in the clefts between them. */
function buildMound(hall: Joiner, livery: Livery, foot: number): void {
  hall.post([0, foot, 0], [HALL.side + 1, 8.5 - foot, HALL.side], livery.wall, { top: 0.6, solid: true });
  for (const side of hall.around(7, 180).filter((_, index) => index !== 3 && index !== 4)) {
    const height = side.between(11, 14);
    const slab = side.at([0, foot, 4.6], 0, -5);
    slab.post([0, 0, 0], [2.6, height, 1.6], stuff('runes', livery.wall.colour), { top: 0.45, solid: true });
    side.turned(25).at([0, 0, 3.9], 20, 14).post([0, 0, 0], [0.7, 2.6, 0.7], livery.light, { top: 0 });
  }
  floatBeacon(hall.at([0, 15, 0]), livery, 0.7);
}

/** A crystal in two tilted rings: what is seen from afar. */
function floatBeacon(joiner: Joiner, { light }: Livery, scale: number): void {
  const beacon = joiner.scaled(scale);
  floatCrystal(beacon, 2, 3.2, light);
  for (const roll of [-20, 20])
    for (const side of beacon.at([0, 0, 0], 0, 0, roll).around(RING_SIDES))
      side.box([0, 0, 2.8], [2.1, 0.42, 0.2], GOLD, { motion: 'hover', solid: true });
}

function buildMarker(joiner: Joiner, { wall, glaze, light }: Livery, foot: number): void {
  joiner.post([0, foot, 0], [1, 2.2 - foot, 1], wall, { top: 0.7, solid: true });
  joiner.post([0, 2.2, 0], [1, 0.2, 1], glaze);
  floatCrystal(joiner.at([0, 3.2, 0]), 0.45, 0.6, light);
}
