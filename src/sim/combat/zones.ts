import { elementOf, type ZoneRules } from '../../content/moves.ts';
import { cos, sin } from '../../core/maths.ts';
import { Pool, shorten, sweep } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import {
  addScaled,
  alongYaw,
  copyVec,
  flatDistance,
  lerpVec,
  setVec,
  type Vec3,
  vec3,
  yawTowards,
} from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores, touchLane } from '../elements/apply.ts';
import { type Actor, actorById, type Zone } from '../state.ts';
import { scatter, settle } from './aim.ts';
import { footing } from './body.ts';
import { bless } from './boons.ts';
import { receiveHit } from './damageable.ts';
import { blankHit, loadHit } from './hit.ts';
import { isMovable } from './impact.ts';
import { fannedYaw, isExposed, laneTouches, spansHeights } from './shapes.ts';
import type { Loosed } from './state.ts';

/** A zone reaches this far below its middle, and this much farther up and down for each metre out, for slopes. */
const DEPTH_METRES = 2;
const SLOPE = 0.4;
/** Walls are looked for at this height above it. */
const SIGHT_METRES = 1;
/** A pull leaves this much room at its middle. */
const EYE_METRES = 0.6;
const WALL_GAP_SHARE = 0.9;
/** How often a spreading ring touches the world. */
const RING_TOUCH_TICKS = 6;
const FADE_TICKS = 18;

const pool = new Pool<Zone>(() => ({
  id: 0,
  rules: null as unknown as ZoneRules,
  ownerId: 0,
  team: 'party',
  damage: 0,
  element: null,
  position: vec3(),
  previousPosition: vec3(),
  yaw: 0,
  radiusMetres: 0,
  delayTicks: 0,
  ageTicks: 0,
  struckIds: [],
}));
const maker: Loosed = { ownerId: 0, team: 'party', damage: 0, element: null };
const near: Actor[] = [];
const centre = vec3();
const heading = vec3();
const from = vec3();
const to = vec3();
const hit = blankHit('lingering');

/** Lays an actor's zones: at the spot that it has aimed at, or else from where it stands. */
export function layZone(field: Battlefield, owner: Actor, rules: ZoneRules): void {
  maker.ownerId = owner.id;
  maker.team = owner.team;
  maker.damage = owner.stats.values.damage;
  maker.element = owner.element;
  if (rules.at === 'target') copyVec(centre, owner.action.aim);
  else copyVec(centre, owner.position).y = footing(owner);
  layZonesAt(field, maker, rules, centre, owner.yaw);
}

/** Lays zones from a point on the ground, short of any wall. `by.element` is what an `own` blow carries. */
export function layZonesAt(field: Battlefield, by: Loosed, rules: ZoneRules, point: Vec3, yaw: number): void {
  for (let rank = 0; rank < rules.count; rank++) {
    const zone = pool.take();
    zone.id = field.state.nextId++;
    zone.rules = rules;
    zone.ownerId = by.ownerId;
    zone.team = by.team;
    zone.damage = by.damage;
    zone.element = rules.blow ? elementOf(rules.blow, by) : by.element;
    zone.yaw = yaw + fannedYaw(rules.spreadDegrees, rules.count, rank);
    zone.radiusMetres = rules.shape === 'ring' ? 0 : rules.radiusMetres;
    zone.delayTicks = rules.delayTicks + rank * rules.staggerTicks;
    zone.ageTicks = 0 - zone.delayTicks;
    shorten(zone.struckIds);
    copyVec(zone.position, point);
    carry(field, zone, rules.aheadMetres + rank * rules.stepMetres);
    if (rank > 0 && rules.scatterMetres > 0) settle(field, scatter(field, zone.position, rules.scatterMetres));
    copyVec(zone.previousPosition, zone.position);
    field.state.zones.push(zone);
  }
}

