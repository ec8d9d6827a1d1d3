import type { Heightfield } from '../../content/heightfield.ts';
import { type Level, type LevelObject, positionOf } from '../../content/level.ts';
import { type PropKinds, propsOf } from '../../content/placed-props.ts';
import type { Solid } from '../../content/solids.ts';
import { radians } from '../../core/maths.ts';
import { toTriple } from '../../core/vector.ts';
import type { Clearing } from '../landscape/index.ts';

const START_CLEARING_METRES = 4;
const OBJECT_CLEARING_METRES = 2;
const MARGIN_METRES = 2;
/** From the middle of a gate to the middle of each of its pillars. */
const GATE_HALF_SPAN_METRES = 1.55;

/** The ground round each placed thing, which scattered trees and rocks keep off. */
export function clearingsOf(level: Level, kinds: PropKinds): Clearing[] {
  const around = ([x, z]: [number, number], radiusMetres: number): Clearing => ({ x, z, radiusMetres });
  return [
    around(level.start.at, START_CLEARING_METRES),
    ...level.camps.map((camp) => around(camp.at, camp.radiusMetres + MARGIN_METRES)),
    ...level.objects.map((object) => around(object.at, OBJECT_CLEARING_METRES)),
    ...propsOf(level, kinds).map((prop) => around(prop.at, prop.radiusMetres + MARGIN_METRES)),
  ];
}

export function solidsOf(object: LevelObject, heightfield: Heightfield): Solid[] {
  const base = toTriple(positionOf(object, heightfield));
  const yaw = radians(object.yawDegrees);
  switch (object.kind) {
    case 'chest':
      return [{ shape: 'box', base, size: [1, 0.7, 0.7], yaw }];
    case 'sign':
      return [{ shape: 'cylinder', base, radius: 0.15, height: 1.4 }];
    case 'viewpoint':
      return [{ shape: 'cylinder', base, radius: 0.42, height: 1 }];
    case 'waystone':
      return [
        { shape: 'cylinder', base, radius: 0.9, height: 0.2 },
        { shape: 'cylinder', base, radius: 0.45, height: 2.6 },
      ];
    case 'gate':
      return [-GATE_HALF_SPAN_METRES, GATE_HALF_SPAN_METRES].map((aside) => ({
        shape: 'cylinder',
        base: [base[0] + Math.cos(yaw) * aside, base[1], base[2] - Math.sin(yaw) * aside],
        radius: 0.4,
        height: 3,
      }));
    case 'ore':
      return [{ shape: 'cylinder', base, radius: 0.5, height: 0.55 }];
    case 'herb':
      return [];
  }
}
