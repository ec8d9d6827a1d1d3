import { elementOf, type ProjectileRules } from '../../content/moves.ts';
import { angleBetween, approach, atan2, clamp, cos, length2, radians, sin, turnTowards } from '../../core/maths.ts';
import { nearestOnSide } from '../../core/polygon.ts';
import { Pool, shorten, sweep } from '../../core/pool.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { addScaled, copyVec, flatDistance, lerpVec, setVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores } from '../elements/apply.ts';
import type { Bearer } from '../elements/state.ts';
import { markedProp } from '../props/state.ts';
import { type Actor, actorById, type Projectile } from '../state.ts';
import { scatter, settle } from './aim.ts';
import { footing } from './body.ts';
import { chestHeight } from './damage.ts';
import { receiveHit } from './damageable.ts';
import { blankHit, type Hit, loadHit } from './hit.ts';
import { fannedYaw, isExposed, spansHeights } from './shapes.ts';
import { layZonesAt } from './zones.ts';

const MAX_PITCH = radians(70);
/** One that hugs the ground climbs what is lower than this, and ends at a drop of more than twice it. */
const HUG_METRES = 0.8;
/** It ends this far short of a wall, so that its burst is on the near side. */
const WALL_GAP_METRES = 0.05;
/** One that has passed its target stops homing, so that a dodge is the end of it. */
const PASSED_RADIANS = radians(100);
/** A lob bursts this far above the ground, clear of any bump that would hide its victims. */
const LOB_BURST_METRES = 0.4;

/** Stands for the owner of one that has been taken away. */
const DISMISSED = -1;

const pool = new Pool<Projectile>(() => ({
  id: 0,
  rules: null as unknown as ProjectileRules,
  ownerId: 0,
  targetId: 0,
  team: 'party',
  damage: 0,
  element: null,
  position: vec3(),
  previousPosition: vec3(),
  velocity: vec3(),
  origin: vec3(),
  landing: vec3(),
  ticksLeft: 0,
  struckIds: [],
}));
const near: Actor[] = [];
const from = vec3();
const to = vec3();
const closest = vec3();
const hit = blankHit('thrown');

/** Throws along the owner's facing, pitched towards its target's chest or the marked prop; or lobs at the spot aimed at. */
export function throwProjectiles(field: Battlefield, owner: Actor, rules: ProjectileRules): void {
  const { state } = field;
  const marked = owner.id === state.heroId ? markedProp(state) : undefined;
  const target = rules.hugsGround ? undefined : (actorById(state, owner.targetId) ?? marked);
  for (let rank = 0; rank < rules.count; rank++) {
    const projectile = takeProjectile(field, owner, rules);
    const yaw = owner.yaw + fannedYaw(rules.spreadDegrees, rules.count, rank);
    steer(projectile, yaw, target ? pitchTowards(projectile, target) : 0);
    if (!rules.lob) continue;
    copyVec(projectile.landing, owner.action.aim);
    if (rank > 0) settle(field, scatter(field, projectile.landing, rules.lob.scatterMetres));
  }
}

function takeProjectile({ state }: Battlefield, owner: Actor, rules: ProjectileRules): Projectile {
  const projectile = pool.take();
  projectile.id = state.nextId++;
  projectile.rules = rules;
  projectile.ownerId = owner.id;
  projectile.targetId = owner.targetId;
  projectile.team = owner.team;
  projectile.damage = owner.stats.values.damage;
  projectile.element = elementOf(rules.blow, owner);
  projectile.ticksLeft = rules.lifeTicks;
  copyVec(projectile.position, owner.position).y = rules.hugsGround ? footing(owner) : chestHeight(owner);
  copyVec(projectile.previousPosition, projectile.position);
  copyVec(projectile.origin, projectile.position);
  copyVec(projectile.landing, projectile.position);
  shorten(projectile.struckIds);
  state.projectiles.push(projectile);
  return projectile;
}

