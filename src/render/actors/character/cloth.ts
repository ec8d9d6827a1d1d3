import { Vector3 } from 'three';
import { approach, lerp, smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { easing } from '../../easing.ts';
import type { Swing } from '../model-format.ts';
import type { Rig } from '../rig.ts';

const GRAVITY = 9;
/** Metres a second. It keeps the scarf alive while she stands. */
const BREEZE = new Vector3(0.62, 0.1, -0.45);
/** Faster air would only pull the cloth dead straight. */
const FASTEST_AIR = 7;
/** After a longer gap between frames, only its end is simulated. */
const LONGEST_SECONDS = 0.75;
/** Before the first frame, for the cloth to fall from the way that it was built. */
const SETTLING_SECONDS = 2;
/** The share of a change in the body's velocity that the cloth lags behind. */
const INERTIA = 0.35;
/** How much of a link's correction is taken back from the one before it, which stops a chain from whipping. */
const CHAIN_DAMPING = 0.75;
const FLOOR_METRES = 0.03;
const FLOATING_METRES_PER_SECOND = 2;
/** How much of the air is turned the way that a bone was built, so that chains stream apart. */
const SPREAD = 0.5;
const RIPPLE = {
  calmMetres: 0.05,
  rushingMetres: 0.065,
  calmRadiansPerSecond: 4.5,
  rushingRadiansPerSecond: 19,
  radiansPerLink: 1.15,
};

/** The tip of a swinging bone. Places are measured from the body's feet, so a blink or a teleport cannot tear it. */
interface Link {
  joint: number;
  swing: Swing;
  parent: Link | undefined;
  /** How far down its chain it is, and an offset that keeps chains out of step. */
  depth: number;
  beat: number;
  place: Vector3;
  velocity: Vector3;
  /** Where the clip alone would put the bone's head, and the way from there to its tip. */
  posedHead: Vector3;
  posedSpan: Vector3;
}

const origin = new Vector3();
const air = new Vector3();
const push = new Vector3();
const before = new Vector3();
const nearest = new Vector3();

/** Swings the bones of hair and cloth behind a moving body, and keeps them out of it. */
export class Cloth {
  /** How high above her feet the water is that loose cloth floats on. */
  surfaceMetres = 0;
  private readonly links: Link[] = [];
  private readonly solids: { joint: number; metres: number; head: Vector3; span: Vector3 }[] = [];
  private readonly bodyVelocity = new Vector3();
  private settled = false;
  /** From 0 in the breeze to 1 at a run. */
  private rushing = 0;
  private rippleAngle = 0;

  constructor(private readonly rig: Rig) {
    for (const [joint, { swing, solidMetres, parent: parentJoint }] of rig.model.joints.entries()) {
      if (solidMetres) this.solids.push({ joint, metres: solidMetres, head: new Vector3(), span: new Vector3() });
      if (!swing) continue;
      const parent = this.links.find((link) => link.joint === parentJoint);
      const [place, velocity, posedHead, posedSpan] = Array.from({ length: 4 }, () => new Vector3());
      const [depth, beat] = parent ? [parent.depth + 1, parent.beat] : [0, joint * 1.9];
      this.links.push({ joint, swing, parent, depth, beat, place, velocity, posedHead, posedSpan });
    }
  }

  /** Call it last, on a rig that is posed and up to date. */
  update(seconds: number, deltaSeconds: number, bodyVelocity: Vector3): void {
    this.readPose();
    push.subVectors(this.bodyVelocity, bodyVelocity).clampLength(0, FASTEST_AIR).multiplyScalar(INERTIA);
    this.bodyVelocity.copy(bodyVelocity);
    for (let i = 0; i < this.links.length; i++) this.links[i].velocity.add(push);

    const span = this.settled ? Math.min(deltaSeconds, LONGEST_SECONDS) : SETTLING_SECONDS;
    this.settled = true;
    const steps = Math.ceil(span / TICK_SECONDS - 0.05);
    for (let step = steps - 1; step >= 0; step--) this.step(seconds - (step * span) / steps, span / steps);
    for (let i = 0; i < this.links.length; i++) {
      this.rig.aimJoint(this.links[i].joint, this.ripple(this.links[i], push).add(origin));
    }
  }

  private readPose(): void {
    const { rig } = this;
    origin.setFromMatrixPosition(rig.placement);
    for (let i = 0; i < this.links.length; i++) {
      const { joint, posedHead, posedSpan, place } = this.links[i];
      rig.tipOf(joint, posedSpan).sub(rig.headOf(joint, posedHead));
      posedHead.sub(origin);
      if (!this.settled) place.addVectors(posedHead, posedSpan);
    }
    for (let i = 0; i < this.solids.length; i++) {
      const { joint, head, span } = this.solids[i];
      rig.tipOf(joint, span).sub(rig.headOf(joint, head));
      head.sub(origin);
    }
  }

  private step(seconds: number, deltaSeconds: number): void {
    const gust = 1 + 0.3 * Math.sin(seconds * 0.9) + 0.15 * Math.sin(seconds * 2.3);
    air.copy(BREEZE).multiplyScalar(gust).sub(this.bodyVelocity).clampLength(0, FASTEST_AIR);
    this.rushing = approach(this.rushing, smoothstep(0.8, 4, air.length()), deltaSeconds * 2.5);
    this.rippleAngle += lerp(RIPPLE.calmRadiansPerSecond, RIPPLE.rushingRadiansPerSecond, this.rushing) * deltaSeconds;
    for (let i = 0; i < this.links.length; i++) this.swing(this.links[i], seconds, deltaSeconds);
  }

  private swing(link: Link, seconds: number, deltaSeconds: number): void {
    const head = link.parent?.place ?? link.posedHead;
    this.accelerate(link, head, seconds, deltaSeconds);
    before.copy(link.place);
    link.place.addScaledVector(link.velocity, deltaSeconds);
    if (link.swing.slack) tether(link, head);
    this.keepOut(link.place);
    if (!link.swing.slack && link.place.y < this.surfaceMetres)
      link.place.y = Math.min(link.place.y + FLOATING_METRES_PER_SECOND * deltaSeconds, this.surfaceMetres);
    push.copy(link.place);
    keepLength(link, head);
    settleVelocities(link, deltaSeconds);
  }

  private accelerate(link: Link, head: Vector3, seconds: number, deltaSeconds: number): void {
    const { swing, velocity, posedSpan } = link;
    push
      .copy(posedSpan)
      .setLength(air.length() * SPREAD * (0.3 + 0.7 * this.rushing) * swing.flutter)
      .add(air);
    push.y += Math.sin(seconds * 2.6 - link.depth * 0.6 + link.beat) * 0.3 * swing.flutter;
    velocity.lerp(push, easing(deltaSeconds, 1 / swing.drag));
    velocity.addScaledVector(push.addVectors(head, posedSpan).sub(link.place), swing.stiffness * deltaSeconds);
    velocity.y -= GRAVITY * deltaSeconds;
  }

  /** Waves run down each chain. They are laid over the simulation, which is too damped to carry them. */
  private ripple({ place, swing, depth, beat }: Link, out: Vector3): Vector3 {
    const angle = this.rippleAngle - depth * RIPPLE.radiansPerLink + beat;
    const strength = lerp(RIPPLE.calmMetres, RIPPLE.rushingMetres, this.rushing);
    const metres = strength * swing.flutter * Math.min((depth + 0.4) / 3, 1.3);
    out.set(air.z, 0, -air.x).setLength(Math.cos(angle * 0.63) * metres);
    out.y = Math.sin(angle) * metres;
    this.keepOut(out.add(place));
    return out;
  }

  private keepOut(place: Vector3): void {
    for (let i = 0; i < this.solids.length; i++) {
      const { head, span, metres } = this.solids[i];
      // Spelt out, because numbers passed to and from calls in this loop become garbage.
      const along = (place.x - head.x) * span.x + (place.y - head.y) * span.y + (place.z - head.z) * span.z;
      const share = Math.min(Math.max(along / (span.x * span.x + span.y * span.y + span.z * span.z + 1e-9), 0), 1);
      nearest.copy(head).addScaledVector(span, share);
      if (place.distanceToSquared(nearest) < metres * metres) place.sub(nearest).setLength(metres).add(nearest);
    }
    place.y = Math.max(place.y, FLOOR_METRES);
  }
}

/** Keeps a tip within its slack of where the clip puts it. */
function tether({ place, posedSpan, swing }: Link, head: Vector3): void {
  push.addVectors(head, posedSpan);
  place
    .sub(push)
    .clampLength(0, (swing.slack ?? 0) * posedSpan.length())
    .add(push);
}

function keepLength({ place, posedSpan }: Link, head: Vector3): void {
  place.sub(head).setLength(posedSpan.length()).add(head);
}

/** The tip has come from `before`, and was pulled back from `push`. */
function settleVelocities({ place, velocity, parent }: Link, deltaSeconds: number): void {
  velocity
    .subVectors(place, before)
    .divideScalar(deltaSeconds)
    .clampLength(0, FASTEST_AIR * 2);
  parent?.velocity.addScaledVector(push.sub(place), CHAIN_DAMPING / deltaSeconds);
}
