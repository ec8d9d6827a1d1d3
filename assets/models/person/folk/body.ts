import { lerp, smoothstep, TAU } from '../../../../src/core/maths.ts';
import {
  ball,
  blend,
  capsule,
  grid,
  loft,
  type Part,
  type Picture,
  path,
  roundedBox,
  SIDES,
  type Side,
  shapeOnSide,
  softForm,
  type Vertex,
  type Weights,
} from '../../kit/index.ts';
import { ARMPIT, type ArmPart, dressArm, fist, footwear } from '../limbs.ts';
import { ANKLE, ELBOW, HIP, KNEE, WRIST } from '../skeleton.ts';
import { BROAD, type Build, onTorso, ring, SLENDER, torso } from '../torso.ts';
import { along, coarser } from './shapes.ts';

/** A build made wider at the hips, the waist and the chest, and given a belly, by some metres each. */
function filledOut(base: Build, hips: number, waist: number, chest: number, belly = 0): Build {
  const more = [hips, waist, (waist + chest) / 2, chest, chest * 0.8, chest * 0.6, 0];
  const forwards = [0.6, 1, 0.75, 0.35, 0.1, 0, 0];
  return base.map(([y, [width, front, back]], row) => [
    y,
    [width + more[row], front + more[row] * 0.8 + belly * forwards[row], back + more[row] * 0.5],
  ]);
}

export const BUILDS = {
  slender: SLENDER,
  lean: BROAD,
  child: filledOut(BROAD, 0.008, 0.014, -0.004),
  sturdy: filledOut(BROAD, 0.022, 0.028, 0.022, 0.01),
  strapping: filledOut(SLENDER, 0.02, 0.026, 0.04),
  plump: filledOut(SLENDER, 0.05, 0.05, 0.035, 0.005),
  round: filledOut(BROAD, 0.06, 0.1, 0.04, 0.065),
} satisfies Record<string, Build>;

/** Whatever is worn on the trunk bends with it in one way, so no layer shows through another. Below, it rides the thighs. */
export function onTrunk({ position: { x, y } }: Vertex): Weights {
  const [chest, hips, legs] = [smoothstep(1.08, 1.22, y), smoothstep(1.06, 0.95, y), 0.8 * smoothstep(0.92, 0.62, y)];
  const left = smoothstep(-0.09, 0.09, x);
  return { chest, spine: 1 - chest - hips, hips: hips - legs, thighL: legs * left, thighR: legs * (1 - left) };
}

/** Its picture is `garment`. */
export function trunk(build: Build, colour: string): Part {
  return { ...torso(build, colour, 'garment'), skin: onTrunk };
}

/** The picture of a waistcoat or a coat that is open down the front by some units. */
export function waistcoat(colour: string, trim: string, openUnits: number): Picture {
  const edge = -256 + openUnits;
  return path(`M${edge} 280 V10 Q${edge} -120 -150 -280 H280 V280Z`, { fill: colour, stroke: trim, width: 14 });
}

/** The picture of a laced bodice. */
export function bodice(colour: string, lace: string): Picture {
  return (
    path('M-236 270 L-222 -50 Q-150 -96 -90 -36 Q60 -66 270 -56 V270Z', { fill: colour }) +
    path('M-270 -20 L-220 16 L-270 52 L-224 88 L-270 124', { stroke: lace, width: 10 })
  );
}

/** The picture of buttons down the front. */
export function buttons(colour: string): Picture {
  return [-110, -30, 50, 130].map((y) => path(`M-256 ${y} h10`, { stroke: colour, width: 22 })).join('');
}

export interface Drape {
  colour: string;
  /** The heights that it hangs between. */
  hem: number;
  top?: number;
  /** How far it stands out at the hem. */
  flare?: number;
  /** The share of the way round that it covers, about the front: an apron's. Less than 0 leaves that much open: a coat's. */
  cover?: number;
  outMetres?: number;
  /** The colour of a band along the hem. */
  trim?: string;
}

const TRIM_METRES = 0.04;

