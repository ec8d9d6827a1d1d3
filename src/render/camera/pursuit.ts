import { clamp, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, copyVec, flatDistance, magnitude, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { ease } from './easing.ts';

/** The focus moves this share of the way to the target, up to a limit, so that the two share the picture. */
const LEAD = { share: 0.36, maxMetres: 1.1, maxRiseMetres: 0.4 };
const MAX_LAG_METRES = 1.6;
/** Rates of easing, a second. */
const RATE = { follow: 12, rise: 7, lead: 3 };
const HAND_OVER_SECONDS = { least: 0.3, perMetre: 0.025 };

/** The point on the ground that the view is about: a little behind the hero's own motion, and towards her target. */
export class Pursuit {
  readonly point = vec3();
  private readonly followed = vec3();
  private readonly lead = vec3();
  /** From the fighter who is played to the one who was, and how much of that is still to be crossed. */
  private readonly gap = vec3();
  private crossingLeft = 0;

  cut(position: Vec3): void {
    copyVec(this.followed, position);
    setVec(this.lead, 0, 0, 0);
    this.crossingLeft = 0;
    this.sum();
  }

  /** Glides from wherever it is to another fighter. */
  handOver(to: Vec3): void {
    addScaled(addScaled(copyVec(this.gap, this.point), this.lead, -1), to, -1);
    copyVec(this.followed, to);
    this.crossingLeft = 1;
  }

  step(position: Vec3, towards: Vec3): void {
    const { followed, lead } = this;
    followed.x = trail(followed.x, position.x, RATE.follow);
    followed.y = trail(followed.y, position.y, RATE.rise);
    followed.z = trail(followed.z, position.z, RATE.follow);
    const share = Math.min(LEAD.share, LEAD.maxMetres / flatDistance(position, towards));
    const rise = clamp((towards.y - position.y) * LEAD.share, -LEAD.maxRiseMetres, LEAD.maxRiseMetres);
    lead.x = ease(lead.x, (towards.x - position.x) * share, RATE.lead);
    lead.y = ease(lead.y, rise, RATE.lead);
    lead.z = ease(lead.z, (towards.z - position.z) * share, RATE.lead);
    const seconds = HAND_OVER_SECONDS.least + HAND_OVER_SECONDS.perMetre * magnitude(this.gap);
    this.crossingLeft = Math.max(this.crossingLeft - TICK_SECONDS / seconds, 0);
    this.sum();
  }

  private sum(): void {
    addScaled(
      addScaled(copyVec(this.point, this.followed), this.lead, 1),
      this.gap,
      smoothstep(0, 1, this.crossingLeft),
    );
  }
}

/** Eases after a coordinate, but never falls so far behind that a blink or a long fall leaves the picture. */
function trail(value: number, goal: number, ratePerSecond: number): number {
  return clamp(ease(value, goal, ratePerSecond), goal - MAX_LAG_METRES, goal + MAX_LAG_METRES);
}
