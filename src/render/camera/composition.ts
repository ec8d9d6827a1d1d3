import { lerp, radians } from '../../core/maths.ts';
import { isTraversing } from '../../sim/character/states.ts';
import { updraftAt } from '../../sim/props/updrafts.ts';
import type { Actor, Character, WorldState } from '../../sim/state.ts';
import { ease } from './easing.ts';
import { crowding, isOnFace, straying } from './framing.ts';
import { fitGiant, GIANT_FOV_DEGREES, type GiantFit, pitchForGiant } from './giant.ts';

/** The shape of a picture. */
export interface Framing {
  distanceMetres: number;
  /** How high above the hero's feet the middle of the screen looks. */
  focusMetres: number;
  pitch: number;
  fovDegrees: number;
}

/** `slopeShare` is how much of the land's slope the view tilts with. */
export const ROAMING = { distanceMetres: 5.1, pitch: radians(8), focusMetres: 1.4, fovDegrees: 48, slopeShare: 0.5 };
const BATTLE = { distanceMetres: 5.2, pitch: radians(8), focusMetres: 1, fovDegrees: 40, slopeShare: 0.25 };

/** What a circumstance adds to the view. Its rates of easing are a second: in, and out if that is slower. */
interface Addition extends Framing {
  rate: number;
  outRate?: number;
}
type Mixed = Addition & { share: number };

const ADDED = {
  // On foot out of doors, she stands low in the picture, so that the way ahead shows over her head.
  open: { distanceMetres: 0.5, focusMetres: 0.42, pitch: radians(0.5), fovDegrees: 0, rate: 2.2 },
  fringe: { distanceMetres: 3.4, focusMetres: -0.2, pitch: radians(7), fovDegrees: 2, rate: 7, outRate: 1 },
  crowd: { distanceMetres: 3.1, focusMetres: 0, pitch: radians(18), fovDegrees: 0, rate: 0.9 },
  indoors: { distanceMetres: 0.8, focusMetres: 0.35, pitch: radians(6), fovDegrees: 4, rate: 2 },
  sprint: { distanceMetres: 0, focusMetres: 0, pitch: 0, fovDegrees: 4, rate: 3 },
  climb: { distanceMetres: 2, focusMetres: -0.1, pitch: 0, fovDegrees: 0, rate: 2 },
  glide: { distanceMetres: 2.3, focusMetres: 0.2, pitch: radians(9), fovDegrees: 0, rate: 2 },
  rush: { distanceMetres: 0, focusMetres: 0, pitch: 0, fovDegrees: 6, rate: 2 },
  soar: { distanceMetres: 1.8, focusMetres: 0.3, pitch: radians(13), fovDegrees: 0, rate: 1.6 },
  swim: { distanceMetres: -0.3, focusMetres: 0.05, pitch: radians(9), fovDegrees: 0, rate: 2 },
} satisfies Record<string, Addition>;

/** Rates of easing, a second. */
const RATE = { battle: 2.2, lean: 6, giant: 2, fit: 3.5 };
const CURTAIN_NEARNESS = 0.84;
const SOARING_METRES_PER_SECOND = 1;

/** Eases the picture's shape after what the hero is doing and facing. */
export class Composition {
  /** Its `pitch` is where the view comes to rest when it is left alone. */
  readonly framing: Framing = { ...ROAMING };
  slopeShare = ROAMING.slopeShare;
  /** Each from 0 to 1. */
  private readonly mood = { battle: 0, lean: 0, giant: 0 };
  private readonly added = Object.fromEntries(
    Object.entries(ADDED).map(([name, adds]) => [name, { ...adds, share: 0 }]),
  ) as Record<keyof typeof ADDED, Mixed>;
  private readonly giant: Framing = { ...BATTLE, fovDegrees: GIANT_FOV_DEGREES };
  private readonly fit: GiantFit = { distanceMetres: 0, focusMetres: 0 };

  constructor(private readonly preferences: { lessMotion: boolean }) {}

  reset(isIndoors: boolean): void {
    this.mood.battle = this.mood.lean = this.mood.giant = 0;
    for (const each of Object.values(this.added)) each.share = 0;
    Object.assign(this.framing, ROAMING);
    const setting = isIndoors ? this.added.indoors : this.added.open;
    setting.share = 1;
    this.add(setting, 1);
  }

  /** `boss` is the one that must fit in the picture, and `view` the way that the camera looks now. */
  step(
    state: WorldState,
    hero: Character,
    target: Actor | undefined,
    boss: Actor | undefined,
    view: { yaw: number; pitch: number },
  ): void {
    const { mood, added, framing } = this;
    const lively = !this.preferences.lessMotion;
    const gliding = hero.state === 'glide';
    const fighting = hero.battleTicksLeft > 0 || target !== undefined;
    mood.battle = ease(mood.battle, Number(fighting), RATE.battle);
    mood.lean = ease(mood.lean, Number(lively && !boss && state.curtain === 'closed'), RATE.lean);
    mood.giant = ease(mood.giant, Number(boss !== undefined), RATE.giant);
    blendFraming(framing, ROAMING, BATTLE, mood.battle);
    this.slopeShare = lerp(ROAMING.slopeShare, BATTLE.slopeShare, mood.battle);
    this.add(added.crowd, crowding(state, hero));
    this.add(added.fringe, fighting ? straying(state, hero, view.yaw) * (1 - added.crowd.share) : 0);
    this.add(added.indoors, added.indoors.share);
    this.add(added.open, Number(!fighting && !isTraversing(hero.state) && added.indoors.share === 0));
    this.add(added.sprint, Number(lively && hero.state === 'sprint'));
    this.add(added.climb, Number(isOnFace(hero)));
    this.add(added.glide, Number(gliding));
    this.add(added.rush, Number(lively && gliding));
    this.add(added.soar, Number(gliding && updraftAt(state, hero.position) > SOARING_METRES_PER_SECOND));
    this.add(added.swim, Number(hero.state === 'swim'));
    framing.distanceMetres *= lerp(1, CURTAIN_NEARNESS, mood.lean);
    if (boss) this.fitBoss(state, hero, boss, view);
    blendFraming(framing, framing, this.giant, mood.giant);
  }

  private add(adds: Mixed, goal: number): void {
    const { framing } = this;
    adds.share = ease(adds.share, goal, goal < adds.share ? (adds.outRate ?? adds.rate) : adds.rate);
    framing.distanceMetres += adds.distanceMetres * adds.share;
    framing.focusMetres += adds.focusMetres * adds.share;
    framing.pitch += adds.pitch * adds.share;
    framing.fovDegrees += adds.fovDegrees * adds.share;
  }

  private fitBoss(state: WorldState, hero: Character, boss: Actor, view: { yaw: number; pitch: number }): void {
    const { giant, fit } = this;
    fitGiant(fit, state, hero, boss, view);
    giant.distanceMetres = ease(giant.distanceMetres, fit.distanceMetres, RATE.fit);
    giant.focusMetres = ease(giant.focusMetres, fit.focusMetres, RATE.fit);
    giant.pitch = pitchForGiant(hero, boss);
  }
}

export function blendFraming(out: Framing, from: Framing, to: Framing, amount: number): void {
  out.distanceMetres = lerp(from.distanceMetres, to.distanceMetres, amount);
  out.focusMetres = lerp(from.focusMetres, to.focusMetres, amount);
  out.pitch = lerp(from.pitch, to.pitch, amount);
  out.fovDegrees = lerp(from.fovDegrees, to.fovDegrees, amount);
}
