import { lerp, smoothstep } from '../../core/maths.ts';
import { copyVec, vec3 } from '../../core/vector.ts';
import type { Actor, Zone } from '../../sim/state.ts';
import { mouthOf } from './bodies.ts';
import { BREATH, BREATH_CORE, BREATH_STREAM } from './looks/bosses.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

const LINKS = 10;
const REACH_SECONDS = 0.1;
const DWINDLE_SECONDS = 0.2;
/** It dives from the mouth to the ground over this share of its length, and rolls on from there. */
const DIVE_SHARE = 0.3;
const ROLL_METRES = 0.9;

const mouth = vec3();
const last = vec3();

/** Streams a lane's element down it, from its owner's mouth. The cue is on the zone. */
export function paintBreath(
  painter: Painter,
  { rules, element }: Zone,
  cue: Cue,
  owner: Actor | undefined,
  alpha: number,
): void {
  const reach = smoothstep(-REACH_SECONDS, REACH_SECONDS, painter.seconds - cue.startSeconds);
  const strength = smoothstep(0, DWINDLE_SECONDS, cue.endSeconds - painter.seconds);
  if (owner) mouthOf(mouth, owner, alpha);
  else copyVec(mouth, cue.position);
  copyVec(last, mouth);
  cue.startSeconds -= REACH_SECONDS;
  for (let link = 1; link <= LINKS * reach; link++) {
    const dive = smoothstep(0, DIVE_SHARE, link / LINKS);
    painter.ground.advance(cue, rules.lengthMetres / LINKS);
    cue.position.y = lerp(mouth.y, cue.groundHeight + ROLL_METRES, dive);
    cue.scale = rules.radiusMetres * lerp(0.3, 0.8, dive) * strength;
    cue.seed += 1;
    copyVec(cue.end, last);
    copyVec(last, cue.position);
    painter.hold(element === 'lightning' ? BREATH_CORE : BREATH_STREAM, cue);
    painter.hold(BREATH, cue);
  }
}
