import {
  ball,
  bone,
  footfall,
  gradient,
  loft,
  merge,
  type Part,
  type Point,
  type Pose,
  pulse,
  type Recipe,
  type Shape,
  SIDES,
  shapeOnSide,
  tube,
  wave,
} from './index.ts';

const [COMB, HORN, EYE] = ['#e83c38', '#f8b838', '#201420'];
const STRIDE_METRES = 0.3;

/** How one bird differs from another. */
export interface Plumage {
  /** From the breast to the back. */
  body: string[];
  neck: string;
  tail: string;
  /** Times a hen's: the whole bird, and then its comb and tail. */
  size: number;
  finery: number;
}

function feather(...points: Point[]): Shape {
  return loft(points, {
    radius: (v) => 0.05 * Math.sin(Math.PI * (0.15 + v * 0.85)),
    sides: 4,
    segments: 4,
    flatten: 0.45,
    up: [1, 0, 0],
  });
}

function partsOf({ body, neck, tail, finery }: Plumage): Part[] {
  const plumes = [0, 1, 2].map((index) => {
    const [back, up] = [(0.1 + index * 0.04) * finery, (0.17 - index * 0.05) * finery];
    return feather([0, 0.27, -0.09], [0, 0.28 + up * 0.8, -0.12 - back * 0.5], [0, 0.28 + up, -0.13 - back]);
  });
  const comb = [-0.025, 0.005, 0.03].map((z) => ball([0, 0.475, 0.11 + z], [0.01, 0.026 * finery, 0.018], 5));
  return [
    { shape: ball([0, 0.24, 0], [0.12, 0.115, 0.155], 10), colour: ({ v }) => gradient(body, v), skin: 'body' },
    { shape: merge(...plumes), colour: tail, skin: 'body' },
    {
      shape: merge(tube([0, 0.27, 0.07], [0, 0.42, 0.11], 7, 0.08, 0.046), ball([0, 0.42, 0.115], 0.052, 7)),
      colour: neck,
      skin: 'head',
    },
    {
      shape: merge(...comb, ball([0, 0.38, 0.16], [0.013, 0.022 * finery, 0.013], 5)),
      colour: COMB,
      skin: 'head',
      outline: 0.5,
    },
    { shape: tube([0, 0.415, 0.155], [0, 0.405, 0.205], 4, 0.018, 0), colour: HORN, skin: 'head', outline: 0.5 },
    ...SIDES.flatMap((side): Part[] => [
      { shape: shapeOnSide(side, ball([0.04, 0.432, 0.14], 0.01, 4)), colour: EYE, skin: 'head', outline: 0 },
      {
        shape: shapeOnSide(side, ball([0.108, 0.25, -0.02], [0.028, 0.068, 0.11], 6)),
        colour: body[body.length - 1],
        skin: 'body',
      },
      {
        shape: shapeOnSide(
          side,
          merge(
            tube([0.045, 0, 0], [0.045, 0.17, 0], 4, 0.009, 0.012),
            ...[-0.03, 0.03].map((x) => tube([0.045, 0.008, -0.01], [0.045 + x, 0.004, 0.06], 4, 0.012, 0)),
          ),
        ),
        colour: HORN,
        skin: `leg${side.name}`,
        outline: 0.4,
      },
    ]),
  ];
}

/** A farmyard bird, which struts, looks about and pecks. */
export function fowl(plumage: Plumage): Recipe {
  const clip = (seconds: number, act: (pose: Pose, phase: number) => void) => ({
    seconds,
    loop: true,
    pose: (pose: Pose, phase: number) => act(pose.scale('base', plumage.size), phase),
  });
  const strut = (pose: Pose, phase: number): void => {
    pose.move('body', [0, wave(phase, 2) * 0.008, 0]).turn('body', [6, 0, wave(phase) * 5]);
    pose.move('head', [0, 0, wave(phase, 2, 0.2) * 0.022]);
    for (const { name, sign } of SIDES) {
      const { aheadMetres, lift } = footfall(phase + sign / 4 + 1, STRIDE_METRES, 0.5);
      pose.move(`leg${name}`, [0, lift * 0.05, aheadMetres]);
    }
  };
  const peck = (pose: Pose, phase: number): void => {
    const stoop = Math.min(pulse(phase, 0, 0.35, 0.7) * 2.5, 1);
    pose
      .turn('body', [stoop * 42, 0, 0])
      .turn('head', [stoop * (52 + wave(phase, 8) * 20), (1 - stoop) * wave(phase, 4) * 35, 0]);
  };
  return {
    bones: [
      bone('base', null, [0, 0, 0], [0, 0.2, 0]),
      bone('body', 'base', [0, 0.2, 0], [0, 0.3, 0]),
      bone('head', 'body', [0, 0.28, 0.07], [0, 0.42, 0.11]),
      ...SIDES.map(({ name, sign }) => bone(`leg${name}`, 'base', [sign * 0.045, 0.17, 0], [sign * 0.045, 0, 0])),
    ],
    parts: partsOf(plumage),
    detailTriangles: [380, 220, 120],
    clips: {
      idle: clip(3, (pose, phase) => pose.turn('head', [0, Math.tanh(wave(phase, 2) * 5) * 35, 0])),
      walk: { ...clip(0.6, strut), strideMetres: STRIDE_METRES * plumage.size },
      run: { ...clip(0.4, strut), strideMetres: STRIDE_METRES * plumage.size },
      work: clip(3, peck),
    },
  };
}
