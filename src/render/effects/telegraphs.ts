import type { Move, ProjectileRules } from '../../content/moves.ts';
import { clamp, lerpAngle, radians } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, vec3 } from '../../core/vector.ts';
import { heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { pointOn } from './bodies.ts';
import { createOutline, type Outline } from './paint/marks.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';
import { SHOWN_METRES } from './stager.ts';

const FADE_IN_TICKS = 5;
const NARROWEST_LANE_METRES = 0.12;
const LONGEST_LANE_METRES = 12;
/** A mark's life must not quite be over, or it would not be drawn. */
const FULL = 0.999;

const feet = vec3();
const outline = createOutline();

/** Marks the ground that a monster's blow will cover. The mark fills during the wind-up and fades as the blow lands. */
export function paintTelegraphs(painter: Painter, state: WorldState, alpha: number): void {
  const { monsters } = state;
  const focus = heroOf(state).position;
  for (let i = 0; i < monsters.length; i++) {
    const monster = monsters[i];
    if (monster.action.move && flatDistance(monster.position, focus) < SHOWN_METRES)
      paintTelegraph(painter, monster, alpha);
  }
}

function paintTelegraph(painter: Painter, monster: Monster, alpha: number): void {
  const { move, stage, frame } = monster.action;
  if (!move || (stage !== 'windUp' && stage !== 'active')) return;
  const ticks = Math.max(frame - 1 + (monster.hitStopTicksLeft > 0 ? 1 : alpha), 0);
  outline.birthSeconds = painter.seconds - Math.min(ticks / move.windUpTicks, FULL);
  outline.opacity = Math.min((ticks + 1) / FADE_IN_TICKS, 1, 1 - (ticks - move.windUpTicks) / move.activeTicks);
  const cue = painter.cueAt(pointOn(feet, monster, 0, alpha), 0, monster.id);
  cue.groundHeight = monster.groundHeight;
  cue.yaw = lerpAngle(monster.previousYaw, monster.yaw, alpha);
  if (move.strike) {
    const reachMetres = move.strike.rangeMetres + lungeLeftMetres(move, ticks);
    paintFigure(painter, cue, 'fan', reachMetres, radians(move.strike.arcDegrees) / 2);
  }
  if (move.projectile) paintLanes(painter, cue, move.projectile);
  if (move.zone) {
    cue.position.x += Math.sin(cue.yaw) * move.zone.aheadMetres;
    cue.position.z += Math.cos(cue.yaw) * move.zone.aheadMetres;
    paintFigure(painter, cue, 'fan', move.zone.radiusMetres, Math.PI);
  }
}

/** The fan reaches that much farther, so that its far edge stays put as the monster comes on. */
function lungeLeftMetres({ lungeMetres, windUpTicks, activeTicks, dashes }: Move, ticks: number): number {
  const lungeTicks = activeTicks + (dashes ? 0 : windUpTicks / 2);
  return lungeMetres * clamp((windUpTicks + activeTicks - ticks) / lungeTicks, 0, 1);
}

function paintLanes(painter: Painter, cue: Cue, rules: ProjectileRules): void {
  const { count, spreadDegrees, metresPerSecond, lifeTicks, radiusMetres } = rules;
  const reachMetres = Math.min(metresPerSecond * lifeTicks * TICK_SECONDS, LONGEST_LANE_METRES);
  const { yaw } = cue;
  for (let i = 0; i < count; i++) {
    cue.yaw = yaw + (count > 1 ? radians(spreadDegrees) * (i / (count - 1) - 0.5) : 0);
    paintFigure(painter, cue, 'lane', reachMetres, Math.max(radiusMetres, NARROWEST_LANE_METRES));
  }
  cue.yaw = yaw;
}

function paintFigure(
  painter: Painter,
  cue: Cue,
  figure: Outline['figure'],
  reachMetres: number,
  halfSpread: number,
): void {
  outline.figure = figure;
  outline.reachMetres = reachMetres;
  outline.halfSpread = halfSpread;
  painter.holdOutline(outline, cue);
}
