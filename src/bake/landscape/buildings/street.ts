import type { StructureOf } from '../../../content/structures.ts';
import { lerp } from '../../../core/maths.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Spot } from '../areas.ts';
import type { Mason } from '../mason.ts';
import { fitLamp } from './fittings.ts';
import { Joiner, pairs, SIGNS, SOLID, spread, upTo } from './joiner.ts';
import { buildRoof, roofCorners } from './roof.ts';
import {
  BEAM,
  DRESSED_STONE,
  FLOWER_COLOURS,
  GOLD,
  HUES,
  IRON,
  PALE_BEAM,
  POTTERY,
  ROPE,
  STONE,
  stuff,
} from './stuffs.ts';

const FENCE = { panelMetres: 2.2, heightMetres: 1.05 };
/** High enough for the camera to pass under its lamp. */
const LANTERN_METRES = 4.3;
const BUNTING = { poleMetres: 5.2, sag: 0.07, flagMetres: 0.62, colours: ['#f05848', '#ffd048', '#40b0c0', '#fff4e0'] };

export function lengthOf({ at, to }: { at: Spot; to: Spot }): number {
  return Math.hypot(to[0] - at[0], to[1] - at[1]);
}

/** So nearly flush that it needs no collider. */
export function buildSquare(mason: Mason, { at, radiusMetres }: StructureOf<'square'>): void {
  const joiner = Joiner.of(mason);
  const foot = joiner.footing(radiusMetres);
  joiner.drum([0, foot, 0], radiusMetres, 0.05 - foot, stuff('cobbles', '#e0d4bc'));
  joiner.bare(radiusMetres + 0.3);
  mason.site.claim({ at, radiusMetres });
}

export function buildWell(mason: Mason): void {
  const joiner = Joiner.of(mason);
  joiner.drum([0, joiner.footing(2), 0], 2, 0.2 - joiner.footing(2), STONE, SOLID);
  for (const side of joiner.around(10)) {
    side.post([0, 0.2, 1.05], [0.78, 0.7, 0.3], STONE);
    side.post([0, 0.9, 1.05], [0.8, side.between(0.13, 0.17), 0.42], DRESSED_STONE);
  }
  // From afar, when the stones of its wall are too small to draw, this stands in for them.
  joiner.drum([0, 0.2, 0], 1.05, 0.55, STONE);
  joiner.drum([0, 0.75, 0], 0.98, 0.03, stuff('plain', '#2c88c8'));
  joiner.solidDrum([0, 0, 0], 1.25, 1.05);
  for (const [index, side] of joiner.around(4, 45).entries()) {
    side.at([0, 0.62, 1.62], 0, 180).drum([0, 0, 0], 0.36, 0.42, POTTERY, { top: 0.7, solid: true });
    side.ball([0, 0.76, 1.62], [0.85, 0.6, 0.85], stuff('blossom', FLOWER_COLOURS[index]));
  }
  for (const side of SIGNS) {
    joiner.post([side * 1.1, 1, 0], [0.2, 1.9, 0.2], BEAM, SOLID);
    joiner.box([side * 1.1, 2.82, 0], [0.18, 0.16, 2], BEAM);
  }
  joiner.pole([-1.35, 2.1, 0], [1.35, 2.1, 0], [0.07, 0.07], PALE_BEAM);
  joiner.pole([-0.25, 2.1, 0], [0.25, 2.1, 0], [0.14, 0.14], ROPE, SOLID);
  joiner.post([0, 1.6, 0.1], [0.03, 0.5, 0.03], ROPE);
  joiner.at([0, 1.62, 0.1], 0, 180).drum([0, 0, 0], 0.2, 0.32, stuff('planks', PALE_BEAM.colour), { top: 0.75 });
  for (const side of SIGNS) fitLamp(joiner.at([side * 1.42, 2.5, 0]));
  const roof = { length: 2.4, span: 2, overhang: 0.35, colour: HUES.teal, gable: PALE_BEAM };
  const top = joiner.at([0, 2.9, 0]);
  buildRoof(top, roof);
  top.hull(roofCorners(roof));
  joiner.occupy(2);
  joiner.bare(2.2);
}

