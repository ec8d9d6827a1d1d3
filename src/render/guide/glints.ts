import { GOLDEN_ANGLE, smoothstep } from '../../core/maths.ts';
import { fractional } from '../../core/unboxed.ts';
import { addScaled, copyVec, setVec, type Triple, type Vec3, vec3 } from '../../core/vector.ts';
import type { Guide } from '../../sim/guide/state.ts';
import { RING } from '../../sim/quests/trials.ts';
import type { Batch } from '../effects/paint/batch.ts';

export const FIGURES = { GLINT: 0, STREAK: 1, BEAM: 2, GEM: 3, RING: 4 } as const;

interface Look {
  figure: number;
  halfMetres: number;
  /** It never looks smaller than this for each metre of distance. */
  leastSpread: number;
}

const LOOKS = {
  glint: { figure: FIGURES.GLINT, halfMetres: 0.3, leastSpread: 0.014 },
  spark: { figure: FIGURES.GLINT, halfMetres: 0.14, leastSpread: 0 },
  streak: { figure: FIGURES.STREAK, halfMetres: 0.09, leastSpread: 0.004 },
  beam: { figure: FIGURES.BEAM, halfMetres: 0.3, leastSpread: 0.006 },
  gem: { figure: FIGURES.GEM, halfMetres: 0.8, leastSpread: 0.022 },
  goal: { figure: FIGURES.GEM, halfMetres: 0.42, leastSpread: 0.02 },
  ring: { figure: FIGURES.RING, halfMetres: RING.radiusMetres, leastSpread: 0 },
} satisfies Record<string, Look>;

/** Glints flow a little faster than she jogs, so that they draw her on. */
const FLOW = { spacingMetres: 2.6, tailMetres: 2, metresPerSecond: 6.5 };
/** The trail fades in just ahead of the hero, and out in the distance. */
const SHOWN_METRES = { from: 0.3, full: 1.6, fading: 55, to: 80 };
const SPARKS_WITHIN_METRES = 28;
/** Clear of the grass. */
const LIFT_METRES = 0.55;
const BEACON = { heightMetres: 160, gemLiftMetres: 3.2, bobMetres: 0.15, beamOpacity: 0.85 };
/** A goal's gem hangs over a fighter's head, and its beam fades in with distance. */
const GOAL = { liftMetres: 2.6, beamFromMetres: 30, beamFullMetres: 70, beamOpacity: 0.6 };
const RINGS_SHOWN = 4;

export const MOST_CARDS = 3 * Math.ceil(SHOWN_METRES.to / FLOW.spacingMetres + 1) + 4 + RINGS_SHOWN;

const head = vec3();
const tail = vec3();
const span = vec3();

/** Lays out the guide's cards for a frame. */
export class Glints {
  /** The stretch of the trail last looked at: its index, how far along the trail it starts, and its length. */
  private readonly stretch = fractional({ index: 0, start: 0, length: 0 }, 'start', 'length');
  /** The next cards' place on the trail, opacity and swing. As arguments they would be boxed. */
  private readonly pen = fractional({ metres: 0, opacity: 1, angle: 0 });

  constructor(private readonly batch: Batch) {}

  layBeacon({ x, y, z }: Vec3, seconds: number): void {
    this.pen.opacity = BEACON.beamOpacity;
    this.add(LOOKS.beam, setVec(head, x, y + BEACON.heightMetres, z), setVec(tail, x, y, z));
    head.y = y + BEACON.gemLiftMetres + Math.sin(seconds * 2) * BEACON.bobMetres;
    this.pen.opacity = 1;
    this.add(LOOKS.gem, head, head);
  }

  /** A tracked quest's goal, so many metres away. A person has a mark of their own, and needs no gem. */
  layGoal({ x, y, z }: Vec3, metres: number, gemOpacity: number, seconds: number): void {
    this.pen.opacity = smoothstep(GOAL.beamFromMetres, GOAL.beamFullMetres, metres) * GOAL.beamOpacity;
    if (this.pen.opacity > 0) this.add(LOOKS.beam, setVec(head, x, y + BEACON.heightMetres, z), setVec(tail, x, y, z));
    setVec(head, x, y + GOAL.liftMetres + Math.sin(seconds * 2) * BEACON.bobMetres, z);
    this.pen.opacity = gemOpacity;
    if (gemOpacity > 0) this.add(LOOKS.goal, head, head);
  }

