import {
  type Move,
  type ProjectileRules,
  type Release,
  releaseFrame,
  type StrikeRules,
  type ZoneRules,
} from '../../content/moves.ts';
import { clamp, lerpAngle, radians } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { fannedYaw } from '../../sim/combat/shapes.ts';
import { heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { moveTicks, pointOn } from './bodies.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';
import { SHOWN_METRES } from './stager.ts';
import type { Warnings } from './warnings.ts';

const FADE_IN_TICKS = 5;
const FADE_OUT_TICKS = 8;
/** A later release of a move is marked for this long. */
const LEAD_TICKS = 45;
/** What will have a warning of its own, once it is let go, is only outlined meanwhile. */
const OUTLINE_OPACITY = 0.55;
const LANE_METRES = { narrowest: 0.16, shortest: 12, pastHero: 2, homing: 4 };
/** Where a ring will start, its band is shown this far from its maker's side. */
const RING_START_METRES = 1.8;

const feet = vec3();

/** Marks the ground that monsters' moves will cover, from the moves' data. A mark fills until its blow lands. */
export class Telegraphs {
  /** The move being marked. */
  private ticks = 0;
  private share = 0;
  private opacity = 0;
  private yaw = 0;
  private heroMetres = 0;

  constructor(
    private readonly painter: Painter,
    private readonly warnings: Warnings,
  ) {}

  paint(state: WorldState, alpha: number): void {
    const { monsters } = state;
    const focus = heroOf(state).position;
    for (let i = 0; i < monsters.length; i++) {
      const { move, stage } = monsters[i].action;
      if (!move || (stage !== 'windUp' && stage !== 'active')) continue;
      this.heroMetres = flatDistance(monsters[i].position, focus);
      if (this.heroMetres < SHOWN_METRES) this.paintMove(monsters[i], move, alpha);
    }
  }

  private paintMove(monster: Monster, move: Move, alpha: number): void {
    this.ticks = moveTicks(monster, alpha);
    this.yaw = lerpAngle(monster.previousYaw, monster.yaw, alpha);
    if (move.leap) copyVec(feet, monster.action.aim);
    else pointOn(feet, monster, 0, alpha).y = monster.groundHeight;
    this.paintRelease(monster, move, move, 0, releaseFrame(move));
    for (let i = 0; i < move.releases.length; i++) {
      const due = move.windUpTicks + move.releases[i].atTicks;
      this.paintRelease(monster, move, move.releases[i], Math.max(due - LEAD_TICKS, 0), due);
    }
  }

  private paintRelease(monster: Monster, move: Move, release: Release, from: number, due: number): void {
    const { ticks } = this;
    if (ticks < from) return;
    const liveTicks = release === move && !move.leap ? move.activeTicks : FADE_OUT_TICKS;
    this.share = (ticks - from) / (due - from);
    this.opacity = Math.min(
      (ticks - from + 1) / FADE_IN_TICKS,
      1,
      (due + liveTicks - ticks) / Math.min(liveTicks, FADE_OUT_TICKS),
    );
    if (this.opacity <= 0) return;
    if (release.strike) this.paintStrike(move, release.strike);
    if (monster.action.frame >= due) return;
    if (release.projectile) this.paintProjectile(monster, release.projectile);
    if (release.zone?.blow) this.paintZones(monster, move, release.zone);
  }

  private paintStrike(move: Move, { rangeMetres, widthMetres, arcDegrees, directionDegrees }: StrikeRules): void {
    const cue = this.begin(feet, false);
    // It reaches that much farther, so that its far edge stays put as the monster comes on.
    const reachMetres = rangeMetres + lungeLeftMetres(move, this.ticks);
    const halfArc = radians(arcDegrees) / 2;
    cue.yaw += radians(directionDegrees);
    if (widthMetres) this.warnings.mark(cue, 'lane', reachMetres, widthMetres / 2);
    else if (move.dashes)
      this.warnings.mark(cue, 'lane', reachMetres, rangeMetres * Math.sin(Math.min(halfArc, Math.PI / 2)));
    else if (move.leap && arcDegrees === 360) this.warnings.mark(cue, 'spot', rangeMetres);
    else this.warnings.mark(cue, 'fan', reachMetres, halfArc);
  }

  private paintProjectile(monster: Monster, rules: ProjectileRules): void {
    const { count, spreadDegrees, metresPerSecond, lifeTicks, radiusMetres, lob } = rules;
    const cue = this.begin(lob ? monster.action.aim : feet, lob !== undefined);
    if (lob) {
      this.warnings.mark(cue, 'spot', Math.max(rules.burstMetres, radiusMetres));
      return;
    }
    const straightMetres = Math.max(this.heroMetres + LANE_METRES.pastHero, LANE_METRES.shortest);
    const mostMetres = rules.homingDegreesPerSecond > 0 ? LANE_METRES.homing : straightMetres;
    const reachMetres = Math.min(metresPerSecond * lifeTicks * TICK_SECONDS, mostMetres);
    for (let rank = 0; rank < count; rank++) {
      cue.yaw = this.yaw + fannedYaw(spreadDegrees, count, rank);
      this.warnings.mark(cue, 'lane', reachMetres, Math.max(radiusMetres, LANE_METRES.narrowest));
    }
  }

  /** Where scattered ones will fall is not yet known. */
  private paintZones(monster: Monster, move: Move, rules: ZoneRules): void {
    const atTarget = rules.at === 'target';
    const count = rules.scatterMetres > 0 ? 1 : rules.count;
    for (let rank = 0; rank < count; rank++) {
      const cue = this.begin(atTarget ? monster.action.aim : feet, rules.delayTicks + rank * rules.staggerTicks > 0);
      const aheadMetres = rules.aheadMetres + rank * rules.stepMetres;
      cue.yaw += fannedYaw(rules.spreadDegrees, rules.count, rank);
      this.painter.ground.advance(cue, aheadMetres);
      if (rules.shape === 'ring') {
        const reachMetres = Math.min(monster.rules.radiusMetres + RING_START_METRES, rules.radiusMetres);
        this.warnings.mark(
          cue,
          'hurdle',
          (reachMetres * (1 + this.share)) / 2 + rules.widthMetres / 2,
          rules.widthMetres / 2,
        );
      } else markZone(this.warnings, cue, rules, atTarget || move.leap !== undefined);
    }
  }

  private begin(centre: Vec3, outlined: boolean): Cue {
    this.warnings.begin(outlined ? 0 : this.share, this.opacity * (outlined ? OUTLINE_OPACITY : 1));
    const cue = this.painter.cueAt(centre, 0, 0);
    cue.yaw = this.yaw;
    return cue;
  }
}

/** Marks the ground that a zone will cover. One that `falls` from above has pointers. */
export function markZone(warnings: Warnings, cue: Cue, rules: ZoneRules, falls: boolean): void {
  if (rules.shape === 'lane') warnings.mark(cue, 'lane', rules.lengthMetres, rules.radiusMetres);
  else warnings.mark(cue, falls ? 'spot' : 'fan', rules.radiusMetres);
}

function lungeLeftMetres({ lungeMetres, windUpTicks, activeTicks, dashes }: Move, ticks: number): number {
  const lungeTicks = activeTicks + (dashes ? 0 : windUpTicks / 2);
  return lungeMetres * clamp((windUpTicks + activeTicks - ticks) / lungeTicks, 0, 1);
}
