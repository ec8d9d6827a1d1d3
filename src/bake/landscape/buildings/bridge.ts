import type { StructureOf } from '../../../content/structures.ts';
import { lerp } from '../../../core/maths.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Mason } from '../mason.ts';
import { fitLamp } from './fittings.ts';
import { Joiner, pairs, SIGNS, SOLID, upTo } from './joiner.ts';
import { fenceAlong, lengthOf } from './street.ts';
import { BEAM, DRESSED_STONE, STONE, stuff } from './stuffs.ts';
import { layDeck } from './waterside.ts';

const BAY_METRES = 2.2;
/** The hump, as a share of the length: by default, and at most when it is raised for headroom. */
const RISE = { usual: 0.045, most: 0.12 };
/** From the deck's top to the ground or water under its middle: 2.3 m of headroom and the arch. */
const CLEARANCE_METRES = 3.3;
const STONEWORK = { parapet: 0.45, parapetHeight: 0.85, crown: 0.95, ring: 0.6, pier: 1.6, longestArch: 15 };
const ROADWAY = stuff('stone', '#d0c4ac');
const COPING = stuff('stone', DRESSED_STONE.colour);
const TRESTLE_METRES = 8;

/** A bridge in its own space, where it runs from the origin along +z. */
interface Crossing {
  length: number;
  /** Clear between the rails. */
  width: number;
  /** The height of the deck's top. */
  deckAt(z: number): number;
  /** Points along the middle of the deck's top, from end to end. */
  stations: Triple[];
}

export function buildBridge(mason: Mason, bridge: StructureOf<'bridge'>): void {
  const joiner = Joiner.of(mason);
  const crossing = survey(joiner, bridge);
  if (bridge.style === 'stone') buildInStone(joiner, crossing);
  else buildInTimber(joiner, crossing);
  mason.site.claim({ at: bridge.at, to: bridge.to, radiusMetres: crossing.width / 2 + 1.5 });
  for (const [, y, z] of crossing.stations)
    if (y - joiner.groundAt(0, z) < 0.9) joiner.at([0, 0, z]).bare(crossing.width / 2 + 0.4);
}

function survey(joiner: Joiner, bridge: StructureOf<'bridge'>): Crossing {
  const length = lengthOf(bridge);
  const farEnd = joiner.groundAt(0, length);
  const below = Math.max(joiner.groundAt(0, length / 2), joiner.waterLevel);
  const needed = below + CLEARANCE_METRES - farEnd / 2;
  const rise = bridge.riseMetres ?? Math.min(Math.max(needed, length * RISE.usual), length * RISE.most);
  const deckAt = (z: number): number => farEnd * (z / length) + 4 * rise * (z / length) * (1 - z / length) + 0.03;
  const bays = Math.max(Math.round(length / BAY_METRES), 2);
  const stations = upTo(bays + 1).map((bay): Triple => [0, deckAt((bay / bays) * length), (bay / bays) * length]);
  return { length, width: bridge.widthMetres, deckAt, stations };
}

/** The lowest ground across the bridge, and a little more. */
function bedAt(joiner: Joiner, { width }: Crossing, z: number): number {
  return Math.min(...[-1, 0, 1].map((side) => joiner.groundAt(side * (width / 2 + 0.6), z))) - 0.5;
}

const shifted = ([, y, z]: Triple, x: number, lift: number): Triple => [x, y + lift, z];

function buildInTimber(joiner: Joiner, crossing: Crossing): void {
  const { length, width, deckAt, stations } = crossing;
  const edges = SIGNS.map((side) => side * (width / 2 + 0.1));
  for (const [from, to] of pairs(stations)) {
    layDeck(joiner, from, to, width + 0.7);
    for (const x of edges) joiner.beam(shifted(from, x, -0.4), shifted(to, x, -0.4), [0.3, 0.4], BEAM);
  }
  for (const x of edges) {
    fenceAlong(
      joiner,
      stations.map((station) => shifted(station, x, 0)),
    );
  }
  // An odd number of spans leaves the middle open.
  const spans = Math.floor(length / TRESTLE_METRES / 2) * 2 + (length > TRESTLE_METRES * 1.5 ? 3 : 1);
  for (const z of upTo(spans - 1).map((index) => ((index + 1) / spans) * length)) {
    const [foot, top] = [bedAt(joiner, crossing, z), deckAt(z) - 0.55];
    if (top - foot < 0.6) continue;
    joiner.box([0, top - 0.1, z], [width + 1.1, 0.3, 0.34], BEAM);
    for (const x of edges) {
      joiner.post([x, foot, z], [0.36, top - foot, 0.36], BEAM, SOLID);
      if (top - foot < 4.6) continue;
      joiner.beam([x, top - 0.3, z], [-x, top - 1.9, z], [0.16, 0.2], BEAM);
      for (const way of SIGNS)
        joiner.beam([x, top - 1.6, z], [x, deckAt(z + way * 1.6) - 0.5, z + way * 1.6], [0.2, 0.2], BEAM);
    }
  }
  for (const [index, end] of [stations[0], stations[stations.length - 1]].entries()) {
    const post = joiner.at(shifted(end, edges[index], 0));
    post.post([0, -0.5, 0], [0.24, 2.6, 0.24], BEAM, SOLID);
    fitLamp(post.at([0, 2.35, 0]));
  }
}

