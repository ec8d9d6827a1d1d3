import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, lerpVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Projectile } from '../../sim/state.ts';
import { MISSILES } from './looks/skills.ts';
import { createGrowth } from './paint/growths.ts';
import type { Painter } from './paint/painter.ts';

const NEEDLE = { lengthMetres: 0.75, radiusMetres: 0.07, trailSeconds: 0.14 };
/** A missile's look outlasts it by this, so that it is still whole when its ending takes over. */
const GRACE_SECONDS = 0.3;

const point = vec3();
const needle = createGrowth('spike', 'needle');

export function paintMissile(painter: Painter, projectile: Projectile, tick: number, alpha: number): void {
  const { rules, velocity, ticksLeft } = projectile;
  const { effect, radiusMetres } = MISSILES[rules.look];
  const startSeconds = (tick - 1 - (rules.lifeTicks - ticksLeft)) * TICK_SECONDS;
  lerpVec(point, projectile.previousPosition, projectile.position, alpha);
  const cue = painter.cueAt(point, startSeconds, projectile.id);
  cue.endSeconds = (tick + ticksLeft) * TICK_SECONDS + GRACE_SECONDS;
  cue.scale = rules.radiusMetres / radiusMetres;
  cue.yaw = Math.atan2(velocity.x, velocity.z);
  copyVec(cue.velocity, velocity);
  if (rules.look === 'needle') {
    // A beam is widest at its end, so it starts from behind.
    copyVec(cue.end, point);
    behind(cue.position, velocity, Math.min(painter.seconds - startSeconds, NEEDLE.trailSeconds));
    paintNeedle(painter, velocity, NEEDLE.lengthMetres / rules.metresPerSecond);
  }
  painter.hold(effect, cue);
}

function paintNeedle(painter: Painter, velocity: Vec3, lengthSeconds: number): void {
  behind(needle.foot, velocity, lengthSeconds / 2);
  setVec(needle.axis, velocity.x * lengthSeconds, velocity.y * lengthSeconds, velocity.z * lengthSeconds);
  needle.radiusMetres = NEEDLE.radiusMetres;
  needle.glow = 1;
  painter.holdGrowth(needle);
}

function behind(out: Vec3, velocity: Vec3, seconds: number): void {
  setVec(out, point.x - velocity.x * seconds, point.y - velocity.y * seconds, point.z - velocity.z * seconds);
}
