import { CatmullRomCurve3, Vector3 } from 'three';
import { radians, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  bendNormals,
  gradient,
  grid,
  loft,
  merge,
  type Paint,
  type Part,
  type Picture,
  type Point,
  path,
  type Shape,
  vector,
} from '../kit/index.ts';
import { SKULL } from './skeleton.ts';

/** A point at a distance from the middle of the skull: degrees round from the front, and down from the crown. */
export function overSkull(round: number, down: number, metres: number): Vector3 {
  return new Vector3().setFromSphericalCoords(metres, radians(down), radians(round)).add(vector(SKULL));
}

export function outwards(position: Vector3): Vector3 {
  return position.sub(vector(SKULL));
}

/** A flat, pointed lock that lies on the head. */
export function lock(points: Vector3[], halfWidth: number, segments = 7): Shape {
  const radius = (v: number): number => halfWidth * Math.min(1, 0.4 + v * 1.6) * (1 - v ** 2.8);
  return loft(points, { radius, sides: 4, segments, flatten: 0.36, up: outwards });
}

const scalp = grid(16, 6, (u, v) => {
  const round = u * 360 - 180;
  const hairline = 60 + 42 * smoothstep(45, 80, Math.abs(round)) + 40 * smoothstep(95, 140, Math.abs(round));
  return overSkull(round, hairline * (1 - v), 0.136 - 0.014 * (1 - v) ** 3);
});

/** The picture `hairShine`: a band of light round the head, mirrored from the front to the back. */
export function hairShine(colour: string): Picture {
  return path(
    'M-256 -14 l22 -8 l8 30 l14 -34 l26 2 l10 36 l12 -38 l22 6 l-4 22 l-20 16 l-24 -8 l-24 12 l-20 -14 l-22 8Z M-112 -20 l34 -4 l8 30 l12 -32 l30 4 l-6 34 l-22 -6 l-16 20 l-16 -18 l-18 4Z M6 -22 l28 0 l10 34 l12 -36 l34 6 l-8 28 l-20 0 l-18 22 l-14 -22 l-18 0Z M122 -16 l30 -6 l10 30 l12 -30 l30 6 l-8 28 l-18 0 l-16 18 l-16 -20 l-16 2Z',
    { fill: colour, opacity: 0.85 },
  );
}

const shine: Paint = {
  picture: 'hairShine',
  projection: ({ position }) => ({
    u: Math.abs(Math.atan2(position.x, position.z)) / Math.PI,
    v: (position.y - 1.622) / 0.2 + 0.5,
    shown: 1,
  }),
};

/** 1 along the top of a lock, -0.5 at its edges and -1 beneath, so that each lock stands out from the next. */
export function ridge(u: number): number {
  const height = Math.sin(u * TAU);
  return height + 0.5 * (height * height - 1);
}

/** A head of hair in colours from the roots' to the tips'. The model needs the picture `hairShine`. */
export function hair(colours: readonly string[], locks: Shape[]): Part[] {
  return [
    { shape: scalp, colour: colours[0], skin: 'head', finish: 'hair' },
    {
      shape: bendNormals(merge(...locks), 0.55, outwards),
      colour: ({ position, u, v }) =>
        gradient(colours, 0.3 + smoothstep(1.66, 1.42, position.y) * 0.35 + v * v * 0.2 + ridge(u) * 0.2),
      skin: 'head',
      finish: 'hair',
      outline: ({ v }) => 0.8 * smoothstep(0, 0.3, v),
      paint: shine,
    },
  ];
}

const PLAITED_SHARE = 0.76;

/** Two strands wound round each other along a path, ending in a loose tuft. `tieAt` is where the tuft begins. */
export function braid(points: readonly Point[], radius: number, turns: number): { shape: Shape; tieAt: Vector3 } {
  const curve = new CatmullRomCurve3(points.map(vector));
  const steps = turns * 5;
  const strands = [0, 0.5].map((offset) => {
    const winding = Array.from({ length: steps + 1 }, (_, step) => {
      const along = (step / steps) * PLAITED_SHARE;
      const out = new Vector3(1, 0, 0).applyAxisAngle(curve.getTangentAt(along), (step / 5 + offset) * TAU);
      return curve.getPointAt(along).addScaledVector(out, radius * 0.48 * smoothstep(steps, steps - 3, step));
    });
    return loft(winding, { radius: (v) => radius * (0.74 - 0.3 * v ** 3), sides: 5, segments: steps, up: [0.1, 0, 1] });
  });
  const tuft = loft(
    [PLAITED_SHARE, (1 + PLAITED_SHARE) / 2, 1].map((along) => curve.getPointAt(along)),
    { radius: (v) => radius * (Math.sin(Math.PI * v ** 0.7) + 0.3 * (1 - v)), sides: 6, segments: 5, up: [0.1, 0, 1] },
  );
  return { shape: merge(...strands, tuft), tieAt: curve.getPointAt(PLAITED_SHARE) };
}
