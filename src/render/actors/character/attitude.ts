import { Euler, type Matrix4, Vector3 } from 'three';
import { clamp, length2, wrapAngle } from '../../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { Character } from '../../../sim/state.ts';
import { easing } from '../../easing.ts';

/** Radians of lean for each metre a second squared towards the middle of a turn, the most, and how fast it is taken up. */
const LEANS = {
  locomotion: { perAcceleration: 0.011, most: 0.3, easeSeconds: 0.11 },
  glide: { perAcceleration: 0.028, most: 0.42, easeSeconds: 0.28 },
  swim: { perAcceleration: 0.01, most: 0.2, easeSeconds: 0.2 },
};
/** How far she tips back under an overhang, and forwards on a slope. */
const FACE_TILT = { least: -0.3, most: 0.72 };
/** At full speed her legs trail by this much, and the wind rocks her. She swings from her hands. */
const GLIDING = { pitch: 0.14, rock: 0.035, rockRadiansPerSecond: 1.7, pivotMetres: 1.75 };
const SWIM_PIVOT_METRES = 1.1;
const PITCH_EASE_SECONDS = 0.12;

const turn = new Euler(0, 0, 0, 'YXZ');
const pivot = new Vector3();

/** How a whole body is tipped: into a turn, to the face that she climbs, and under the glider. */
export class Attitude {
  private pitch = 0;
  private roll = 0;
  private pivotMetres = 0;

  constructor(private readonly character: Character) {}

  update(velocity: Vector3, seconds: number, deltaSeconds: number): void {
    const { yaw, previousYaw, animation, strafing, state } = this.character;
    const speed = length2(velocity.x, velocity.z);
    const acceleration = wrapAngle(yaw - previousYaw) * TICKS_PER_SECOND * speed;
    const leans = animation.clip in LEANS && !strafing;
    const { perAcceleration, most, easeSeconds } = LEANS[leans ? (animation.clip as keyof typeof LEANS) : 'locomotion'];
    const rock = state === 'glide' ? Math.sin(seconds * GLIDING.rockRadiansPerSecond) * GLIDING.rock : 0;
    const roll = leans ? clamp(-acceleration * perAcceleration, -most, most) + rock : 0;
    this.roll += (roll - this.roll) * easing(deltaSeconds, easeSeconds);
    const amount = easing(deltaSeconds, PITCH_EASE_SECONDS);
    this.pitch += (this.wantedPitch(speed) - this.pitch) * amount;
    this.pivotMetres += (this.wantedPivot() - this.pivotMetres) * amount;
  }

  /** Sets a rig's placement. */
  place(placement: Matrix4, x: number, y: number, z: number, yaw: number): void {
    placement.makeRotationFromEuler(turn.set(this.pitch, yaw, this.roll));
    pivot.setFromMatrixColumn(placement, 1).multiplyScalar(this.pivotMetres);
    placement.setPosition(x - pivot.x, y + this.pivotMetres - pivot.y, z - pivot.z);
  }

  private wantedPitch(speed: number): number {
    const { state, traversal, rules } = this.character;
    if (state === 'glide') return (GLIDING.pitch * speed) / rules.glide.metresPerSecond;
    if (state !== 'climb' || traversal.feat === 'mantle' || traversal.feat === 'vault') return 0;
    return clamp(Math.asin(traversal.face.y), FACE_TILT.least, FACE_TILT.most);
  }

  /** A climber turns about the end of her capsule that touches the face, and so stays as far from it. */
  private wantedPivot(): number {
    const { state, rules } = this.character;
    if (state === 'climb') return this.pitch < 0 ? rules.heightMetres - rules.radiusMetres : rules.radiusMetres;
    if (state === 'swim') return SWIM_PIVOT_METRES;
    return state === 'glide' ? GLIDING.pivotMetres : 0;
  }
}
