import type { ProjectileRules } from '../../content/moves.ts';
import { atan2, clamp, cos, length2, radians, sin } from '../../core/maths.ts';
import { nearestOnSide } from '../../core/polygon.ts';
import { Pool, sweep } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, lerpVec, setVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores } from '../elements/apply.ts';
import { type Actor, actorById, type Projectile } from '../state.ts';
import { chestHeight } from './damage.ts';
import { receiveHit } from './damageable.ts';
import { createHit, type Hit } from './hit.ts';
import { isExposed, spansHeights } from './shapes.ts';

const MAX_PITCH = radians(50);
/** One that hugs the ground climbs what is lower than this, and ends at a drop of more than twice it. */
const HUG_METRES = 0.8;
/** It ends this far short of a wall, so that its burst is on the near side. */
const WALL_GAP_METRES = 0.05;

const pool = new Pool(() => ({
  position: vec3(),
  previousPosition: vec3(),
  velocity: vec3(),
  struckIds: [] as number[],
}));
const near: Actor[] = [];
const from = vec3();
const to = vec3();
const closest = vec3();

/** Throws along the owner's facing, pitched towards its target's chest. */
export function throwProjectiles({ state }: Battlefield, owner: Actor, rules: ProjectileRules): void {
  const target = rules.hugsGround ? undefined : actorById(state, owner.targetId);
  const rise = target
    ? atan2(chestHeight(target) - chestHeight(owner), flatDistance(owner.position, target.position))
    : 0;
  const pitch = clamp(rise, -MAX_PITCH, MAX_PITCH);
  const level = cos(pitch) * rules.metresPerSecond;
  for (let i = 0; i < rules.count; i++) {
    const yaw = owner.yaw + (rules.count > 1 ? radians(rules.spreadDegrees) * (i / (rules.count - 1) - 0.5) : 0);
    const projectile: Projectile = Object.assign(pool.take(), {
      id: state.nextId++,
      rules,
      ownerId: owner.id,
      team: owner.team,
      damage: owner.stats.values.damage,
      ticksLeft: rules.lifeTicks,
    });
    copyVec(projectile.position, owner.position).y = rules.hugsGround ? owner.position.y : chestHeight(owner);
    copyVec(projectile.previousPosition, projectile.position);
    setVec(projectile.velocity, sin(yaw) * level, sin(pitch) * rules.metresPerSecond, cos(yaw) * level);
    projectile.struckIds.length = 0;
    state.projectiles.push(projectile);
  }
}

const isSpent = (projectile: Projectile): boolean => projectile.ticksLeft <= 0;

export function updateProjectiles(field: Battlefield): void {
  const { projectiles } = field.state;
  for (let i = 0; i < projectiles.length; i++) {
    const projectile = projectiles[i];
    projectile.ticksLeft -= 1;
    fly(field, projectile);
    meetBodies(field, projectile);
    if (isSpent(projectile)) end(field, projectile);
  }
  sweep(projectiles, isSpent, pool);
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
  for (const target of field.crowd.within(position, rules.radiusMetres + stride, near)) {
    if (target.team === projectile.team || struckIds.includes(target.id) || !spansHeights(target, low, high)) continue;
    const miss = nearestOnSide(closest, previousPosition, position, target.position.x, target.position.z);
    if (miss > rules.radiusMetres + target.rules.radiusMetres || !isExposed(field, from, target)) continue;
    // A blink passes through it.
    if (rules.pierces || target.state === 'blink') strike(field, projectile, target, hitOf(projectile));
    else if (!first || flatDistance(target.position, from) < flatDistance(first.position, from)) first = target;
  }
  if (rules.pierces && field.state.elements.cores.length > 0)
    touchCores(field, hitOf(projectile), position, rules.radiusMetres);
  if (!first) return;
  nearestOnSide(closest, previousPosition, position, first.position.x, first.position.z);
  setVec(position, closest.x, position.y, closest.z);
  strike(field, projectile, first, hitOf(projectile));
  projectile.ticksLeft = 0;
}

/** It comes from back along its path, which is what a shield must face. */
function hitOf({ ownerId, damage, rules, position, velocity }: Projectile): Hit {
  const back = (rules.radiusMetres + 2) / length2(velocity.x, velocity.z);
  const origin = vec3(position.x - velocity.x * back, position.y, position.z - velocity.z * back);
  const hit = createHit(ownerId, damage, rules.blow, origin, 'thrown');
  hit.direction = atan2(velocity.x, velocity.z);
  return hit;
}

function strike(field: Battlefield, projectile: Projectile, target: Actor, hit: Hit): void {
  projectile.struckIds.push(target.id);
  receiveHit(field, target, hit);
}

function end(field: Battlefield, projectile: Projectile): void {
  const { position, rules } = projectile;
  const { look, burstMetres } = rules;
  field.events.emit({ type: 'projectileEnded', tick: field.state.tick, look, position: { ...position }, burstMetres });
  const hit = createHit(projectile.ownerId, projectile.damage, rules.blow, position, 'thrown');
  if (burstMetres > 0) {
    for (const target of field.crowd.within(position, burstMetres, near)) {
      if (target.team === projectile.team || projectile.struckIds.includes(target.id)) continue;
      if (
        !spansHeights(target, position.y - burstMetres, position.y + burstMetres) ||
        !isExposed(field, position, target)
      )
        continue;
      hit.direction = yawTowards(position, target.position);
      strike(field, projectile, target, hit);
    }
  }
  touchCores(field, hit, position, Math.max(burstMetres, rules.radiusMetres));
}
