import type { Color } from 'three';
import type { Arc } from '../../../content/body.ts';
import { radians, TAU } from '../../../core/maths.ts';
import { type Vec3, vec3 } from '../../../core/vector.ts';
import { isShielded } from '../../../sim/combat/damageable.ts';
import { chestOf } from '../../../sim/combat/shapes.ts';
import type { Actor, WorldState, Zone } from '../../../sim/state.ts';
import type { Fan, Sketch } from '../../workbench/sketch.ts';
import { COLOURS } from '../colours.ts';
import { drawRing } from './agents.ts';
import { LIFT_METRES } from './ground.ts';

const LIVE_OPACITY = 0.4;
const OUTLINE_PIXELS = 2;
const ARC_GAP_METRES = 0.14;

/** A strike's fan or lane: outlined during the wind-up, and filled while it is live. */
export function drawStrike(sketch: Sketch, actor: Actor): void {
  const { move, stage } = actor.action;
  if (!move?.strike || stage === 'recovery') return;
  const { rangeMetres, arcDegrees, widthMetres, directionDegrees } = move.strike;
  const centre = chestOf(actor, vec3());
  const yaw = actor.yaw + radians(directionDegrees);
  if (widthMetres) drawLane(sketch, centre, yaw, rangeMetres, widthMetres / 2, stage === 'active');
  else
    drawFan(sketch, { centre, radiusMetres: rangeMetres, yaw, widthRadians: radians(arcDegrees) }, stage === 'active');
}

export function drawThrown(sketch: Sketch, { projectiles, zones }: WorldState): void {
  for (const { position, rules } of projectiles)
    drawFan(sketch, { centre: position, radiusMetres: rules.radiusMetres, yaw: 0, widthRadians: TAU }, true);
  for (const zone of zones) drawZone(sketch, zone);
}

function drawZone(sketch: Sketch, { position, rules, radiusMetres, yaw, ageTicks }: Zone): void {
  const centre = { ...position, y: position.y + LIFT_METRES };
  if (rules.shape === 'lane') drawLane(sketch, centre, yaw, rules.lengthMetres, radiusMetres, ageTicks >= 0);
  else if (rules.shape === 'circle') drawFan(sketch, { centre, radiusMetres, yaw, widthRadians: TAU }, ageTicks >= 0);
  else {
    sketch.pen(COLOURS.hit, 1, OUTLINE_PIXELS);
    for (const side of [-0.5, 0.5]) drawRing(sketch, centre, radiusMetres + side * rules.widthMetres, 'rim');
  }
}

function drawFan(sketch: Sketch, fan: Fan, isLive: boolean): void {
  sketch.pen(COLOURS.hit, 1, OUTLINE_PIXELS).fan(fan, 'outline');
  if (isLive) sketch.pen(COLOURS.hit, LIVE_OPACITY).fan(fan, 'area');
}

/** Its ends are round, as the test for a touch has them. */
function drawLane(
  sketch: Sketch,
  from: Vec3,
  yaw: number,
  lengthMetres: number,
  radiusMetres: number,
  isLive: boolean,
): void {
  const [sine, cosine] = [Math.sin(yaw), Math.cos(yaw)];
  const at = (along: number, aside: number): Vec3 =>
    vec3(from.x + sine * along + cosine * aside, from.y, from.z + cosine * along - sine * aside);
  const [a, b, c, d] = [-radiusMetres, radiusMetres].flatMap((aside) => [at(0, aside), at(lengthMetres, aside)]);
  const ends = [0, 1].map((end) => ({
    centre: at(end * lengthMetres, 0),
    radiusMetres,
    yaw: yaw + (1 - end) * Math.PI,
    widthRadians: Math.PI,
  }));
  sketch.pen(COLOURS.hit, 1, OUTLINE_PIXELS).line(a, b);
  sketch.line(c, d);
  for (const end of ends) sketch.fan(end, 'rim');
  if (!isLive) return;
  sketch.pen(COLOURS.hit, LIVE_OPACITY).triangle(a, b, c);
  sketch.triangle(b, c, d);
  for (const end of ends) sketch.fan(end, 'area');
}

/** The side from which it can be hurt, which is none during invulnerable time; a weak side; and a raised shield. */
export function drawHurtArcs(sketch: Sketch, actor: Actor): void {
  const centre = chestOf(actor, vec3());
  const draw = (colour: Color, gaps: number, { directionDegrees, widthDegrees }: Arc): void => {
    const radiusMetres = actor.rules.radiusMetres + gaps * ARC_GAP_METRES;
    const fan = {
      centre,
      radiusMetres,
      yaw: actor.yaw + radians(directionDegrees),
      widthRadians: radians(widthDegrees),
    };
    sketch.pen(colour, 1, OUTLINE_PIXELS + 1).fan(fan, 'rim');
  };
  if (actor.health.invulnerableTicksLeft === 0) draw(COLOURS.hurt, 1, actor.rules.hurtArc);
  if (actor.type === 'monster' && actor.rules.weakArc) draw(COLOURS.weak, 2, actor.rules.weakArc);
  const shield =
    actor.type === 'monster'
      ? isShielded(actor) && actor.rules.traits.shield
      : actor.state === 'guard' && actor.rules.guard;
  if (shield) draw(COLOURS.shield, 3, { directionDegrees: 0, widthDegrees: shield.arcDegrees });
}
