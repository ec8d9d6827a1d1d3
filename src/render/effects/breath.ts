import type { Move, StrikeRules, ZoneRules } from '../../content/moves.ts';
import { lerp, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, vec3 } from '../../core/vector.ts';
import type { Actor, Monster, WorldState } from '../../sim/state.ts';
import { FEET, inkOf, moveTicks, pointBeside, pointOn } from './bodies.ts';
import { BOSS_METRES, BREATH, BREATH_CORE, BREATH_STREAM, INHALING } from './looks/bosses.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** A lane this long, with an element, is a beam from a fighter and a breath from a monster. */
const SHORTEST_METRES = 7;
const LINKS = 12;
const REACH_SECONDS = 0.1;
const DWINDLE_SECONDS = 0.2;
/** It dives from the mouth to the ground over this share of its length, and rolls on from there. */
const DIVE_SHARE = 0.25;
const ROLL_METRES = 0.9;
/** Where a mouth is, in shares of the body's height and in its radii ahead. */
const MOUTH = { drawn: { height: 0.92, radii: 0.7 }, spewing: { height: 0.48, radii: 1.6 } };

const mouth = vec3();
const last = vec3();

export function isBeam(strike: StrikeRules | undefined): strike is StrikeRules & { widthMetres: number } {
  return (
    strike?.widthMetres !== undefined && strike.blow.element !== undefined && strike.rangeMetres >= SHORTEST_METRES
  );
}

/** Whether a zone is breathed out: a lane that strikes once, with an element. */
export function isBreath(zone: ZoneRules | undefined): boolean {
  return zone?.shape === 'lane' && zone.pulseTicks === 0 && zone.blow?.element !== undefined;
}

/** Draws the monsters that are drawing breath, and those whose strike is one. */
export function paintBreathers(painter: Painter, { monsters }: WorldState, alpha: number): void {
  for (let i = 0; i < monsters.length; i++) {
    const { move, stage } = monsters[i].action;
    if (!move || stage === 'recovery' || !(isBeam(move.strike) || isBreath(move.zone))) continue;
    paintBreather(painter, monsters[i], move, alpha);
  }
}

function paintBreather(painter: Painter, monster: Monster, move: Move, alpha: number): void {
  const { strike, windUpTicks, activeTicks } = move;
  const ticks = moveTicks(monster, alpha);
  const cue = painter.cueAt(pointOn(mouth, monster, FEET, alpha), painter.seconds - ticks * TICK_SECONDS, monster.id);
  const element = (strike ?? move.zone)?.blow?.element;
  cue.ink = element && element !== 'own' ? element : inkOf(monster);
  cue.groundHeight = monster.groundHeight;
  cue.yaw = monster.yaw;
  if (ticks < windUpTicks) {
    pointBeside(cue.position, monster, MOUTH.drawn.height, MOUTH.drawn.radii, alpha);
    cue.scale = (monster.rules.heightMetres / BOSS_METRES) * smoothstep(0, windUpTicks, ticks);
    painter.hold(INHALING, cue);
  } else if (isBeam(strike)) {
    cue.startSeconds += windUpTicks * TICK_SECONDS;
    cue.endSeconds = cue.startSeconds + activeTicks * TICK_SECONDS;
    cue.scale = strike.widthMetres / 2;
    painter.ground.advance(cue, monster.rules.radiusMetres);
    paintBreath(painter, cue, strike.rangeMetres - monster.rules.radiusMetres, monster, alpha);
  }
}

/** Streams a cue's ink from a mouth down a lane. The cue is at the lane's start, and its scale is half its width. */
export function paintBreath(
  painter: Painter,
  cue: Cue,
  lengthMetres: number,
  owner: Actor | undefined,
  alpha: number,
): void {
  const reach = smoothstep(-REACH_SECONDS, REACH_SECONDS, painter.seconds - cue.startSeconds);
  const halfWidthMetres = cue.scale * smoothstep(0, DWINDLE_SECONDS, cue.endSeconds - painter.seconds);
  if (halfWidthMetres === 0) return;
  if (owner) pointBeside(mouth, owner, MOUTH.spewing.height, MOUTH.spewing.radii, alpha);
  else copyVec(mouth, cue.position);
  copyVec(last, mouth);
  cue.startSeconds -= DWINDLE_SECONDS;
  cue.endSeconds += DWINDLE_SECONDS;
  for (let link = 1; link <= LINKS * reach; link++) {
    const dive = smoothstep(0, DIVE_SHARE, link / LINKS);
    painter.ground.advance(cue, lengthMetres / LINKS);
    cue.position.y = lerp(mouth.y, cue.groundHeight + ROLL_METRES, dive);
    cue.scale = halfWidthMetres * lerp(0.3, 0.8, dive);
    cue.seed += 1;
    copyVec(cue.end, last);
    copyVec(last, cue.position);
    painter.hold(cue.ink === 'lightning' ? BREATH_CORE : BREATH_STREAM, cue);
    painter.hold(BREATH, cue);
  }
}
