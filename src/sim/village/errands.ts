import { clamp, cos, sin } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import { footingOf, goTo, halt, head } from '../character/strategies/wayfinding.ts';
import { markPose } from '../combat/body.ts';
import { Button, createIntent, type Intent } from '../intent.ts';
import type { Spot } from '../navigation/surface.ts';
import type { Character, WorldState } from '../state.ts';
import { walkableSpot } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import { sendHome } from './people.ts';
import type { Villager } from './state.ts';

type Errand = WorldState['quests']['errands'][number];

/** It is moved at once between places this far from the hero, and from the second whatever lies near her. */
const UNSEEN_METRES = { both: 40, lost: 75 };
const STUCK_TICKS = toTicks(3);
/** A follower keeps beside the hero, sets off from the first gap, rests within the second, and is fetched from the third. */
const FOLLOW_METRES = { aside: 1.6, leaves: 3.6, rests: 2.4, fetched: 30, fetchedBehind: 8 };
const ARRIVED_METRES = { sent: 0.5, home: 1.3 };
/** It runs flat out from this far, and to a fixed place no faster than the hero jogs. */
const RUN = { fullMetres: 6, leastPush: 0.2, sentPush: 0.78, homePush: 0.5 };

const intent = createIntent();
const goal = vec3();

/**
 * Takes a villager where a quest wants it: to wait at a place, or after the hero, and home again afterwards.
 * Returns its intent, or `null` if it has no errand.
 */
export function runErrand(site: Site, villager: Villager, hero: Character, viewYaw: number): Intent | null {
  const errand = errandOf(site.state, villager);
  if (!errand && villager.errand === 'none') return null;
  if (villager.errand === 'none') putAt(site, villager, walkableSpot(site, villager.position.x, villager.position.z));
  villager.errand = !errand ? 'homing' : errand.at ? 'sent' : 'following';
  head(intent, yawTowards(villager.position, hero.position), 0);
  intent.held = Button.blink;
  if (!errand) goHome(site, villager, hero);
  else if (errand.at) goAndWait(site, villager, hero, setVec(goal, errand.at[0], 0, errand.at[1]));
  else follow(site, villager, hero, viewYaw);
  return intent;
}

function errandOf({ quests: { errands } }: WorldState, { kind }: Villager): Errand | null {
  for (let i = 0; i < errands.length; i++) if (errands[i].villager === kind) return errands[i];
  return null;
}

function goAndWait(site: Site, villager: Villager, hero: Character, place: Vec3): void {
  // The place may be off the navmesh, so the errand is done at the nearest ground to it.
  if (flatDistance(villager.sentTo, place) > 0) {
    copyVec(villager.sentTo, place);
    copyVec(villager.waitsAt, walkableSpot(site, place.x, place.z).position);
  }
  const { waitsAt } = villager;
  if (flatDistance(villager.position, waitsAt) < ARRIVED_METRES.sent) halt(villager);
  else if (site.state.tick <= 1 || maySkip(villager, hero, waitsAt))
    putAt(site, villager, walkableSpot(site, place.x, place.z));
  else runTo(site, villager, waitsAt, RUN.sentPush);
}

function goHome(site: Site, villager: Villager, hero: Character): void {
  const { home } = villager;
  const hasArrived = flatDistance(villager.position, home) < ARRIVED_METRES.home;
  if (!hasArrived && !maySkip(villager, hero, home)) runTo(site, villager, home, RUN.homePush);
  else sendHome(site, villager, hasArrived ? 'walk' : 'appear');
}

function follow(site: Site, villager: Villager, hero: Character, viewYaw: number): void {
  const { position, mind } = villager;
  const { x, y, z } = hero.position;
  const metres = flatDistance(position, hero.position);
  const isLost = metres > FOLLOW_METRES.fetched || mind.stalledTicks > STUCK_TICKS;
  const footing = isLost && hero.grounded ? footingOf(site, hero) : null;
  if (footing) {
    const back = FOLLOW_METRES.fetchedBehind;
    site.navigator.extend(footing, x - sin(viewYaw) * back, z - cos(viewYaw) * back);
    putAt(site, villager, footing);
  } else if (metres < (mind.going === 'nowhere' ? FOLLOW_METRES.leaves : FOLLOW_METRES.rests)) halt(villager);
  else {
    setVec(goal, x - cos(hero.yaw) * FOLLOW_METRES.aside, y, z + sin(hero.yaw) * FOLLOW_METRES.aside);
    goTo(site, villager, goal, hero.position, clamp(metres / RUN.fullMetres, RUN.leastPush, 1), intent);
  }
}

function maySkip({ position, mind }: Villager, hero: Character, place: Vec3): boolean {
  const metres = flatDistance(position, hero.position);
  if (metres > UNSEEN_METRES.lost || mind.stalledTicks > STUCK_TICKS) return true;
  return metres > UNSEEN_METRES.both && flatDistance(place, hero.position) > UNSEEN_METRES.both;
}

function runTo(site: Site, villager: Villager, place: Vec3, fullPush: number): void {
  const push = clamp((flatDistance(villager.position, place) * 2) / RUN.fullMetres, RUN.leastPush, fullPush);
  goTo(site, villager, place, place, push, intent);
}

function putAt({ navigator }: Site, villager: Villager, spot: Spot): void {
  navigator.place(villager.mind.walker, spot);
  copyVec(villager.position, spot.position);
  halt(villager);
  markPose(villager);
}