function buildInStone(joiner: Joiner, crossing: Crossing): void {
  const { length, width, stations } = crossing;
  const { parapet, parapetHeight, pier, longestArch } = STONEWORK;
  const edges = SIGNS.map((side) => (side * (width + parapet)) / 2);
  for (const [from, to] of pairs(stations)) {
    joiner.beam(shifted(from, 0, -0.25), shifted(to, 0, -0.25), [width + parapet * 2 + 0.24, 0.5], ROADWAY, SOLID);
    for (const x of edges) {
      const middle = parapetHeight / 2 - 0.05;
      joiner.beam(shifted(from, x, middle), shifted(to, x, middle), [parapet, parapetHeight + 0.1], STONE, SOLID);
      joiner.beam(shifted(from, x, parapetHeight), shifted(to, x, parapetHeight), [parapet + 0.14, 0.16], COPING);
    }
  }
  for (const end of [stations[0], stations[stations.length - 1]]) {
    for (const x of edges) {
      const newel = joiner.at(shifted(end, x + Math.sign(x) * 0.16, 0));
      newel.post([0, -1.2, 0], [0.76, 2.6, 0.76], STONE, SOLID);
      newel.post([0, 1.4, 0], [0.94, 0.26, 0.94], DRESSED_STONE, { top: 0.5 });
      fitLamp(newel.at([0, 1.92, 0]).scaled(1.15));
    }
  }
  // An odd number of arches leaves the middle open.
  const arches = Math.ceil((length / longestArch - 1) / 2) * 2 + 1;
  const joints = upTo(arches + 1).map((index) => (index / arches) * length);
  for (const z of joints) buildBridgePier(joiner, crossing, z);
  for (const [from, to] of pairs(joints))
    if (to - from > pier + 1) buildBridgeArch(joiner, crossing, from + pier / 2, to - pier / 2);
}

function buildBridgePier(joiner: Joiner, crossing: Crossing, z: number): void {
  const { length, width, deckAt } = crossing;
  const [from, to] = [Math.max(z - STONEWORK.pier / 2, 0), Math.min(z + STONEWORK.pier / 2, length)];
  const top = Math.min(deckAt(from), deckAt(to)) - 0.15;
  const foot = Math.min(bedAt(joiner, crossing, from), bedAt(joiner, crossing, to), top - 0.3);
  const breadth = width + STONEWORK.parapet * 2;
  joiner.post([0, foot, (from + to) / 2], [breadth, top - foot, to - from], STONE, SOLID);
  if (top - foot < 2.5) return;
  for (const side of SIGNS) {
    const cutwater = joiner.at([(side * breadth) / 2, 0, z], 45);
    cutwater.post([0, foot, 0], [1.1, top - 1.2 - foot, 1.1], STONE, SOLID);
    cutwater.post([0, top - 1.2, 0], [1.25, 0.8, 1.25], DRESSED_STONE, { top: 0, solid: true });
  }
}

/** A ring of stones as wide as the bridge, and upright strips of wall from each up to the deck. */
function buildBridgeArch(joiner: Joiner, crossing: Crossing, from: number, to: number): void {
  const { crown, ring, parapet } = STONEWORK;
  const { deckAt } = crossing;
  const breadth = crossing.width + parapet * 2;
  const middle = (from + to) / 2;
  const room = deckAt(middle) - crown - Math.max(bedAt(joiner, crossing, middle), joiner.waterLevel);
  const depth = Math.min((to - from) * 0.42, Math.max(room, 0.3));
  const stones = Math.ceil((to - from) / 2.2) * 2 + 3;
  const curve = upTo(stones + 1).map((index): Triple => {
    const angle = (index / stones) * Math.PI;
    const z = lerp(from, to, 0.5 - Math.cos(angle) / 2);
    return [0, deckAt(z) - crown + ring / 2 - depth * (1 - Math.sin(angle)), z];
  });
  for (const [index, [a, b]] of pairs(curve).entries()) {
    const tone = stuff('plain', index % 2 === 0 ? DRESSED_STONE.colour : '#dcd0b4');
    joiner.beam(a, b, [breadth + 0.16, ring], tone);
    const [foot, top] = [(a[1] + b[1]) / 2, Math.min(deckAt(a[2]), deckAt(b[2])) - 0.1];
    if (top > foot) joiner.post([0, foot, (a[2] + b[2]) / 2], [breadth, top - foot, b[2] - a[2]], STONE);
    const ends = [a, b].flatMap(([, y, z]) => [y - ring / 2, deckAt(z) - 0.2].map((height): Triple => [0, height, z]));
    joiner.hull(ends.flatMap((end) => SIGNS.map((side) => shifted(end, (side * breadth) / 2, 0))));
  }
}