/** A skirt, the tails of a tunic or a coat, or an apron, which narrows to a bib above the waist. */
export function drape(build: Build, cut: Drape): Part[] {
  const { colour, hem, top = 1, flare = 0.06, cover = 1, outMetres = 0.006, trim } = cut;
  const isApron = cover > 0 && cover < 1;
  const band = (from: number, to: number, rows: number): Part['shape'] =>
    grid(isApron ? 8 : 20, rows, (u, v) => {
      const y = lerp(from, to, v);
      const drop = Math.max(0.97 - y, 0) / (0.97 - hem);
      const round = cover < 0 ? 0.5 - cover * drop * 0.5 + u * (1 + cover * drop) : 0.5 + (u - 0.5) * cover * bib(y);
      const pleat = isApron ? 0 : Math.cos(u * TAU * 5) * 0.1;
      return onTorso(build, round, y, outMetres + flare * drop ** 0.65 * (1 + pleat));
    });
  const bib = (y: number): number => (isApron ? lerp(1, 0.5, smoothstep(1, 1.16, y)) : 1);
  const edge = trim ? hem + TRIM_METRES : hem;
  const parts: Part[] = [
    { shape: band(edge, top, Math.ceil((top - edge) / (top > 1.05 ? 0.06 : 0.12))), colour, skin: onTrunk },
  ];
  return trim ? [...parts, { shape: band(hem, edge, 1), colour: trim, skin: onTrunk }] : parts;
}

/** A belt, a sash or apron strings, of some half-width. */
export function girdle(build: Build, colour: string, halfMetres = 0.022, y = 1): Part {
  const rings = [
    [-1, 0.006],
    [-0.7, 0.022],
    [0.7, 0.022],
    [1, 0.002],
  ];
  const shape = grid(16, 3, (u, _v, row) => onTorso(build, u, y + rings[row][0] * halfMetres, rings[row][1]));
  return { shape, colour, skin: onTrunk, outline: 0.7 };
}

export function buckle(build: Build, colour: string, y = 1): Part {
  return { shape: ball(onTorso(build, 0.5, y, 0.022), [0.03, 0.028, 0.01], 6), colour, skin: onTrunk, finish: 'metal' };
}

/** A scarf or a collar. */
export function neckband(colour: string, radius = 0.022): Part {
  const points = ring(8, (round) => [
    Math.sin(round * TAU) * (0.04 + radius),
    1.345 - Math.cos(round * TAU) * 0.018,
    Math.cos(round * TAU) * (0.04 + radius),
  ]);
  return {
    shape: loft(points, { radius, sides: 5, segments: 10, up: [0, 1, 0], closed: true }),
    colour,
    skin: 'chest',
  };
}

export interface Legs {
  /** Trousers or stockings. */
  colour: string;
  shoe: string;
  /** The share of the shin that a boot covers; 0 for a shoe. */
  boot?: number;
  /** Shorts leave the shins in this colour. */
  shins?: string;
  girth?: number;
  /** A long skirt hides the thighs, so there are none. */
  skirted?: boolean;
}

export function legs({ colour, shoe, boot = 0, shins = colour, girth = 1, skirted = false }: Legs): Part[] {
  const calf = Math.sqrt(girth);
  const onShin: Omit<Part, 'skin'>[] = [
    {
      shape: along(ANKLE, KNEE, 8, 0, 0.034, 0.25, 0.038 * calf, 0.6, 0.05 * calf, skirted ? 0.7 : 1, 0.042 * calf),
      colour: shins,
    },
  ];
  const wide = 0.06 * calf;
  if (boot === 0) onShin.push({ shape: along(ANKLE, KNEE, 8, -0.04, 0.044, 0.14, 0.047, 0.16, 0.03), colour: shoe });
  else
    onShin.push({
      shape: along(
        ANKLE,
        KNEE,
        8,
        0,
        0.042,
        boot - 0.16,
        wide - 0.004,
        boot - 0.15,
        wide + 0.008,
        boot,
        wide + 0.012,
        boot,
        0.03,
      ),
      colour: shoe,
    });
  const feet = footwear(shoe, '#3c2c30', onShin).map((part) => ({ ...part, shape: coarser(part.shape, 80) }));
  if (skirted) return feet;
  const thigh = along(
    KNEE,
    HIP,
    8,
    -0.22,
    0.044,
    -0.18,
    0.058 * calf,
    0,
    0.06 * calf,
    0.2,
    0.062 * girth,
    0.7,
    0.072 * girth,
    1.1,
    0.05,
  );
  return [
    ...feet,
    { shape: ball([0, 0.91, 0], [0.122 * calf, 0.1, 0.088 * girth], 8), colour, skin: 'hips' },
    ...SIDES.map(
      (side): Part => ({
        shape: shapeOnSide(side, thigh),
        colour,
        skin: ['hips', `thigh${side.name}`, `shin${side.name}`],
      }),
    ),
  ];
}