  /** A race's next few rings, each fainter than the last. The farthest is laid first. */
  layRings(rings: readonly Triple[], next: number): void {
    for (let i = Math.min(next + RINGS_SHOWN, rings.length) - 1; i >= next; i--) {
      setVec(head, rings[i][0], rings[i][1], rings[i][2]);
      this.pen.opacity = i === next ? 1 : 0.6 / (i - next);
      this.add(LOOKS.ring, head, head);
    }
  }

  /** Glints are counted from the trail's far end, so that trimming the near one does not move them. */
  layTrail({ points, metres }: Guide, seconds: number, opacity: number): void {
    const { spacingMetres, tailMetres, metresPerSecond } = FLOW;
    const { pen } = this;
    const flowed = metres + seconds * metresPerSecond;
    const last = Math.min(metres, SHOWN_METRES.to);
    this.stretch.index = -1;
    this.stretch.start = this.stretch.length = 0;
    let serial = Math.floor(flowed / spacingMetres);
    for (let along = flowed % spacingMetres; along < last; along += spacingMetres, serial--) {
      pen.opacity = opacity * Math.min(metres - along, 1);
      if (along < SHOWN_METRES.full) pen.opacity *= smoothstep(SHOWN_METRES.from, SHOWN_METRES.full, along);
      if (along > SHOWN_METRES.fading) pen.opacity *= smoothstep(SHOWN_METRES.to, SHOWN_METRES.fading, along);
      pen.metres = Math.max(along - tailMetres, 0);
      this.find(tail, points);
      pen.metres = along;
      this.find(head, points);
      this.add(LOOKS.streak, head, tail);
      this.add(LOOKS.glint, head, head);
      pen.angle = seconds * 3 + serial * GOLDEN_ANGLE;
      if (along < SPARKS_WITHIN_METRES) this.laySpark();
    }
  }

  /** A small one that circles the streak between `tail` and `head`. */
  private laySpark(): void {
    const { angle } = this.pen;
    const swing = Math.sin(angle) * 0.24;
    const x = (head.x + tail.x) / 2 + (head.z - tail.z) * swing;
    head.z = (head.z + tail.z) / 2 - (head.x - tail.x) * swing;
    head.y = (head.y + tail.y) / 2 + Math.cos(angle) * 0.2;
    head.x = x;
    this.add(LOOKS.spark, head, head);
  }

  /** Sets `out` to the pen's point on the trail. Within a frame, each call must ask for one farther than the last. */
  private find(out: Vec3, points: readonly Vec3[]): void {
    const { metres } = this.pen;
    const { stretch } = this;
    while (stretch.index < 0 || (stretch.start + stretch.length < metres && stretch.index < points.length - 2)) {
      stretch.start += stretch.length;
      stretch.index += 1;
      // A length returned by a call would be boxed.
      addScaled(copyVec(span, points[stretch.index + 1]), points[stretch.index], -1);
      stretch.length = Math.sqrt(span.x * span.x + span.y * span.y + span.z * span.z);
    }
    const from = points[stretch.index];
    const to = points[stretch.index + 1];
    const share = stretch.length > 0 ? (metres - stretch.start) / stretch.length : 0;
    out.x = from.x + (to.x - from.x) * share;
    out.y = from.y + (to.y - from.y) * share + LIFT_METRES;
    out.z = from.z + (to.z - from.z) * share;
  }

  private add({ figure, halfMetres, leastSpread }: Look, from: Vec3, to: Vec3): void {
    const { floats } = this.batch;
    const at = this.batch.add();
    floats[at] = from.x;
    floats[at + 1] = from.y;
    floats[at + 2] = from.z;
    floats[at + 3] = halfMetres;
    floats[at + 4] = to.x;
    floats[at + 5] = to.y;
    floats[at + 6] = to.z;
    floats[at + 7] = leastSpread;
    floats[at + 8] = figure;
    floats[at + 9] = this.pen.opacity;
  }
}
