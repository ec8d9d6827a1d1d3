import { ACTIVE_PHASE, type Move, type Release, releaseElement, releaseFrame } from '../../content/moves.ts';
import { angleBetween, clamp, lerp } from '../../core/maths.ts';
import { shorten } from '../../core/pool.ts';
import { yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { type Action, type Actor, actorById } from '../state.ts';
import { takeAim } from './aim.ts';
import { play } from './body.ts';
import { grantBoon } from './boons.ts';
import { dismissProjectiles, throwProjectiles } from './projectiles.ts';
import { gapTo } from './shapes.ts';
import { strikeOnce, sweepStrike } from './strike.ts';
import { dismissZones, layZone } from './zones.ts';

/** A monster follows its target for this share of a wind-up and then commits, so that stepping aside works. */
export const TRACKING_SHARE = 0.65;
/** A lunge stops with this much air between the two bodies. */
const LUNGE_GAP_METRES = 0.55;
const AHEAD_RADIANS = 1;

export function startMove(field: Battlefield, actor: Actor, move: Move): void {
  endMove(actor);
  actor.action.move = move;
  actor.action.stage = 'windUp';
  takeAim(field, actor, move);
  play(actor, move.clip);
  field.events.emit({ type: 'moveStarted', tick: field.state.tick, actor: actor.id, move });
}

/** However a move ends, nothing of it stays live. */
export function endMove({ action }: Actor): void {
  action.move = null;
  action.stage = 'none';
  action.frame = 0;
  shorten(action.struckIds);
}

/** Takes away all that an actor has thrown or laid, harmlessly. */
export function dismissAttacks(field: Battlefield, ownerId: number): void {
  dismissProjectiles(field, ownerId);
  dismissZones(field, ownerId);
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
  if (isAiming(actor, move)) takeAim(field, actor, move);
  const from = action.frame;
  action.frame += frames;
  actor.animation.phase = phaseOf(move, action.frame);
  if (action.stage === 'active') playActive(field, actor, move, from);
  else if (action.stage === 'windUp' && action.frame >= move.windUpTicks) {
    action.stage = 'active';
    field.events.emit({ type: 'moveActive', tick: field.state.tick, actor: actor.id, move });
    playActive(field, actor, move, -1);
  }
  return action.stage === 'recovery' && recoveredFrames(action) >= move.recoveryTicks;
}

/** Later releases are aimed afresh: what they lob or lay carries its own warning. */
function isAiming({ type, action }: Actor, move: Move): boolean {
  if (action.stage === 'windUp') return type === 'character' || action.frame < move.windUpTicks * TRACKING_SHARE;
  return action.stage === 'active' && move.releases.length > 0 && !move.leap;
}

/** Lets out whatever falls due after the frame `from`. A parry can end the move part of the way through. */
function playActive(field: Battlefield, actor: Actor, move: Move, from: number): void {
  const { action } = actor;
  const { frame } = action;
  const due = releaseFrame(move);
  const isDue = from < due && frame >= due;
  const isOver = !isDue && recoveredFrames(action) >= 0;
  if (isDue && action.move === move) release(field, actor, move);
  if (move.strike && frame >= due && !isOver && action.move === move) sweepStrike(field, actor, move.strike, isDue);
  for (let i = 0; i < move.releases.length && action.move === move; i++) {
    const later = move.releases[i];
    const at = move.windUpTicks + later.atTicks;
    if (from >= at || frame < at) continue;
    release(field, actor, later);
    if (later.strike) strikeOnce(field, actor, later.strike);
  }
  if (isOver && action.move === move) action.stage = 'recovery';
}

function release(field: Battlefield, actor: Actor, released: Release): void {
  const element = releaseElement(released, actor);
  field.events.emit({ type: 'released', tick: field.state.tick, actor: actor.id, release: released, element });
  if (released.projectile) throwProjectiles(field, actor, released.projectile);
  if (released.zone) layZone(field, actor, released.zone);
  if (released.boon) grantBoon(field, actor, released.boon);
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
