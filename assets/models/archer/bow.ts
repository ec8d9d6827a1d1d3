import { smoothstep } from '../../../src/core/maths.ts';
import { COLOURS, spike } from '../kit/brock/body.ts';
import { reachFor } from '../kit/brock/stance.ts';
import {
  add,
  type Bone,
  bone,
  type Clip,
  gradient,
  HIDDEN,
  loft,
  type Part,
  type Point,
  SIDES,
  tube,
  vector,
} from '../kit/index.ts';
import { PHYSIQUE } from './physique.ts';

const fromGrip = (x: number, y: number, z: number): Point => add(PHYSIQUE.paw, [x, y, z]);

const LIMBS = [
  { name: 'bowTop', sign: 1 },
  { name: 'bowBottom', sign: -1 },
];
const BOW = { halfMetres: 0.6, braceMetres: 0.17, drawMetres: 0.42, bendDegrees: 17, arrowMetres: 0.8 };
const NOCK = fromGrip(0, 0, -BOW.braceMetres);
const tipOf = (sign: number): Point => add(NOCK, [0, BOW.halfMetres * sign, 0]);

export const bowBones: Bone[] = [
  ...LIMBS.map(({ name, sign }) => bone(name, 'pawL', fromGrip(0, 0.08 * sign, 0), tipOf(sign))),
  bone('nock', 'pawL', NOCK, fromGrip(0, 0, 0)),
  bone('arrow', 'nock', NOCK, fromGrip(0, 0, 0)),
];

const limbs = LIMBS.flatMap(({ name, sign }): Part[] => [
  {
    shape: loft([fromGrip(0, 0, 0.02), fromGrip(0, 0.22 * sign, 0.04), fromGrip(0, 0.46 * sign, -0.08), tipOf(sign)], {
      radius: (v) => 0.034 + 0.014 * Math.sin(v * 4.2),
      sides: 5,
      segments: 6,
      up: [1, 0, 0],
    }),
    colour: ({ v }) => gradient([COLOURS.red, '#b87434', '#d8a050', '#8a5630'], v * 1.2),
    skin: ({ v }) => ({ pawL: 1 - smoothstep(0, 0.9, v), [name]: smoothstep(0, 0.9, v) }),
  },
  { shape: spike(tipOf(sign), add(tipOf(sign), [0, 0.17 * sign, 0.07]), 0.04), colour: COLOURS.bone, skin: name },
  {
    shape: tube(NOCK, tipOf(sign), 3, 0.009),
    colour: '#fffbe8',
    skin: ({ v }) => ({ nock: 1 - v, [name]: v }),
    finish: 'face',
    outline: 0,
  },
]);

const alongArrow = (metres: number): Point => add(NOCK, [-0.03, 0.06, metres]);
const arrow: Part[] = [
  {
    shape: tube(alongArrow(0), alongArrow(BOW.arrowMetres), 3, 0.014),
    colour: '#e8cc90',
    skin: 'arrow',
    outline: 0.5,
  },
  {
    shape: spike(alongArrow(0), alongArrow(0.24), 0.05, 3),
    colour: COLOURS.red,
    skin: 'arrow',
    tinted: true,
    outline: 0.5,
  },
  {
    shape: spike(alongArrow(BOW.arrowMetres - 0.06), alongArrow(BOW.arrowMetres + 0.17), 0.06),
    colour: '#e8f0ff',
    skin: 'arrow',
    finish: 'blade',
    tinted: true,
  },
];

export const bow: Part[] = [...limbs, ...arrow];

/** Each from 0 to 1: how far the string is drawn, how surely the right paw is on it, and the size of the arrow. */
export type Draw = readonly [drawn: number, held: number, arrow: number];

/** Adds the working of the bow to a clip. */
export function withBow(clip: Clip, drawAt: (phase: number) => Draw = () => [0, 0, 0]): Clip {
  return {
    ...clip,
    pose(pose, phase) {
      clip.pose(pose, phase);
      const [drawn, held, arrowSize] = drawAt(phase);
      for (const { name, sign } of LIMBS) pose.turn(name, [-sign * drawn * BOW.bendDegrees, 0, 0]);
      pose.move('nock', [0, 0, -drawn * BOW.drawMetres]).scale('arrow', Math.max(arrowSize, HIDDEN));
      if (held === 0) return;
      const target = pose.positionOf('pawR').lerp(pose.positionOf('nock'), held);
      reachFor(pose, SIDES[1], target, vector([-0.7, -0.6 + held * 0.8, -0.7 + held * 0.6]));
    },
  };
}
