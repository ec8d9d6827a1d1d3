import type { Reward } from '../../content/items/reward.ts';
import { cos, GOLDEN_ANGLE, sin, TAU } from '../../core/maths.ts';
import { sweep } from '../../core/pool.ts';
import { nextRandom, randomBetween } from '../../core/random.ts';
import { TICK_SECONDS, toTicks } from '../../core/time.ts';
import { copyVec, distance, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { chestHeight } from '../combat/damage.ts';
import { trace } from '../navigation/walk.ts';
import { type Character, heroOf, type WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { addCoins, addItem, itemNamed } from './bag.ts';
import { gainExperience } from './experience.ts';
import { grant } from './reward.ts';
import type { Drop } from './state.ts';
import { addTo } from './tally.ts';

/** While this many lie about, more go straight into the bag. */
export const MAX_DROPS = 48;
const POP = { fromMetres: 0.7, heightMetres: 1.5, ticks: 34, staggerTicks: 4, scatterMetres: [0.9, 1.9] } as const;
/** Walkable ground is looked for this far from where a thing fell. */
const GROUND_WITHIN = { metres: 3, riseMetres: 2 };
/** It lies long enough to be seen, and then comes to a hero who is near, has left it far behind, or has let it wait. */
const DRAWN = { afterTicks: toTicks(0.8), nearMetres: 4.5, farMetres: 30, patienceTicks: toTicks(40) };
const HOMING = { metresPerSecond: 2, acceleration: 40 };

const goal = vec3();

/** Gives a reward's experience, and pops its coins and items out at a place. */
export function dropReward(site: Site, reward: Reward, position: Vec3): void {
  const { state, content } = site;
  const things = thingsIn(reward);
  for (const [item] of things) if (item !== null) itemNamed(content.items, item);
  if (state.items.drops.length + things.length > MAX_DROPS) {
    grant(site, reward, 'drop');
    return;
  }
  const yaw = nextRandom(state.random.items) * TAU;
  things.forEach(([item, count], rank) => {
    const from = vec3(position.x, position.y + POP.fromMetres, position.z);
    const to = landingPlace(site, position, yaw + rank * GOLDEN_ANGLE);
    const drop = addDrop(state, item, count, from, to);
    drop.phaseTicks -= rank * POP.staggerTicks;
    record(site, drop, count);
  });
  gainExperience(site, reward.experience ?? 0);
}

function thingsIn({ coins = 0, items = {} }: Reward): [item: string | null, count: number][] {
  const things: [string | null, number][] = Object.entries(items);
  return coins > 0 ? [...things, [null, coins]] : things;
}

function addDrop(state: WorldState, item: string | null, count: number, from: Vec3, to: Vec3): Drop {
  const drop: Drop = {
    id: state.nextId++,
    item,
    count,
    phase: 'flying',
    phaseTicks: 0,
    from: { ...from },
    to: { ...to },
    position: { ...from },
    previousPosition: { ...from },
  };
  state.items.drops.push(drop);
  return drop;
}

/** On the navmesh and short of any edge, so never over a cliff or in deep water. With none near, where it came from. */
function landingPlace({ state, navigator: { surface } }: Site, origin: Vec3, yaw: number): Vec3 {
  const metres = randomBetween(state.random.items, ...POP.scatterMetres);
  const spot = surface.locate(surface.createSpot(), origin, GROUND_WITHIN.metres);
  if (!spot || spot.position.y > origin.y + GROUND_WITHIN.riseMetres) return { ...origin };
  trace(spot, origin.x + sin(yaw) * metres, origin.z + cos(yaw) * metres);
  const { x, z } = spot.position;
  return vec3(x, surface.heightOn(spot.region, x, z), z);
}

function record({ state }: Battlefield, { item }: Drop, count: number): void {
  const { lying } = state.progress.items;
  if (item === null) lying.coins += count;
  else addTo(lying.items, item, count);
}

/** Sends to the hero what lay on the ground in the last level, or when the game was saved. It leaves progress as it is. */
export function recallLeftovers({ state, content }: Battlefield): void {
  const { position } = heroOf(state);
  for (const [item, count] of thingsIn(state.progress.items.lying))
    if (item === null || content.items.list.has(item)) enter(addDrop(state, item, count, position, position), 'drawn');
}

const isTaken = ({ phase }: Drop): boolean => phase === 'taken';

export function updateDrops(field: Battlefield): void {
  const { drops } = field.state.items;
  const hero = heroOf(field.state);
  for (let i = 0; i < drops.length; i++) {
    const drop = drops[i];
    copyVec(drop.previousPosition, drop.position);
    drop.phaseTicks += 1;
    if (drop.phase === 'flying') fly(field, drop);
    else if (drop.phase === 'drawn') home(field, drop, hero);
    else if (isCalled(drop, hero)) enter(drop, 'drawn');
  }
  sweep(drops, isTaken);
}

function enter(drop: Drop, phase: Drop['phase']): void {
  drop.phase = phase;
  drop.phaseTicks = 0;
}

function fly(field: Battlefield, drop: Drop): void {
  const share = Math.max(drop.phaseTicks, 0) / POP.ticks;
  lerpVec(drop.position, drop.from, drop.to, share).y += 4 * POP.heightMetres * share * (1 - share);
  if (share < 1) return;
  enter(drop, 'lying');
  announce(field, 'dropped', drop);
}

function isCalled({ position, phaseTicks }: Drop, hero: Character): boolean {
  if (phaseTicks < DRAWN.afterTicks || hero.health.life !== 'alive') return false;
  const metres = distance(position, hero.position);
  return metres < DRAWN.nearMetres || metres > DRAWN.farMetres || phaseTicks > DRAWN.patienceTicks;
}

/** It speeds up without limit and passes through anything, so it always arrives. */
function home(field: Battlefield, drop: Drop, hero: Character): void {
  copyVec(goal, hero.position).y = chestHeight(hero);
  const stepMetres = (HOMING.metresPerSecond + HOMING.acceleration * drop.phaseTicks * TICK_SECONDS) * TICK_SECONDS;
  const metres = distance(drop.position, goal);
  lerpVec(drop.position, drop.position, goal, metres > stepMetres ? stepMetres / metres : 1);
  if (metres > stepMetres) return;
  enter(drop, 'taken');
  record(field, drop, -drop.count);
  if (drop.item === null) addCoins(field, drop.count, 'drop');
  else addItem(field, drop.item, drop.count, 'drop');
  announce(field, 'pickedUp', drop);
}

function announce(
  { state, content, events }: Battlefield,
  type: 'dropped' | 'pickedUp',
  { item, count, position }: Drop,
): void {
  const rarity = item === null ? 'common' : itemNamed(content.items, item).rarity;
  events.emit({ type, tick: state.tick, item, count, rarity, position: { ...position } });
}
