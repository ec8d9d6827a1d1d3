import { clamp, lerp, radians, smoothstep } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { type BossFight, type BossStage, currentFight } from '../../sim/bosses/state.ts';
import { type Actor, actorById, type Character, type WorldState } from '../../sim/state.ts';

export const GIANT_FOV_DEGREES = 52;
/** From the middle of the screen, in half-heights: the boss bar is above the first, and the hero's own below the second. */
const ROOM = { above: 0.64, below: 0.66 };
const DISTANCE_METRES = { least: 8, leastOnceBeaten: 6, most: 21 };
/** Times its height: raised arms and wings, and more when it rears. */
const HEADROOM: Partial<Record<BossStage, number>> = {
  entrance: 1.4,
  roaring: 1.45,
  rising: 1.5,
  aloft: 1.4,
  falling: 1.6,
};
const USUAL_HEADROOM = 1.14;
const HERO_HEADROOM_METRES = 1;
/** The view lags, so it leaves room below a falling hero for this much of her fall. */
const FALL_AHEAD_SECONDS = 0.25;
/** The view looks down on marks on the ground, up at a flier, and down again from above it. */
const PITCH = { level: radians(11), under: radians(-3), over: radians(26), byMetres: 5 };
/** The view stays on a beaten boss: low while it rears, and then closing in as it comes down. */
const DEFEAT = { rearingTicks: toTicks(1.6), ticks: toTicks(3.5), headroom: [1.35, 0.45], pitch: radians(2) };

export interface GiantFit {
  distanceMetres: number;
  focusMetres: number;
}

/** The boss that the view must hold, if a fight with one is on. */
export function framedBoss(state: WorldState): Actor | undefined {
  const fight = currentFight(state);
  if (!fight || (fight.stage === 'defeated' && fight.stageTicks > DEFEAT.ticks)) return undefined;
  return actorById(state, fight.actorId);
}

export function pitchForGiant(hero: Character, boss: Actor): number {
  if (boss.state === 'dead') return DEFEAT.pitch;
  const above = boss.position.y - hero.position.y;
  return lerp(PITCH.level, above > 0 ? PITCH.under : PITCH.over, smoothstep(0, PITCH.byMetres, Math.abs(above)));
}

function headroomIn(fight: BossFight | undefined): number {
  if (fight?.stage !== 'defeated') return (fight && HEADROOM[fight.stage]) ?? USUAL_HEADROOM;
  const fallen = smoothstep(DEFEAT.rearingTicks, DEFEAT.ticks, fight.stageTicks);
  return lerp(DEFEAT.headroom[0], DEFEAT.headroom[1], fallen);
}

/** The least distance, and the height to look at, that show both from head to foot. If none does, the hero is shown. */
export function fitGiant(
  out: GiantFit,
  state: WorldState,
  hero: Character,
  boss: Actor,
  view: { yaw: number; pitch: number },
): void {
  const halfHeight = Math.tan(radians(GIANT_FOV_DEGREES) / 2);
  const above = halfHeight * ROOM.above;
  const below = halfHeight * ROOM.below;
  const pitch = clamp(view.pitch, PITCH.under, PITCH.over);
  const sine = Math.sin(pitch);
  const cosine = Math.cos(pitch);
  const ahead =
    (boss.position.x - hero.position.x) * Math.sin(view.yaw) + (boss.position.z - hero.position.z) * Math.cos(view.yaw);
  const headroom = headroomIn(currentFight(state));
  const foot = boss.position.y - hero.position.y;

  // The screen's upper and lower edges are planes. Each is slid until it touches, and measured where it passes over the hero.
  const upperSlope = (above * cosine - sine) / (cosine + above * sine);
  const lowerSlope = (below * cosine + sine) / (cosine - below * sine);
  const heroTop = hero.rules.heightMetres + HERO_HEADROOM_METRES;
  const heroFoot = hero.grounded ? 0 : Math.min(hero.velocity.y, 0) * FALL_AHEAD_SECONDS;
  const top = Math.max(foot + boss.rules.heightMetres * headroom - upperSlope * ahead, heroTop);
  const bottom = Math.min(foot + lowerSlope * Math.max(ahead, 0), heroFoot);
  const risePerMetre = above / (cosine + above * sine);
  const dropPerMetre = below / (cosine - below * sine);

  const least = boss.state === 'dead' ? DISTANCE_METRES.leastOnceBeaten : DISTANCE_METRES.least;
  const metres = clamp((top - bottom) / (risePerMetre + dropPerMetre), least, DISTANCE_METRES.most);
  const midway = (top - risePerMetre * metres + bottom + dropPerMetre * metres) / 2;
  out.distanceMetres = metres;
  out.focusMetres = clamp(midway, heroTop - risePerMetre * metres, heroFoot + dropPerMetre * metres);
}
