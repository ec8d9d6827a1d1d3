import type { Camp } from '../../content/camp.ts';
import { heightAt } from '../../content/heightfield.ts';
import { cos, GOLDEN_ANGLE, length2, radians, sin, wrapAngle } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance, vec3 } from '../../core/vector.ts';
import type { Spot } from '../navigation/surface.ts';
import { type CampState, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import { despawn, MAX_MONSTERS, spawnMonster } from './spawn.ts';

/** A camp comes out when the hero is this near, and goes back to the pool when she is this far. */
export const CAMP_METRES = { wake: 60, sleep: 90 };
/** The views have faded a monster out by here. */
const UNSEEN_METRES = 85;
const RETURN_TICKS = toTicks(180);
const CHECK_TICKS = 15;
const CENTRE_SEARCH_METRES = 8;
/** A boss's ground, in multiples of the distance at which it wakes. */
const LAIR_SCALE = 2;

/** Wakes the camps that the hero has come near, and returns those left behind to the pool. */
export function updateCamps(site: Site): void {
  const { state } = site;
  if (state.tick % CHECK_TICKS !== 0) return;
  const { position } = heroOf(state);
  for (let index = 0; index < state.camps.length; index++) {
    const camp = state.camps[index];
    const metres = length2(camp.rules.at[0] - position.x, camp.rules.at[1] - position.z);
    if (state.tick === 0 && camp.phase === 'dormant' && isInEmptiedLair(site, camp, metres)) camp.phase = 'cleared';
    else if (camp.phase === 'dormant' && metres <= CAMP_METRES.wake) wake(site, camp, index);
    else if (camp.phase === 'awake' && metres > CAMP_METRES.sleep) trySleep(site, camp, index);
    else if (camp.phase === 'cleared') {
      camp.awayTicks = metres > CAMP_METRES.wake ? camp.awayTicks + CHECK_TICKS : 0;
      if (camp.awayTicks >= RETURN_TICKS) camp.phase = 'dormant';
    }
  }
}

/** To be called when one of a camp's members has died. */
export function checkCleared({ state, events }: Site, index: number): void {
  const camp = state.camps[index];
  if (camp.phase !== 'awake' || state.monsters.some((each) => each.campIndex === index && each.health.life !== 'dead'))
    return;
  camp.phase = 'cleared';
  camp.awayTicks = 0;
  events.emit({ type: 'campCleared', tick: state.tick, camp: camp.rules.id });
}

/** A game that is taken up again on the ground of a beaten boss must not begin with the same fight. */
function isInEmptiedLair({ state, content }: Site, { rules }: CampState, metres: number): boolean {
  return rules.members.some(({ species }) => {
    const wakeMetres = content.species.get(species)?.boss?.entrance.wakeMetres ?? 0;
    return state.progress.bosses.defeated.includes(species) && metres < wakeMetres * LAIR_SCALE;
  });
}

function wake(site: Site, camp: CampState, index: number): void {
  if (spawnCamp(site, camp.rules, index).length > 0) camp.phase = 'awake';
}

/** Stands a camp's members round its middle, and returns their ids: none if there is no ground or no room for them. */
export function spawnCamp(site: Site, rules: Omit<Camp, 'id' | 'calm'>, campIndex: number): number[] {
  const {
    navigator,
    level: { heightfield },
  } = site;
  const {
    at: [x, z],
    radiusMetres,
    yawDegrees,
    level,
    members,
  } = rules;
  const kinds = members.flatMap((member) => Array<typeof member>(member.count).fill(member));
  const centre = navigator.surface.locate(
    navigator.surface.createSpot(),
    vec3(x, heightAt(heightfield, x, z), z),
    CENTRE_SEARCH_METRES,
  );
  if (!centre || site.state.monsters.length + kinds.length > MAX_MONSTERS) return [];
  const yaw = wrapAngle(radians(yawDegrees));
  return kinds.map(({ species: kind, elite }, rank) => {
    const metres = kinds.length > 1 ? radiusMetres * Math.sqrt((rank + 0.5) / kinds.length) : 0;
    const bearing = yaw + rank * GOLDEN_ANGLE;
    const home: Spot = { region: centre.region, position: { ...centre.position } };
    navigator.extend(home, x + sin(bearing) * metres, z + cos(bearing) * metres);
    return spawnMonster(site, { kind, home, yaw, level, campIndex, elite }).id;
  });
}

function trySleep(site: Site, camp: CampState, index: number): void {
  const { position } = heroOf(site.state);
  if (
    site.state.monsters.some(
      (each) => each.campIndex === index && flatDistance(each.position, position) < UNSEEN_METRES,
    )
  )
    return;
  camp.phase = 'dormant';
  despawn(site, (monster) => monster.campIndex === index);
}