export interface Sleeves {
  colour: string;
  cut: 'short' | 'rolled' | 'long' | 'wide';
  cuff?: string;
  glove?: string;
  girth?: number;
}

const openHand = softForm(
  blend(
    0.012,
    capsule([0.44, 0, 0], [0.47, 0, 0], 0.024),
    roundedBox([0.497, -0.002, 0], [0.036, 0.015, 0.036], 0.014),
    ...[-1.5, -0.5, 0.5, 1.5].map((finger) =>
      capsule(
        [0.525, -0.002, finger * 0.017],
        [0.588 - Math.abs(finger - 0.3) * 0.011, -0.02, finger * 0.023],
        0.0095,
        0.008,
      ),
    ),
    capsule([0.48, -0.008, 0.028], [0.522, -0.02, 0.066], 0.015, 0.01),
  ),
  { from: [0.4, -0.05, -0.06], to: [0.61, 0.04, 0.09], cellMetres: 0.005, triangles: 130 },
);

/** One arm, whose hand is closed if it holds something. */
export function arm(
  side: Side,
  { colour, cut, cuff = colour, glove, girth = 1 }: Sleeves,
  skin: string,
  holds: boolean,
): Part[] {
  const r = (metres: number): number => metres * girth;
  const isBare = cut === 'short' || cut === 'rolled';
  const end = cut === 'short' ? 0.5 : 0.85;
  const wrist = cut === 'wide' ? 0.07 : r(0.036);
  const hand = glove ?? skin;
  const upper = along(
    ARMPIT,
    ELBOW,
    8,
    -0.22,
    0,
    -0.14,
    r(0.036),
    0.05,
    r(0.052),
    end * 0.6,
    r(0.052),
    end,
    r(isBare ? 0.05 : 0.044),
  );
  const lower = isBare
    ? along(ELBOW, WRIST, 8, -0.6, r(0.042), -0.25, r(0.04), 0, r(0.034), 0.25, r(0.038), 0.75, r(0.027), 1, 0.024)
    : along(ELBOW, WRIST, 8, -0.25, r(0.045), 0, r(0.044), 0.2, r(0.044), 0.8, wrist);
  const parts: ArmPart[] = [
    { shape: upper, colour, on: 'shoulder' },
    { shape: lower, colour: isBare ? skin : colour, finish: isBare ? 'skin' : 'cloth', on: 'elbow' },
    isBare
      ? {
          shape: along(ARMPIT, ELBOW, 8, end - 0.16, r(0.05), end - 0.12, r(0.058), end, r(0.057), end + 0.02, 0.03),
          colour: cuff,
          on: 'upper',
        }
      : {
          shape: along(ELBOW, WRIST, 8, 0.72, wrist - 0.004, 0.75, wrist + 0.006, 0.97, wrist + 0.008, 0.94, 0.015),
          colour: cuff,
          on: 'lower',
        },
    ...(holds
      ? fist(hand, hand).map((part) => ({ ...part, shape: coarser(part.shape, 70) }))
      : [{ shape: openHand, colour: hand, on: 'hand', finish: 'skin', outline: 0.6 } as const]),
  ];
  if (glove && isBare)
    parts.push({ shape: along(ELBOW, WRIST, 8, 0.45, 0.03, 0.42, r(0.047), 1.02, 0.029), colour: glove, on: 'lower' });
  return dressArm(side, parts);
}