function pitchTowards({ position }: Projectile, target: Bearer): number {
  return clamp(atan2(chestHeight(target) - position.y, flatDistance(position, target.position)), -MAX_PITCH, MAX_PITCH);
}

function steer({ velocity, rules }: Projectile, yaw: number, pitch: number): void {
  const level = cos(pitch) * rules.metresPerSecond;
  setVec(velocity, sin(yaw) * level, sin(pitch) * rules.metresPerSecond, cos(yaw) * level);
}

const isSpent = (projectile: Projectile): boolean => projectile.ticksLeft <= 0;

export function updateProjectiles(field: Battlefield): void {
  const { projectiles } = field.state;
  for (let i = 0; i < projectiles.length; i++) {
    const projectile = projectiles[i];
    if (projectile.ownerId === DISMISSED) continue;
    const { lob, homingDegreesPerSecond } = projectile.rules;
    projectile.ticksLeft -= 1;
    if (lob) arc(projectile, lob.heightMetres);
    else {
      if (homingDegreesPerSecond > 0) home(field, projectile);
      fly(field, projectile);
      meetBodies(field, projectile);
    }
    if (isSpent(projectile) && projectile.ownerId !== DISMISSED) end(field, projectile);
  }
  sweep(projectiles, isSpent, pool);
}

/** Marks an owner's projectiles to go at the next update, which may be under way. */
export function dismissProjectiles({ state }: Battlefield, ownerId: number): void {
  for (const projectile of state.projectiles) {
    if (projectile.ownerId !== ownerId) continue;
    projectile.ownerId = DISMISSED;
    projectile.ticksLeft = 0;
  }
}

function arc(projectile: Projectile, heightMetres: number): void {
  const { position, previousPosition, velocity, origin, landing, rules } = projectile;
  const share = 1 - projectile.ticksLeft / rules.lifeTicks;
  copyVec(previousPosition, position);
  lerpVec(position, origin, landing, share).y += 4 * heightMetres * share * (1 - share) + LOB_BURST_METRES * share;
  addScaled(addScaled(setVec(velocity, 0, 0, 0), position, TICKS_PER_SECOND), previousPosition, -TICKS_PER_SECOND);
}

function home({ state }: Battlefield, projectile: Projectile): void {
  const { position, velocity, rules } = projectile;
  const target = actorById(state, projectile.targetId);
  if (target?.health.life !== 'alive') return;
  const yaw = atan2(velocity.x, velocity.z);
  const bearing = yawTowards(position, target.position);
  if (
    angleBetween(yaw, bearing) > PASSED_RADIANS &&
    flatDistance(position, projectile.origin) > flatDistance(position, target.position)
  ) {
    projectile.targetId = 0;
    return;
  }
  const most = radians(rules.homingDegreesPerSecond) * TICK_SECONDS;
  const pitch = atan2(velocity.y, length2(velocity.x, velocity.z));
  steer(
    projectile,
    turnTowards(yaw, bearing, most),
    rules.hugsGround ? 0 : approach(pitch, pitchTowards(projectile, target), most),
  );
}

/** Sweeps the whole of this tick's way, so no speed can tunnel. */
function fly({ terrain }: Battlefield, projectile: Projectile): void {
  const { position, velocity, rules } = projectile;
  const lift = rules.hugsGround ? HUG_METRES : 0;
  copyVec(projectile.previousPosition, position);
  setVec(from, position.x, position.y + lift, position.z);
  setVec(
    to,
    from.x + velocity.x * TICK_SECONDS,
    from.y + velocity.y * TICK_SECONDS,
    from.z + velocity.z * TICK_SECONDS,
  );
  let free = terrain.sweep(from, to, 0);
  if (free < 1) {
    projectile.ticksLeft = 0;
    free = Math.max(free - WALL_GAP_METRES / (rules.metresPerSecond * TICK_SECONDS), 0);
  }
  lerpVec(position, from, to, free);
  if (!rules.hugsGround) return;
  const ground = terrain.groundBelow(position.x, position.y, position.z);
  if (position.y - ground > 3 * HUG_METRES) projectile.ticksLeft = 0;
  position.y = Math.max(ground, position.y - 3 * HUG_METRES);
}

