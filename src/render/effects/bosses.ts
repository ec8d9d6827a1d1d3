import { radians, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, vec3 } from '../../core/vector.ts';
import { type BossFight, isUnderWay } from '../../sim/bosses/state.ts';
import { actorById, heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { FEET, inkOf, pointBeside, pointOn, secondsSince } from './bodies.ts';
import * as looks from './looks/bosses.ts';
import { createOutline } from './paint/marks.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** The share of a corpse's time at which the light bursts out of it. */
const FINALE_SHARE = 0.24;
const FINALE_SECONDS = 2.5;
const WEAK_POINT = { heightShare: 0.62, radii: 1.15 };
/** It leaves dust behind at this speed, and a wake of it at the faster. */
const METRES_PER_SECOND = { walk: 0.8, rush: 9 };
/** The edge of its arena shows as the played fighter comes this near to it. */
const EDGE_METRES = [9, 4] as const;
const EDGE_HALF_WIDTH_METRES = 0.3;

const point = vec3();
const edge = createOutline();

/** Draws what follows from the state of each boss's fight. */
export function paintBosses(painter: Painter, state: WorldState, alpha: number): void {
  const { fights } = state.bosses;
  for (let i = 0; i < fights.length; i++) {
    const fight = fights[i];
    const boss = actorById(state, fight.actorId);
    if (boss?.type !== 'monster' || fight.stage === 'dormant') continue;
    paintStage(painter, fight, boss, state.tick, alpha);
    if (isUnderWay(fight)) paintEdge(painter, fight, boss, state);
  }
}

function paintStage(
  painter: Painter,
  { stage, stageTicks }: BossFight,
  boss: Monster,
  tick: number,
  alpha: number,
): void {
  const cue = painter.cueAt(pointOn(point, boss, FEET, alpha), secondsSince(tick, stageTicks), boss.id);
  cue.groundHeight = boss.groundHeight;
  cue.scale = boss.rules.heightMetres / looks.BOSS_METRES;
  cue.ink = inkOf(boss);
  cue.yaw = boss.yaw;
  if (stage === 'entrance' || stage === 'roaring') painter.hold(looks.STIRRING, cue);
  else if (stage === 'rising' || stage === 'aloft') paintTempest(painter, cue, boss, stage === 'aloft');
  else if (stage === 'defeated') paintDeath(painter, cue, boss);
  else if (stage === 'fighting') paintFighting(painter, cue, boss, alpha);
}

/** The clouds gather as it rises, and are whole from then on. */
function paintTempest(painter: Painter, cue: Cue, { home }: Monster, gathered: boolean): void {
  if (gathered) cue.startSeconds = -1;
  cue.position.y = home.y;
  painter.hold(looks.TEMPEST, cue);
}

function paintDeath(painter: Painter, cue: Cue, { rules }: Monster): void {
  const finaleSeconds = cue.startSeconds + rules.corpseTicks * FINALE_SHARE * TICK_SECONDS;
  if (painter.seconds < finaleSeconds) painter.hold(looks.DYING, cue);
  cue.startSeconds = finaleSeconds;
  if (painter.seconds < cue.startSeconds + FINALE_SECONDS) painter.follow(looks.DEATH, cue);
}

function paintFighting(painter: Painter, cue: Cue, boss: Monster, alpha: number): void {
  const { action, position, previousPosition } = boss;
  const { weakArc } = boss.rules;
  const speed = flatDistance(position, previousPosition) / TICK_SECONDS;
  if (speed > METRES_PER_SECOND.walk && boss.grounded) {
    cue.velocity.x = (position.x - previousPosition.x) / TICK_SECONDS;
    cue.velocity.z = (position.z - previousPosition.z) / TICK_SECONDS;
    painter.hold(speed > METRES_PER_SECOND.rush ? looks.RUSHING : looks.TREADING, cue);
    cue.velocity.x = cue.velocity.z = 0;
  }
  if (weakArc && !action.move) {
    pointBeside(cue.position, boss, WEAK_POINT.heightShare, WEAK_POINT.radii, alpha, radians(weakArc.directionDegrees));
    painter.hold(looks.WEAK_POINT, cue);
  }
}

function paintEdge(painter: Painter, { rules }: BossFight, { home }: Monster, state: WorldState): void {
  const gapMetres = rules.arenaMetres - flatDistance(heroOf(state).position, home);
  edge.opacity = smoothstep(EDGE_METRES[0], EDGE_METRES[1], gapMetres);
  if (edge.opacity === 0) return;
  edge.figure = 'limit';
  edge.ink = 'gold';
  edge.reachMetres = rules.arenaMetres;
  edge.halfSpread = EDGE_HALF_WIDTH_METRES;
  edge.birthSeconds = painter.seconds;
  painter.holdOutline(edge, painter.cueAt(home, 0, 0));
}
