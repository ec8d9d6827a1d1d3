import { ACTIVE_PHASE, type Move } from '../../content/moves.ts';
import { angleBetween, clamp, lerp } from '../../core/maths.ts';
import { yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { type Action, type Actor, actorById } from '../state.ts';
import { play } from './body.ts';
import { throwProjectiles } from './projectiles.ts';
import { gapTo } from './shapes.ts';
import { sweepStrike } from './strike.ts';
import { layZone } from './zones.ts';

/** A lunge stops with this much air between the two bodies. */
const LUNGE_GAP_METRES = 0.55;
const AHEAD_RADIANS = 1;

export function startMove({ state, events }: Battlefield, actor: Actor, move: Move): void {
  endMove(actor);
  actor.action.move = move;
  actor.action.stage = 'windUp';
  play(actor, move.clip);
  events.emit({ type: 'moveStarted', tick: state.tick, actor: actor.id, move });
}

/** However a move ends, nothing of it stays live. */
export function endMove({ action }: Actor): void {
  action.move = null;
  action.stage = 'none';
  action.frame = 0;
  action.struckIds.length = 0;
}

/** How many frames of recovery have passed; below 0 before it starts. */
export function recoveredFrames({ move, frame }: Action): number {
  return move ? frame - move.windUpTicks - move.activeTicks : 0;
}

/** Plays some frames of the move under way, and returns whether it has finished. No speed can skip the active frames. */
export function advanceMove(field: Battlefield, actor: Actor, frames: number): boolean {
  const { action } = actor;
  const { move } = action;
  if (!move) return true;
  action.frame += frames;
  const releases = action.stage === 'windUp' && action.frame >= move.windUpTicks;
  if (releases) release(field, actor, move);
  else if (recoveredFrames(action) >= 0) action.stage = 'recovery';
  actor.animation.phase = phaseOf(move, action.frame);
  if (action.stage === 'active' && move.strike) sweepStrike(field, actor, move.strike, releases);
  return action.stage === 'recovery' && recoveredFrames(action) >= move.recoveryTicks;
}

function release(field: Battlefield, actor: Actor, move: Move): void {
  actor.action.stage = 'active';
  field.events.emit({ type: 'moveActive', tick: field.state.tick, actor: actor.id, move });
  if (move.projectile) throwProjectiles(field, actor, move.projectile);
  if (move.zone) layZone(field, actor, move.zone);
}

function phaseOf({ windUpTicks, activeTicks, recoveryTicks }: Move, frame: number): number {
  const { from, to } = ACTIVE_PHASE;
  if (frame < windUpTicks) return (from * frame) / windUpTicks;
  if (frame < windUpTicks + activeTicks) return lerp(from, to, (frame - windUpTicks) / activeTicks);
  return Math.min(lerp(to, 1, (frame - windUpTicks - activeTicks) / recoveryTicks), 1);
}

/** How far the move carries its maker forward over the next frames. With a target, it may stretch by `reachScale`. */
export function lungeMetres({ state }: Battlefield, actor: Actor, frames: number, reachScale: number): number {
  const { move, frame } = actor.action;
  if (!move) return 0;
  const start = move.dashes ? move.windUpTicks : move.windUpTicks / 2;
  const end = move.windUpTicks + move.activeTicks;
  const metres = (move.lungeMetres * (clamp(frame + frames, start, end) - clamp(frame, start, end))) / (end - start);
  const target = move.dashes || metres === 0 ? undefined : actorById(state, actor.targetId);
  if (!target || angleBetween(yawTowards(actor.position, target.position), actor.yaw) > AHEAD_RADIANS) return metres;
  return clamp(gapTo(actor, target) - actor.rules.radiusMetres - LUNGE_GAP_METRES, 0, metres * reachScale);
}
