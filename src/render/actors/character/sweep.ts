import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { clamp, lerp } from '../../../core/maths.ts';
import { breathe } from '../../slices.ts';
import { jointIndex, type Model } from '../model.ts';
import type { Clip } from '../pose.ts';
import { Rig } from '../rig.ts';

/** The bones that can leave a trail. A bow leaves none. */
const BLADES = ['sword', 'staff'];
const SAMPLES = 96;
const SEGMENTS = 72;
/** Irons out the corners between a clip's keys. */
const SMOOTHING_PASSES = 8;
/** The trail's edges, in blade lengths from the grip. It overshoots the point, to show the strike's true reach. */
const EDGES = { inner: 0.25, outer: 1.24 };

/** The surface that a blade sweeps through one clip, in the model's space. */
export interface Sweep {
  from: number;
  to: number;
  /** How far the outer edge has come, at even steps of phase. */
  metres: number[];
  /** `position` is the outer edge; `along` has the metres along it, and 0 at that edge or 1 at the inner. */
  geometry: BufferGeometry;
}

/** The sweep of each clip that has a trail, by the clip's name. The caller disposes of their geometries. */
export async function traceSweeps(model: Model): Promise<Map<string, Sweep>> {
  const sweeps = new Map<string, Sweep>();
  const rig = new Rig(model);
  const blade = Math.max(...BLADES.map((name) => jointIndex(model, name)));
  for (const clip of model.clips.values()) {
    if (!clip.trail || blade < 0) continue;
    await breathe();
    sweeps.set(clip.name, traceSweep(rig, blade, clip, clip.trail));
  }
  return sweeps;
}

/** It comes from the clip and not from drawn frames, so it is the same smooth curve at any frame rate. */
export function traceSweep(rig: Rig, blade: number, clip: Clip, [from, to]: readonly [number, number]): Sweep {
  const outer: Vector3[] = [];
  const inner: Vector3[] = [];
  const metres = [0];
  for (let sample = 0; sample <= SAMPLES; sample++) {
    rig.play(clip.name, lerp(from, to, sample / SAMPLES));
    const [grip, point] = [rig.headOf(blade, new Vector3()), rig.tipOf(blade, new Vector3())];
    outer.push(grip.clone().lerp(point, EDGES.outer));
    inner.push(grip.lerp(point, EDGES.inner));
    if (sample > 0) metres.push(metres[sample - 1] + outer[sample].distanceTo(outer[sample - 1]));
  }
  return {
    from,
    to,
    metres,
    geometry: ribbon(evenlySpaced(outer, metres), evenlySpaced(inner, metres), metres[SAMPLES]),
  };
}

export function metresAt({ from, to, metres }: Sweep, phase: number): number {
  const sample = clamp((phase - from) / (to - from), 0, 1) * SAMPLES;
  const before = Math.min(Math.floor(sample), SAMPLES - 1);
  return lerp(metres[before], metres[before + 1], sample - before);
}

function evenlySpaced(points: Vector3[], metres: number[]): Vector3[] {
  const spaced = Array.from({ length: SEGMENTS + 1 }, (_, step) => {
    const wanted = metres[SAMPLES] * (step / SEGMENTS);
    const next = Math.max(
      metres.findIndex((reached) => reached >= wanted),
      1,
    );
    return points[next - 1]
      .clone()
      .lerp(points[next], (wanted - metres[next - 1]) / (metres[next] - metres[next - 1] || 1));
  });
  const between = new Vector3();
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let step = 1; step < SEGMENTS; step++)
      spaced[step].lerp(between.lerpVectors(spaced[step - 1], spaced[step + 1], 0.5), 0.5);
  }
  return spaced;
}

function ribbon(outer: Vector3[], inner: Vector3[], totalMetres: number): BufferGeometry {
  const attribute = (size: number, valueAt: (step: number, edge: number) => Iterable<number>): Float32BufferAttribute =>
    new Float32BufferAttribute(
      outer.flatMap((_, step) => [...valueAt(step, 0), ...valueAt(step, 1)]),
      size,
    );
  const heading = (step: number): Vector3 =>
    outer[Math.min(step + 1, SEGMENTS)]
      .clone()
      .sub(outer[Math.max(step - 1, 0)])
      .normalize();
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(3, (step) => outer[step]),
    )
    .setAttribute(
      'inwards',
      attribute(3, (step) => inner[step].clone().sub(outer[step])),
    )
    .setAttribute('heading', attribute(3, heading))
    .setAttribute(
      'along',
      attribute(2, (step, edge) => [(totalMetres * step) / SEGMENTS, edge]),
    )
    .setIndex(outer.slice(1).flatMap((_, step) => [0, 1, 2, 1, 3, 2].map((corner) => step * 2 + corner)));
}
