import { Color } from 'three';
import { radians, TAU } from '../../core/maths.ts';
import { vec3 } from '../../core/vector.ts';
import { chestOf } from '../../sim/combat/shapes.ts';
import type { Actor, WorldState } from '../../sim/state.ts';
import type { Sketch } from '../workbench/sketch.ts';

export const HIT_COLOUR = new Color('#ff1f4b');
export const HURT_COLOUR = new Color('#3dff8b');
const SHIELD_COLOUR = new Color('#ffffff');
const LIVE_OPACITY = 0.4;
const ARC_GAP_METRES = 0.12;

/** A strike's fan: outlined during the wind-up, and filled while it is live. */
export function drawStrike(sketch: Sketch, actor: Actor): void {
  const { move, stage } = actor.action;
  if (!move?.strike || stage === 'recovery') return;
  const fan = {
    centre: chestOf(actor, vec3()),
    radiusMetres: move.strike.rangeMetres,
    yaw: actor.yaw,
    widthRadians: radians(move.strike.arcDegrees),
  };
  sketch.pen(HIT_COLOUR).fan(fan, 'outline');
  if (stage === 'active') sketch.pen(HIT_COLOUR, LIVE_OPACITY).fan(fan, 'area');
}

export function drawThrown(sketch: Sketch, { projectiles, zones }: WorldState): void {
  for (const list of [projectiles, zones]) {
    for (const { position, rules } of list) {
      const fan = { centre: position, radiusMetres: rules.radiusMetres, yaw: 0, widthRadians: TAU };
      sketch.pen(HIT_COLOUR).fan(fan, 'rim');
      sketch.pen(HIT_COLOUR, LIVE_OPACITY / 2).fan(fan, 'area');
    }
  }
}

/** The side from which it can be hurt, which is none during invulnerable time, and a raised shield's arc. */
export function drawHurtArc(sketch: Sketch, actor: Actor): void {
  const { hurtArc, radiusMetres } = actor.rules;
  const centre = chestOf(actor, vec3());
  const arc = (gaps: number, yaw: number, degrees: number): void =>
    sketch.fan(
      { centre, radiusMetres: radiusMetres + gaps * ARC_GAP_METRES, yaw, widthRadians: radians(degrees) },
      'outline',
    );
  if (actor.health.invulnerableTicksLeft === 0) {
    sketch.pen(HURT_COLOUR);
    arc(1, actor.yaw + radians(hurtArc.directionDegrees), hurtArc.widthDegrees);
  }
  if (actor.type === 'character' && actor.state === 'guard') {
    sketch.pen(SHIELD_COLOUR);
    arc(3, actor.yaw, actor.rules.guard.arcDegrees);
  }
}
