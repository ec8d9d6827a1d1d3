import {
  ball,
  blend,
  capsule,
  type Part,
  roundedBox,
  SIDES,
  type Side,
  shapeOnSide,
  softForm,
} from '../../kit/index.ts';
import { ARMPIT, type ArmPart, dressArm, fist, footwear } from '../limbs.ts';
import { ANKLE, ELBOW, HIP, KNEE, WRIST } from '../skeleton.ts';
import { along, coarser } from './shapes.ts';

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