/** Moves a zone ahead over the ground, in strides short enough to follow a slope, and stops it at a wall. */
function carry({ terrain }: Battlefield, { position, yaw }: Zone, metres: number): void {
  const strides = Math.max(Math.ceil(metres / SIGHT_METRES), 1);
  alongYaw(heading, yaw);
  for (let i = 0, free = 1; i < strides && free === 1; i++) {
    setVec(from, position.x, position.y + SIGHT_METRES, position.z);
    addScaled(copyVec(to, from), heading, metres / strides);
    free = metres > 0 ? terrain.sweep(from, to, 0) : 1;
    const { x, y, z } = lerpVec(to, from, to, free < 1 ? free * WALL_GAP_SHARE : 1);
    const ground = terrain.groundBelow(x, y, z);
    setVec(position, x, Math.max(ground, position.y - DEPTH_METRES / strides - metres / strides), z);
  }
}

/** Ends an owner's zones at the next update, which may be under way. */
export function dismissZones({ state }: Battlefield, ownerId: number): void {
  for (const zone of state.zones) if (zone.ownerId === ownerId) zone.ageTicks = zone.rules.lifeTicks + 1;
}

/** Brings an owner's lingering zones to their last moments, in which they fade and pulse no more. */
export function fadeZones({ state }: Battlefield, ownerId: number): void {
  for (let i = 0; i < state.zones.length; i++) {
    const zone = state.zones[i];
    const { shape, pulseTicks, lifeTicks } = zone.rules;
    if (zone.ownerId !== ownerId || pulseTicks === 0 || shape === 'ring') continue;
    const lastPulse = lifeTicks - ((lifeTicks + pulseTicks - (pulseTicks >> 1)) % pulseTicks);
    zone.ageTicks = zone.ageTicks > 0 ? Math.max(zone.ageTicks, lastPulse, lifeTicks - FADE_TICKS) : lifeTicks + 1;
  }
}

const isOver = ({ ageTicks, rules }: Zone): boolean => ageTicks > 0 && ageTicks >= rules.lifeTicks;

export function updateZones(field: Battlefield): void {
  const { zones } = field.state;
  for (let i = 0; i < zones.length; i++) if (!isOver(zones[i])) updateZone(field, zones[i]);
  sweep(zones, isOver, pool);
}

function updateZone(field: Battlefield, zone: Zone): void {
  const { rules } = zone;
  zone.ageTicks += 1;
  moveZone(field, zone);
  if (zone.ageTicks <= 0) return;
  if (zone.ageTicks === 1) announce(field, zone);
  if (rules.shape === 'ring') zone.radiusMetres = (rules.radiusMetres * zone.ageTicks) / rules.lifeTicks;
  const pulses = isPulsing(zone);
  if (pulses || rules.pullMetresPerSecond > 0) affect(field, zone, pulses);
}

/** The first pulse of several comes halfway through the first period, after the move's own blow. */
function isPulsing({ rules: { shape, pulseTicks }, ageTicks }: Zone): boolean {
  if (shape === 'ring') return true;
  return pulseTicks === 0 ? ageTicks === 1 : ageTicks % pulseTicks === pulseTicks >> 1;
}

function moveZone(field: Battlefield, zone: Zone): void {
  const { position, rules } = zone;
  copyVec(zone.previousPosition, position);
  const owner = rules.at === 'owner' && rules.count === 1 ? actorById(field.state, zone.ownerId) : undefined;
  if (owner) {
    zone.yaw = owner.yaw;
    const { x, z } = owner.position;
    setVec(position, x + sin(zone.yaw) * rules.aheadMetres, footing(owner), z + cos(zone.yaw) * rules.aheadMetres);
    if (!owner.grounded) settle(field, position);
  } else if (rules.metresPerSecond > 0 && zone.ageTicks > 0) carry(field, zone, rules.metresPerSecond * TICK_SECONDS);
}

function announce({ state, events }: Battlefield, { rules, element, team, position, yaw }: Zone): void {
  const { look, radiusMetres } = rules;
  events.emit({
    type: 'zoneStruck',
    tick: state.tick,
    look,
    element,
    team,
    position: copyVec(vec3(), position),
    yaw,
    radiusMetres,
  });
}

