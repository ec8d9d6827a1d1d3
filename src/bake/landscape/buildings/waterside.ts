import type { StructureOf } from '../../../content/structures.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Mason } from '../mason.ts';
import { fitLamp } from './fittings.ts';
import { Joiner, type PieceOptions, SIGNS, SOLID, upTo } from './joiner.ts';
import { placeBarrel } from './stores.ts';
import { lengthOf } from './street.ts';
import { BEAM, BOARDS, HUES, PALE_BEAM, ROPE, stuff } from './stuffs.ts';

const PIER = { width: 3, aboveWater: 0.7, bayMetres: 3, gradient: 0.25 };
const AFLOAT: PieceOptions = { motion: 'hover' };

/** Boards laid across the way between two points on their top. */
export function layDeck(joiner: Joiner, [, fromY, fromZ]: Triple, [, toY, toZ]: Triple, width: number): void {
  const pitch = (Math.atan2(fromY - toY, toZ - fromZ) * 180) / Math.PI;
  const deck = joiner.at([0, (fromY + toY) / 2, (fromZ + toZ) / 2], 0, pitch).turned(90);
  deck.box([0, -0.11, 0], [Math.hypot(toY - fromY, toZ - fromZ) + 0.04, 0.22, width], BOARDS, SOLID);
}

/** It slopes from the shore to its own height over the water, but never into the bank. */
export function buildPier(mason: Mason, pier: StructureOf<'pier'>): void {
  const joiner = Joiner.of(mason);
  const length = lengthOf(pier);
  const bays = Math.ceil(length / PIER.bayMetres);
  const level = joiner.waterLevel + PIER.aboveWater;
  const stations = upTo(bays + 1).map((bay): Triple => {
    const z = (bay / bays) * length;
    const sloping = Math.sign(level) * Math.min(Math.abs(level), z * PIER.gradient);
    return [0, Math.max(sloping, joiner.groundAt(0, z) + Math.min(bay, 1) * 0.15) + 0.03, z];
  });
  for (const [index, [, y, z]] of stations.entries()) {
    if (index === 0) continue;
    layDeck(joiner, stations[index - 1], stations[index], PIER.width);
    for (const x of SIGNS.map((side) => (side * PIER.width) / 2)) {
      const foot = Math.min(joiner.groundAt(x, z), y) - 0.5;
      joiner.drum([x, foot, z - 0.2], 0.17, y + 0.6 - foot, BEAM, SOLID);
      joiner.drum([x, y + 0.25, z - 0.2], 0.2, 0.16, ROPE);
    }
  }
  const end = joiner.at(stations[bays]);
  end.post([PIER.width / 2, 0.6, -0.2], [0.14, 1.7, 0.14], BEAM, SOLID);
  fitLamp(end.at([PIER.width / 2, 2.55, -0.2]));
  placeBarrel(end.at([0.6 - PIER.width / 2, 0, -0.9]));
  mason.site.claim({ at: pier.at, to: pier.to, radiusMetres: PIER.width / 2 + 0.5 });
  // Grass would stand up through the boards.
  mason.site.ground.bare('sand', { at: pier.at, to: pier.to, radiusMetres: PIER.width / 2 + 0.8 });
}

/** A sailing boat that floats, or lies on the ground where there is no water. Its bow points along its yaw. */
export function buildBoat(mason: Mason): void {
  const shore = Joiner.of(mason);
  const afloat = shore.waterLevel > 0.3;
  const boat = shore.at([0, afloat ? shore.waterLevel : 0.15, 0]);
  const options = afloat ? AFLOAT : {};
  const gunwale: Triple[] = [
    [0, 0.72, -2.1],
    [0.62, 0.64, -2.05],
    [0.92, 0.56, -0.6],
    [0.8, 0.62, 1.1],
    [0, 0.9, 2.7],
  ];
  for (const side of SIGNS) {
    const line = gunwale.map(([x, y, z]): Triple => [x * side, y, z]);
    for (const [index, to] of line.slice(1).entries()) {
      const strake = (inset: number, drop: number, depth: number, paint = PALE_BEAM): void => {
        const [a, b] = [line[index], to].map(([x, y, z]): Triple => [x * inset, y - drop, z * (0.5 + inset / 2)]);
        boat.beam(a, b, [0.14, depth], paint, options);
      };
      strake(1, 0.06, 0.2, stuff('timber', HUES.teal));
      strake(0.93, 0.3, 0.32, stuff('timber', '#fff0d8'));
      strake(0.84, 0.72, 0.6);
    }
  }
  boat.box([0, 0.05, -0.45], [1.3, 0.3, 3], BOARDS, options);
  boat.at([0, 0.05, 1.05], 0, 90).post([0, 0, 0], [1.3, 1.35, 0.3], BOARDS, { ...options, top: [0, 1] });
  for (const z of [-1.3, 0.6]) boat.box([0, 0.42, z], [1.5, 0.07, 0.36], BEAM, options);
  boat.post([0, 0.2, 0.6], [0.11, 4.6, 0.11], BEAM, options);
  const rig = boat.at([0, 1.5, 0.6], 72);
  rig.box([0.35, 0, 0], [2.9, 0.08, 0.08], BEAM, options);
  rig.post([0.1, 0.06, 0.08], [2.7, 3.1, 0.03], stuff('stripes', HUES.orange), { ...options, top: [0.04, 1] });
  boat.hull(gunwale.flatMap(([x, , z]) => SIGNS.flatMap((side) => [-0.4, 0.45].map((y): Triple => [x * side, y, z]))));
}
