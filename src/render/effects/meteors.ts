import { smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, setVec } from '../../core/vector.ts';
import type { Zone } from '../../sim/state.ts';
import { MISSILES } from './looks/missiles.ts';
import { METEOR } from './looks/zone-strikes.ts';
import { paintStone, paintTail } from './missiles.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** It is seen for no longer than this. It comes from the side, so that it crosses a low view of the sky. */
const FALL = { seconds: 0.8, downMetresPerSecond: 12, sideMetresPerSecond: 14, turn: -2.5 };
const BODY_SHARE = 0.2;
const TAIL_SECONDS = 0.35;

/** Draws what falls on a zone as its delay runs out. The cue is on the zone, and starts as it strikes. */
export function paintMeteor(painter: Painter, { id, rules, element, yaw, delayTicks }: Zone, cue: Cue): void {
  const secondsLeft = cue.startSeconds - painter.seconds;
  const fallSeconds = Math.min(FALL.seconds, delayTicks * TICK_SECONDS);
  if (secondsLeft > fallSeconds) return;
  const side = element ? FALL.sideMetresPerSecond : 0;
  setVec(cue.velocity, Math.sin(yaw + FALL.turn) * side, -FALL.downMetresPerSecond, Math.cos(yaw + FALL.turn) * side);
  addScaled(cue.position, cue.velocity, -secondsLeft);
  cue.endSeconds = cue.startSeconds + TAIL_SECONDS;
  cue.startSeconds -= fallSeconds;
  cue.scale = rules.radiusMetres * BODY_SHARE * smoothstep(0, 0.1, fallSeconds - secondsLeft);
  if (cue.scale === 0) return;
  paintStone(painter, cue, element ?? 'stone', cue.scale, id);
  painter.hold(element ? METEOR : MISSILES.boulder.effect, cue);
  if (element) paintTail(painter, cue, cue.scale, TAIL_SECONDS);
}
