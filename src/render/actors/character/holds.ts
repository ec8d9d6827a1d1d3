import { Quaternion, Vector3 } from 'three';
import { approach, lerp, smoothstep } from '../../../core/maths.ts';
import type { Terrain } from '../../../sim/battlefield.ts';
import type { Character } from '../../../sim/state.ts';
import { easing } from '../../easing.ts';
import type { Rig } from '../rig.ts';
import { ARM, findLimb, LEG, type Limb, reachFor } from './reach.ts';
import { REACHING_SHARE } from './strides.ts';

/** Opposite limbs move together. `offMetres` is from the face to the wrist or the ankle. */
const LIMBS = [
  { bones: ARM, side: 'L', half: 0, offMetres: 0.055 },
  { bones: LEG, side: 'R', half: 0, offMetres: 0.14 },
  { bones: ARM, side: 'R', half: 1, offMetres: 0.055 },
  { bones: LEG, side: 'L', half: 1, offMetres: 0.14 },
] as const;
/** A limb lands this far ahead of where the clip has it, swings this far clear, and is dragged if left further behind. */
const STEP = { leadMetres: 0.24, clearMetres: 0.09, mostMetres: 0.42 };
/** The face is felt for from behind a limb's place to beyond it. */
const FEEL = { behindMetres: 0.4, beyondMetres: 0.45 };
/** Further than this, as after a teleport, a hold is dropped at once. */
const OUT_OF_REACH_METRES = 2;
/** A frame this late may have missed a whole reach, so each limb is planted afresh where its cycle would have it. */
const LONGEST_FRAME_SECONDS = 0.1;
const WEIGHT_SECONDS = 0.1;
const LEAD_EASE_SECONDS = 0.06;
/** The phases of a leap at which she leaves the face and meets it again. */
const LEAP = { from: 0.22, to: 0.82 };
/** On a ledge her hands lie this far short of where she will stand, and this far to each side, until this phase. */
const LIP = { shortMetres: 0.24, sideMetres: 0.22, easeSeconds: 0.04, until: { mantle: 0.6, vault: 0.45 } };

interface Hold extends Limb {
  rules: (typeof LIMBS)[number];
  /** In the world: where it is, and where its last reach began. */
  place: Vector3;
  from: Vector3;
  /** How much the place counts against the clip. */
  weight: number;
}

const [home, goal, start, end, inwards, scale] = Array.from({ length: 6 }, () => new Vector3());
const turn = new Quaternion();

/** Plants a climber's hands and feet on the real face, where they stay until it is their turn to move. */
export class Holds {
  private readonly holds: Hold[];
  private readonly lead = new Vector3();

  constructor(
    private readonly rig: Rig,
    private readonly terrain: Terrain,
    private readonly character: Character,
  ) {
    this.holds = LIMBS.flatMap((rules) => {
      const limb = findLimb(rig.model, rules.bones, rules.side);
      return limb ? { ...limb, rules, place: new Vector3(), from: new Vector3(), weight: 0 } : [];
    });
  }

  /** `phase` is that of her strides, or of her feat. The rig must be up to date, and is left so. */
  apply(phase: number, velocity: Vector3, deltaSeconds: number): void {
    const { rig, holds, character } = this;
    const { state, traversal } = character;
    const pace = Math.max(velocity.length(), character.rules.climb.metresPerSecond / 4);
    goal.copy(velocity).multiplyScalar(traversal.feat === 'none' ? STEP.leadMetres / pace : 0);
    this.lead.lerp(goal, easing(deltaSeconds, LEAD_EASE_SECONDS));
    inwards.setFromMatrixColumn(rig.placement, 2);
    let moved = false;
    for (let i = 0; i < holds.length; i++) {
      const hold = holds[i];
      if (state !== 'climb' && hold.weight === 0) continue;
      rig.matrices[hold.end].decompose(home, turn, scale);
      const isHeld = state === 'climb' && this.place(hold, phase, deltaSeconds);
      hold.weight = approach(hold.weight, Number(isHeld), deltaSeconds / WEIGHT_SECONDS);
      if (hold.place.distanceTo(home) > OUT_OF_REACH_METRES) hold.weight = 0;
      if (hold.weight > 0) reachFor(rig, hold, goal.lerpVectors(home, hold.place, hold.weight), turn);
      moved = true;
    }
    if (moved) rig.update();
  }

  /** Says whether the limb should be on the face now. */
  private place(hold: Hold, phase: number, deltaSeconds: number): boolean {
    const { feat } = this.character.traversal;
    if (feat === 'mantle' || feat === 'vault') return phase < LIP.until[feat] && this.placeOnLip(hold, deltaSeconds);
    if (feat === 'leap' && phase < LEAP.to) return phase < LEAP.from && hold.weight > 0;
    const halves = (phase * 2 + 2 - hold.rules.half) % 2;
    const reaching = halves / REACHING_SHARE;
    if (hold.weight < 1 || feat === 'leap' || deltaSeconds > LONGEST_FRAME_SECONDS) {
      const ahead =
        reaching < 1 ? lerp(-1, 1, reaching) : lerp(1, -1, (halves - REACHING_SHARE) / (2 - REACHING_SHARE));
      const lead = feat === 'leap' ? 0 : ahead;
      hold.from.copy(hold.place.copy(this.feel(hold, goal.copy(home).addScaledVector(this.lead, lead))));
    } else if (reaching < 1) {
      hold.place.lerpVectors(hold.from, this.feel(hold, goal.addVectors(home, this.lead)), smoothstep(0, 1, reaching));
      hold.place.addScaledVector(inwards, -Math.sin(reaching * Math.PI) * STEP.clearMetres);
    } else {
      hold.from.copy(hold.place.sub(home).clampLength(0, STEP.mostMetres).add(home));
    }
    return true;
  }

  private placeOnLip(hold: Hold, deltaSeconds: number): boolean {
    if (hold.rules.bones !== ARM) return false;
    const { traversal, yaw } = this.character;
    const left = hold.rules.side === 'L' ? LIP.sideMetres : -LIP.sideMetres;
    const sine = Math.sin(yaw);
    const cosine = Math.cos(yaw);
    goal.copy(traversal.ledge);
    goal.x += cosine * left - sine * LIP.shortMetres;
    goal.z -= sine * left + cosine * LIP.shortMetres;
    const ground = this.terrain.groundBelow(goal.x, goal.y + FEEL.behindMetres, goal.z);
    if (Math.abs(ground - goal.y) < FEEL.behindMetres) goal.y = ground;
    goal.y += hold.rules.offMetres;
    hold.place.lerp(goal, hold.weight === 0 ? 1 : easing(deltaSeconds, LIP.easeSeconds));
    return true;
  }

  /** The place on the face in front of a point. Beside a trunk or a corner, it is looked for towards her middle. */
  private feel({ rules }: Hold, point: Vector3): Vector3 {
    start.copy(point).addScaledVector(inwards, -FEEL.behindMetres);
    end.copy(point).addScaledVector(inwards, FEEL.beyondMetres);
    let share = this.terrain.sweep(start, end, 0);
    if (share === 1) {
      const { x, z } = this.character.position;
      end.set(x, point.y, z).addScaledVector(inwards, this.character.rules.radiusMetres + FEEL.beyondMetres);
      share = this.terrain.sweep(start, end, 0);
    }
    if (share === 0 || share === 1) return point;
    return start.lerp(end, share).addScaledVector(inwards, -rules.offMetres);
  }
}
