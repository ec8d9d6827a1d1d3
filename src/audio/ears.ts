import { smoothstep } from '../core/maths.ts';
import { lerpVec, type Vec3, vec3 } from '../core/vector.ts';
import { heroOf } from '../sim/state.ts';
import type { SoundHost } from './host.ts';
import type { Placing } from './orders.ts';

/** Directions are the camera's, but distances are from this far towards the hero, so that zooming changes little. */
const TOWARDS_HERO = 0.8;
/** A sound is at full strength within this share of its reach. */
const FULL_SHARE = 0.1;
/** Never wholly in one ear, which is tiring on headphones. */
const WIDEST_PAN = 0.85;
/** What is nearer than this is all round the listener. */
const HEAD_METRES = 2;
const BEHIND_REMOTENESS = 0.3;

/** Where the player hears from. */
export class Ears {
  readonly position = vec3();
  private aheadX = 0;
  private aheadZ = 1;

  constructor(private readonly host: Pick<SoundHost, 'game' | 'ears'>) {
    this.follow();
  }

  follow(): void {
    const { game, ears } = this.host;
    lerpVec(this.position, ears.position, heroOf(game.state).position, TOWARDS_HERO);
    this.aheadX = Math.sin(ears.yaw);
    this.aheadZ = Math.cos(ears.yaw);
  }

  /** How much is heard of something this far away. */
  static gainAt(metres: number, reachMetres: number): number {
    return Math.min((reachMetres * FULL_SHARE) / metres, 1) ** 0.8 * smoothstep(reachMetres, reachMetres / 2, metres);
  }

  /** Sets all but the pitch, for a sound at a place. */
  place(out: Placing, source: Vec3, reachMetres: number): Placing {
    const { position, aheadX, aheadZ } = this;
    const x = source.x - position.x;
    const y = source.y - position.y;
    const z = source.z - position.z;
    const metres = Math.sqrt(x * x + y * y + z * z);
    const behind = Math.max(-(x * aheadX + z * aheadZ), 0) / (metres + HEAD_METRES);
    out.gain = Ears.gainAt(metres, reachMetres);
    out.pan = (WIDEST_PAN * (z * aheadX - x * aheadZ)) / (metres + HEAD_METRES);
    out.remoteness = Math.min(metres / reachMetres + BEHIND_REMOTENESS * behind, 1);
    return out;
  }
}