/** Its lamp hangs out along its yaw. */
export function buildLantern(mason: Mason): void {
  const joiner = Joiner.of(mason);
  joiner.post([0, -0.3, 0], [0.5, 0.85, 0.5], DRESSED_STONE, { top: 0.65 });
  joiner.post([0, 0.5, 0], [0.15, LANTERN_METRES - 0.5, 0.15], BEAM);
  const top = joiner.at([0, LANTERN_METRES, 0]);
  top.box([0, -0.25, 0.33], [0.11, 0.12, 1.1], BEAM);
  top.beam([0, -0.75, 0.05], [0, -0.28, 0.45], [0.08, 0.08], BEAM);
  top.post([0, 0, 0], [0.25, 0.18, 0.25], IRON, { top: 0 });
  fitLamp(top.at([0, -0.76, 0.72]).scaled(1.2));
  joiner.solidDrum([0, -0.3, 0], 0.16, LANTERN_METRES + 0.3);
  joiner.occupy(0.2);
}

/** Posts and two rails through some points on a floor, solid up to the top rail. */
export function fenceAlong(joiner: Joiner, feet: Triple[]): void {
  const above = ([x, y, z]: Triple, metres: number): Triple => [x, y + metres, z];
  const { heightMetres } = FENCE;
  for (const foot of feet) joiner.post(above(foot, -0.3), [0.19, heightMetres + 0.42, 0.19], BEAM, { top: 0.8 });
  for (const [from, to] of pairs(feet)) {
    for (const y of [0.48, heightMetres - 0.1]) joiner.beam(above(from, y), above(to, y), [0.08, 0.14], PALE_BEAM);
    const ends = [from, to].flatMap((foot) => [above(foot, -0.2), above(foot, heightMetres)]);
    joiner.hull(ends.flatMap(([x, y, z]) => SIGNS.map((side): Triple => [x + side * 0.08, y, z])));
  }
}

export function buildFence(mason: Mason, fence: StructureOf<'fence'>): void {
  const joiner = Joiner.of(mason);
  const length = lengthOf(fence);
  const panels = Math.ceil(length / FENCE.panelMetres);
  const stations = upTo(panels + 1).map((post) => (post / panels) * length);
  fenceAlong(
    joiner,
    stations.map((z) => [0, joiner.groundAt(0, z), z]),
  );
  mason.site.claim({ at: fence.at, to: fence.to, radiusMetres: 0.5 });
}

export function buildBunting(mason: Mason, bunting: StructureOf<'bunting'>): void {
  const joiner = Joiner.of(mason);
  const length = lengthOf(bunting);
  const [near, far] = [0, length].map((z) => {
    const pole = joiner.at([0, joiner.groundAt(0, z), z]);
    pole.post([0, -0.3, 0], [0.15, BUNTING.poleMetres + 0.5, 0.15], PALE_BEAM, SOLID);
    pole.post([0, BUNTING.poleMetres + 0.2, 0], [0.22, 0.3, 0.22], GOLD, { top: 0 });
    return joiner.groundAt(0, z) + BUNTING.poleMetres;
  });
  const sag = Math.min(length * BUNTING.sag, 1.4);
  const cord = (share: number): Triple => [0, lerp(near, far, share) - 4 * sag * share * (1 - share), share * length];
  for (const [from, to] of pairs(upTo(7))) joiner.beam(cord(from / 6), cord(to / 6), [0.03, 0.03], ROPE);
  for (const [index, share] of spread(Math.round(length / BUNTING.flagMetres), 0.94).entries()) {
    const cloth = stuff('plain', BUNTING.colours[index % BUNTING.colours.length]);
    const flag = joiner.at(cord(share + 0.5), 90, 180);
    flag.post([0, -0.02, 0], [0.42, 0.55, 0.016], cloth, { top: [0, 1], motion: 'flutter' });
  }
}
