import type { StructureOf } from '../../../content/structures.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Mason } from '../mason.ts';
import { floatCrystal } from './fittings.ts';
import { Joiner, type PieceOptions, SOLID, upTo } from './joiner.ts';
import { GOLD, stuff } from './stuffs.ts';

/** It is drawn this high, and scaled. */
const HEIGHT = 44;
const SLATE = '#8088b0';
const WALL = stuff('stone', SLATE);
const ROCK = stuff('weathered', SLATE);
const CAPPING = stuff('weathered', '#b4b8d4');
const LIGHTNING = stuff('glow', '#9060f0');
const SHAFT = { foot: 3, top: 33, width: 6.4, topShare: 0.62 };
const STONES = { count: 11, turnDegrees: 58, lowest: 6, rise: 2.9 };
const FLOATING: PieceOptions = { motion: 'hover', solid: true };

/** A carved needle under a floating crystal. Stones float round it in a rising spiral, and can be stood on. */
export function buildSpire(mason: Mason, { heightMetres }: StructureOf<'spire'>): void {
  const spire = Joiner.of(mason).scaled(heightMetres / HEIGHT);
  const foot = spire.footing(7);
  spire.drum([0, foot, 0], 7.4, 0.3 - foot, stuff('cobbles', CAPPING.colour), SOLID);
  spire.post([0, 0.3, 0], [7.6, SHAFT.foot - 0.3, 7.6], WALL, { top: 0.86, solid: true });
  const shaft: Triple = [SHAFT.width, SHAFT.top - SHAFT.foot, SHAFT.width];
  spire.post([0, SHAFT.foot, 0], shaft, stuff('runes', SLATE), { top: SHAFT.topShare, solid: true });
  spire.post([0, SHAFT.top - 0.5, 0], [4.3, 0.55, 4.3], GOLD, SOLID);
  for (const corner of spire.around(4, 45)) {
    corner.at([0, 0, 4.9], 0, -5).post([0, 0, 0], [1.5, 17, 3], WALL, { top: 0.25, solid: true });
    const elbow: Triple = [0, SHAFT.top + 3.6, 4.6];
    corner.pole([0, SHAFT.top - 3, 2.2], elbow, [0.85, 0.7], CAPPING, SOLID);
    corner.pole([0, elbow[1] - 0.3, elbow[2]], [0, HEIGHT - 1, 2.6], [0.72, 0.02], CAPPING, SOLID);
  }
  floatCrystal(spire.at([0, SHAFT.top + 6.6, 0]), 2.6, 4, LIGHTNING);
  for (const index of upTo(STONES.count)) {
    const side = spire.turned(index * STONES.turnDegrees);
    floatStone(side.at([0, STONES.lowest + index * STONES.rise, side.between(9, 11.5)], side.between(0, 90)));
  }
  spire.occupy(7.4);
  spire.bare(7.4);
}

/** A flat top at the origin, over a keel that ends in a glowing point. */
function floatStone(top: Joiner): void {
  const radius = top.between(1.4, 2.1);
  const keel = top.at([0, 0, 0], 0, 180);
  keel.drum([0, 0, 0], radius, 0.4, stuff('cobbles', CAPPING.colour), FLOATING);
  for (const side of keel.around(3)) {
    const tusk = side.at([0, 0.3, radius * 0.3], side.between(-15, 15), -8);
    tusk.post([0, 0, 0], [radius, radius * side.between(0.8, 1.6), radius], ROCK, { ...FLOATING, top: 0.3 });
  }
  floatCrystal(keel.at([0, radius * 1.6 + 0.9, 0]), 0.45, 0.6, LIGHTNING);
}
