import type { ObjectOf } from '../../content/level.ts';
import { cos, sin, TAU } from '../../core/maths.ts';
import { copyVec, type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import { heal } from '../combat/body.ts';
import { progressKey } from '../progress.ts';
import { type Character, type Fixture, heroOf, type WorldState } from '../state.ts';
import { SKY_METRES } from './ground.ts';
import type { Site } from './site.ts';

/** She arrives this far from the stone, on the first of its sides that has ground near its own height. */
const ARRIVAL = { metres: 4, sides: 8, slackMetres: 1, riseMetres: 2 };

/** Awakens a waystone, or rests at one. */
export function touchWaystone(site: Site, waystone: Fixture, rules: ObjectOf<'waystone'>, wasAwake: boolean): void {
  const { state, events } = site;
  for (const character of state.characters) heal(character, Infinity);
  bindTo(site, waystone);
  const type = wasAwake ? 'waystoneRested' : 'waystoneAwakened';
  events.emit({ type, tick: state.tick, id: rules.id, title: rules.title, position: { ...waystone.position } });
}

/** Makes a waystone the one where a fallen hero wakes. */
export function bindTo(site: Site, waystone: Fixture): void {
  const { progress, level } = site.state;
  const key = progressKey(level, waystone.rules);
  progress.waystones = [...progress.waystones.filter((other) => other !== key), key];
  recallWaystone(site);
}

/** Moves the place of waking to the level's latest waystone, if it has one. */
export function recallWaystone(site: Site): void {
  const { fixtureByKey, waking } = site.landmarks;
  const latest = site.state.progress.waystones.flatMap((key) => fixtureByKey.get(key) ?? []).at(-1);
  if (!latest) return;
  copyVec(waking.position, placeBeside(site, latest));
  waking.yaw = yawTowards(waking.position, latest.position);
}

/** Why the hero cannot travel by waystone now, or `null` if she can. */
export function warpHindrance({ state, battleTicksLeft }: Character): 'fallen' | 'battle' | null {
  if (state === 'dead') return 'fallen';
  return battleTicksLeft > 0 ? 'battle' : null;
}

/** The waystone with that id. It throws, with the reason, if the hero cannot travel there now. */
export function destinationOf(state: WorldState, id: string): Fixture {
  const waystones = state.fixtures.filter(({ rules }) => rules.kind === 'waystone');
  const waystone = waystones.find(({ rules }) => rules.id === id);
  if (!waystone) {
    const known = waystones.map(({ rules }) => rules.id).join(', ') || 'none';
    throw new Error(`There is no waystone "${id}". There are: ${known}`);
  }
  if (waystone.openedTick === null) throw new Error(`The waystone "${id}" has not been awakened`);
  const hindrance = warpHindrance(heroOf(state));
  if (hindrance) throw new Error(`The hero cannot travel ${hindrance === 'battle' ? 'in battle' : 'until she wakes'}`);
  return waystone;
}

function placeBeside({ navigator: { surface }, terrain }: Site, { position, yaw }: Fixture): Vec3 {
  const sides = Array.from({ length: ARRIVAL.sides }, (_, side) => {
    const bearing = yaw + (side * TAU) / ARRIVAL.sides;
    return vec3(position.x + sin(bearing) * ARRIVAL.metres, position.y, position.z + cos(bearing) * ARRIVAL.metres);
  });
  for (const side of sides) {
    const spot = surface.locate(surface.createSpot(), side, ARRIVAL.slackMetres);
    if (spot && Math.abs(spot.position.y - position.y) < ARRIVAL.riseMetres) return spot.position;
  }
  // A perch too small for the navmesh leaves only the stone itself to stand on.
  return vec3(position.x, terrain.groundBelow(position.x, SKY_METRES, position.z), position.z);
}