function meetBodies(field: Battlefield, projectile: Projectile): void {
  const { position, previousPosition, rules, struckIds } = projectile;
  const stride = flatDistance(previousPosition, position);
  const low = Math.min(previousPosition.y, position.y) - rules.radiusMetres;
  const high = Math.max(previousPosition.y, position.y) + rules.radiusMetres;
  setVec(from, previousPosition.x, previousPosition.y + (rules.hugsGround ? HUG_METRES : 0), previousPosition.z);
  let first: Actor | undefined;
  field.crowd.within(position, rules.radiusMetres + stride, near);
  for (let i = 0; i < near.length; i++) {
    const target = near[i];
    if (target.team === projectile.team || struckIds.includes(target.id) || !spansHeights(target, low, high)) continue;
    const miss = nearestOnSide(closest, previousPosition, position, target.position.x, target.position.z);
    if (miss > rules.radiusMetres + target.rules.radiusMetres || !isExposed(field, from, target)) continue;
    // A blink passes through it.
    if (rules.pierces || target.state === 'blink') strike(field, projectile, target, hitOf(projectile));
    else if (!first || flatDistance(target.position, from) < flatDistance(first.position, from)) first = target;
  }
  if (rules.pierces) touchCores(field, hitOf(projectile), position, rules.radiusMetres);
  if (!first) return;
  nearestOnSide(closest, previousPosition, position, first.position.x, first.position.z);
  setVec(position, closest.x, position.y, closest.z);
  strike(field, projectile, first, hitOf(projectile));
  projectile.ticksLeft = 0;
}

/** It comes from back along its path, which is what a shield must face. */
function hitOf({ ownerId, damage, element, rules, position, velocity }: Projectile): Hit {
  const back = (rules.radiusMetres + 2) / (length2(velocity.x, velocity.z) || 1);
  setVec(hit.origin, position.x - velocity.x * back, position.y, position.z - velocity.z * back);
  hit.direction = atan2(velocity.x, velocity.z);
  return loadHit(hit, ownerId, damage, rules.blow, element);
}

function strike(field: Battlefield, projectile: Projectile, target: Actor, aimed: Hit): void {
  projectile.struckIds.push(target.id);
  receiveHit(field, target, aimed);
}

function end(field: Battlefield, projectile: Projectile): void {
  const { position, rules, element } = projectile;
  const { look, burstMetres } = rules;
  const reachMetres = Math.max(burstMetres, rules.radiusMetres);
  const { tick } = field.state;
  field.events.emit({ type: 'projectileEnded', tick, look, element, position: copyVec(vec3(), position), burstMetres });
  if (burstMetres > 0 || rules.lob) burst(field, projectile, rules.lob ? reachMetres : burstMetres);
  touchCores(field, hitOf(projectile), position, reachMetres);
  if (rules.leaves) layZonesAt(field, projectile, rules.leaves, settle(field, copyVec(to, position)), hit.direction);
}

function burst(field: Battlefield, projectile: Projectile, metres: number): void {
  const { position } = projectile;
  hitOf(projectile);
  // A lob is met by a shield that faces its thrower.
  if (!projectile.rules.lob) copyVec(hit.origin, position);
  field.crowd.within(position, metres, near);
  for (let i = 0; i < near.length; i++) {
    const target = near[i];
    if (target.team === projectile.team || projectile.struckIds.includes(target.id)) continue;
    if (!spansHeights(target, position.y - metres, position.y + metres) || !isExposed(field, position, target))
      continue;
    hit.direction = yawTowards(position, target.position);
    strike(field, projectile, target, hit);
  }
}
