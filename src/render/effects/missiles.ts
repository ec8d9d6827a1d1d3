import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, copyVec, lerpVec, normalise, setVec, vec3 } from '../../core/vector.ts';
import type { Projectile } from '../../sim/state.ts';
import { secondsSince } from './bodies.ts';
import { MENACE, MISSILES, type MissileLook, TAIL } from './looks/missiles.ts';
import { createGrowth } from './paint/growths.ts';
import type { Ink } from './paint/inks.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';
import type { Warnings } from './warnings.ts';

/** A missile's look outlasts it by this, so that it is still whole when its ending takes over. */
const GRACE_SECONDS = 0.3;
const TUMBLE_RADIANS_PER_SECOND = 5;

const point = vec3();
const heading = vec3();
const body = createGrowth('spike', 'needle');

/** Draws a projectile. A foe's is edged or trailed with red, and a lob of theirs marks where it will land. */
export function paintMissile(
  painter: Painter,
  warnings: Warnings,
  projectile: Projectile,
  tick: number,
  alpha: number,
  sizeShare: number,
): void {
  const { rules, velocity, ticksLeft, id } = projectile;
  const look = MISSILES[rules.look];
  const isFoe = projectile.team !== 'party';
  if (isFoe && rules.lob) {
    warnings.begin(1 - (ticksLeft + 1 - alpha) / rules.lifeTicks, 1);
    warnings.mark(painter.cueAt(projectile.landing, 0, id), 'spot', Math.max(rules.burstMetres, rules.radiusMetres));
  }
  lerpVec(point, projectile.previousPosition, projectile.position, alpha);
  const cue = painter.cueAt(point, secondsSince(tick, rules.lifeTicks - ticksLeft), id);
  cue.endSeconds = (tick + ticksLeft) * TICK_SECONDS + GRACE_SECONDS;
  cue.yaw = Math.atan2(velocity.x, velocity.z);
  cue.ink = projectile.element ?? look.ink;
  copyVec(cue.velocity, velocity);
  cue.scale = rules.radiusMetres;
  if (isFoe && !look.solid && !rules.hugsGround) painter.hold(MENACE, cue);
  if (look.solid) paintSolid(painter, cue, look.solid, rules.radiusMetres);
  cue.scale = (rules.radiusMetres * sizeShare) / look.radiusMetres;
  painter.hold(look.effect, cue);
  if (!look.tail) return;
  if (isFoe) cue.ink = 'danger';
  paintTail(painter, cue, look.tail.halfWidthMetres * Math.sqrt(cue.scale), look.tail.seconds);
}

/** Draws a streak behind a cue that moves, and leaves the cue at the far end of it. */
export function paintTail(painter: Painter, cue: Cue, halfWidthMetres: number, seconds: number): void {
  // A beam is widest at its end, so it starts from behind.
  copyVec(cue.end, cue.position);
  addScaled(cue.position, cue.velocity, -Math.min(painter.seconds - cue.startSeconds, seconds));
  cue.scale = halfWidthMetres;
  painter.hold(TAIL, cue);
}

/** A tumbling stone, centred on a cue. */
export function paintStone(painter: Painter, cue: Cue, ink: Ink, radiusMetres: number, id: number): void {
  const turn = painter.seconds * TUMBLE_RADIANS_PER_SECOND + id;
  // Well clear of the x axis, where a solid's seam would swing round.
  setVec(heading, 0.5, Math.cos(turn), Math.sin(turn));
  body.form = 'rock';
  body.ink = ink;
  body.radiusMetres = radiusMetres;
  body.glow = 0.2;
  paintBody(painter, cue, radiusMetres * 2);
}

function paintSolid(painter: Painter, cue: Cue, solid: NonNullable<MissileLook['solid']>, radiusMetres: number): void {
  if (solid.form === 'rock') {
    paintStone(painter, cue, solid.ink, radiusMetres * solid.girth, cue.seed);
    return;
  }
  copyVec(heading, cue.velocity);
  body.form = solid.form;
  body.ink = solid.ink;
  body.radiusMetres = radiusMetres * solid.girth;
  body.glow = 1;
  paintBody(painter, cue, radiusMetres * solid.length);
}

function paintBody(painter: Painter, cue: Cue, lengthMetres: number): void {
  addScaled(setVec(body.axis, 0, 0, 0), normalise(heading), lengthMetres);
  addScaled(copyVec(body.foot, cue.position), body.axis, -0.5);
  painter.holdGrowth(body);
}
