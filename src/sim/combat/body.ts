import { countDown, TICK_SECONDS } from '../../core/time.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { createElementalState } from '../elements/state.ts';
import type { Actor, Body } from '../state.ts';
import { createStats, expireModifiers } from './stats.ts';

/** Knockback covers this share of what is left each tick: fast, then easing out. */
const SHOVE_SHARE = 0.2;
const SHOVE_DONE_METRES = 0.005;
export const LONG_AGO_TICK = -100_000;

/** The fields that every actor starts with. */
export function blankBody(): Omit<Body<never, 'idle'>, 'rules' | 'team'> {
  return {
    id: 0,
    kind: '',
    level: 1,
    position: vec3(),
    yaw: 0,
    previousPosition: vec3(),
    previousYaw: 0,
    velocity: vec3(),
    shove: vec3(),
    grounded: true,
    state: 'idle',
    stateTicks: 0,
    reelTicks: 0,
    hitStopTicksLeft: 0,
    targetId: 0,
    animation: { clip: 'locomotion', phase: 0, previousPhase: 0, serial: 0 },
    action: { move: null, frame: 0, stage: 'none', struckIds: [], aim: vec3() },
    stats: createStats(),
    health: {
      hp: 0,
      life: 'alive',
      invulnerableTicksLeft: 0,
      lastHurtTick: LONG_AGO_TICK,
      ward: 'none',
      damageShare: 1,
    },
    elements: createElementalState(),
  };
}

/** Makes the present the start of the views' interpolation: each tick, and after being moved at once. */
export function markPose(actor: Actor): void {
  copyVec(actor.previousPosition, actor.position);
  actor.previousYaw = actor.yaw;
  actor.animation.previousPhase = actor.animation.phase;
}

export function play({ animation }: Actor, clip: string): void {
  if (clip === 'locomotion' && animation.clip === clip) return;
  animation.clip = clip;
  animation.phase = 0;
  animation.previousPhase = 0;
  animation.serial += 1;
}

/** Starts an actor's tick: invulnerable time, ailments and regeneration. */
export function tendBody(field: Battlefield, actor: Actor): void {
  const { health, stats } = actor;
  markPose(actor);
  if (health.life !== 'alive') return;
  if (health.invulnerableTicksLeft === 1)
    field.events.emit({ type: 'vulnerableAgain', tick: field.state.tick, target: actor.id });
  health.invulnerableTicksLeft = countDown(health.invulnerableTicksLeft);
  if (stats.applied.length > 0) expireModifiers(field, actor, field.state.tick);
  if (stats.values.hpRegeneration > 0) heal(actor, stats.values.hpRegeneration * TICK_SECONDS);
}

export function heal({ health, stats }: Actor, hp: number): void {
  if (health.life === 'alive') health.hp = Math.min(health.hp + hp, stats.values.maxHp);
}

/** The height of the ground under a monster, however high it is. For a character, that of its feet. */
export function footing(actor: Actor): number {
  return actor.type === 'monster' ? actor.groundHeight : actor.position.y;
}

/** Adds this tick's part of the knockback to a step. */
export function spendShove({ shove }: Actor, step: Vec3): void {
  if (shove.x === 0 && shove.z === 0) return;
  const share = Math.abs(shove.x) + Math.abs(shove.z) < SHOVE_DONE_METRES ? 1 : SHOVE_SHARE;
  step.x += shove.x * share;
  step.z += shove.z * share;
  setVec(shove, shove.x - shove.x * share, 0, shove.z - shove.z * share);
}

/** Ends the tick for those whose hit points ran out in it, so that two can kill each other. */
export function resolveDeaths({ state, events }: Battlefield, actors: readonly Actor[]): void {
  for (let i = 0; i < actors.length; i++) {
    if (actors[i].health.life !== 'dying') continue;
    actors[i].health.life = 'dead';
    events.emit({ type: 'died', tick: state.tick, target: actors[i].id });
  }
}
