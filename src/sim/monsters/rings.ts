import { atan2, TAU, wrapAngle } from '../../core/maths.ts';
import { flatDistance, yawTowards } from '../../core/vector.ts';
import type { Character, Monster } from '../state.ts';

export const FIRST_RING_METRES = 3.2;
/** The air between two neighbours, in a ring or from one ring to the next. */
const ROOM_METRES = 0.45;
/** Few as they are, two neighbours stand no farther apart along a ring than this. */
const WIDEST_PLACE_METRES = 4;
/** A body up to this size waits on the first ring itself; a larger one stands back by the difference. */
const USUAL_RADIUS_METRES = 0.65;

type Order = (a: Monster, b: Monster) => boolean;
const isNearer: Order = (a, b) => a.ringMetres < b.ringMetres;
const isLefter: Order = (a, b) => a.ringYaw < b.ringYaw;
const placeMetres = ({ rules }: Monster): number => 2 * rules.radiusMetres + ROOM_METRES;

/** Deals the first `count` of a pack their places, the nearest in the innermost ring. Returns where one more ring would be. */
export function formRings(target: Character, pack: Monster[], count: number, firstMetres: number): number {
  for (let i = 0; i < count; i++) pack[i].ringMetres = flatDistance(pack[i].position, target.position);
  sortPart(pack, 0, count, isNearer);
  let metres = firstMetres;
  for (let first = 0, end = 0; first < count; first = end) {
    let filledMetres = 0;
    let widest = 0;
    do {
      filledMetres += placeMetres(pack[end]);
      widest = Math.max(widest, pack[end].rules.radiusMetres);
      end += 1;
    } while (end < count && filledMetres + placeMetres(pack[end]) <= TAU * metres);
    metres += Math.max(widest - USUAL_RADIUS_METRES, 0);
    spread(target, pack, first, end, metres, filledMetres);
    metres += widest + USUAL_RADIUS_METRES + ROOM_METRES / 2;
  }
  return metres;
}

/** Places are dealt about the side that the monsters are on, in the order that they stand, so nobody crosses another. */
function spread(
  { position }: Character,
  pack: Monster[],
  first: number,
  end: number,
  metres: number,
  filledMetres: number,
): void {
  const size = end - first;
  let x = 0;
  let z = 0;
  for (let i = first; i < end; i++) {
    x += pack[i].position.x - position.x;
    z += pack[i].position.z - position.z;
  }
  const side = atan2(x, z);
  let lean = 0;
  for (let i = first; i < end; i++) {
    pack[i].ringYaw = wrapAngle(yawTowards(position, pack[i].position) - side);
    lean += pack[i].ringYaw / size;
  }
  sortPart(pack, first, end, isLefter);
  const arcMetres = Math.min(TAU * metres, Math.max(WIDEST_PLACE_METRES * size, filledMetres));
  const slackMetres = (arcMetres - filledMetres) / size;
  let alongMetres = -arcMetres / 2;
  for (let i = first; i < end; i++) {
    const ownMetres = placeMetres(pack[i]) + slackMetres;
    pack[i].ringYaw = wrapAngle(side + lean + (alongMetres + ownMetres / 2) / metres);
    pack[i].ringMetres = Math.max(metres, pack[i].rules.traits.aloof?.metres ?? 0);
    alongMetres += ownMetres;
  }
}

/** A Shell sort, since the built-in one takes whole arrays and copies them. */
function sortPart(pack: Monster[], first: number, end: number, isBefore: Order): void {
  let gap = 1;
  while (3 * gap + 1 < end - first) gap = 3 * gap + 1;
  for (; gap > 0; gap = (gap - 1) / 3) {
    for (let i = first + gap; i < end; i++) {
      const monster = pack[i];
      let place = i;
      for (; place - gap >= first && isBefore(monster, pack[place - gap]); place -= gap)
        pack[place] = pack[place - gap];
      pack[place] = monster;
    }
  }
}