function affect(field: Battlefield, zone: Zone, pulses: boolean): void {
  const { position, rules } = zone;
  const blow = pulses ? rules.blow : undefined;
  if (blow) {
    loadHit(hit, zone.ownerId, zone.damage, blow, zone.element);
    copyVec(hit.origin, position);
    hit.delivery = rules.pulseTicks > 0 && rules.shape !== 'ring' ? 'lingering' : 'blast';
  }
  const reachMetres = zone.radiusMetres + (rules.shape === 'circle' ? 0 : rules.lengthMetres + rules.widthMetres);
  field.crowd.within(position, reachMetres, near);
  for (let i = 0; i < near.length; i++) {
    const target = near[i];
    const isFoe = target.team !== zone.team;
    if (!(isFoe || rules.boon) || !covers(zone, target) || !reachesHeightOf(field, zone, target)) continue;
    if (isFoe && rules.pullMetresPerSecond > 0) pull(zone, target);
    if (pulses) pulseOn(field, zone, target);
  }
  if (blow) coverGround(field, zone);
}

function pulseOn(field: Battlefield, zone: Zone, target: Actor): void {
  const { position, rules } = zone;
  if (rules.shape === 'ring') zone.struckIds.push(target.id);
  if (target.team === zone.team) {
    if (rules.boon) bless(field, target, rules.boon, zone.ownerId, zone.element);
  } else if (rules.blow && isExposed(field, setVec(from, position.x, position.y + SIGHT_METRES, position.z), target)) {
    hit.direction = rules.shape === 'lane' ? zone.yaw : yawTowards(position, target.position);
    receiveHit(field, target, hit);
  }
}

function coverGround(field: Battlefield, { position, rules, yaw, radiusMetres, ageTicks }: Zone): void {
  hit.direction = yaw;
  if (rules.shape === 'lane') touchLane(field, hit, position, rules.lengthMetres, radiusMetres);
  else if (rules.shape === 'circle' || ageTicks % RING_TOUCH_TICKS === 0)
    touchCores(field, hit, position, radiusMetres);
}

/** Seen from above. A circle covers all that were found near it. */
function covers({ position, rules, yaw, radiusMetres, struckIds }: Zone, target: Actor): boolean {
  if (rules.shape === 'circle') return true;
  if (rules.shape === 'lane') return laneTouches(position, yaw, rules.lengthMetres, radiusMetres, target);
  const offMetres = Math.abs(flatDistance(position, target.position) - radiusMetres);
  return offMetres <= rules.widthMetres / 2 + target.rules.radiusMetres && !struckIds.includes(target.id);
}

/** A zone lies along the ground, so one that is low is jumped by its height above the ground underfoot. */
function reachesHeightOf({ terrain }: Battlefield, { position, rules }: Zone, target: Actor): boolean {
  const slack = SLOPE * flatDistance(position, target.position);
  if (!spansHeights(target, position.y - DEPTH_METRES - slack, position.y + rules.heightMetres + slack)) return false;
  const { x, y, z } = target.position;
  if (target.type === 'monster') return y - target.groundHeight <= rules.heightMetres;
  if (target.grounded || target.state === 'swim') return true;
  return y - terrain.groundBelow(x, y + SIGHT_METRES, z) <= rules.heightMetres;
}

function pull({ position, rules }: Zone, target: Actor): void {
  const metres = flatDistance(position, target.position);
  if (metres < EYE_METRES + target.rules.radiusMetres) return;
  if (target.type === 'monster' && !isMovable(target)) return;
  const share =
    (rules.pullMetresPerSecond * TICK_SECONDS) / metres / (target.type === 'monster' ? target.rules.weight : 1);
  target.shove.x += (position.x - target.position.x) * share;
  target.shove.z += (position.z - target.position.z) * share;
}
