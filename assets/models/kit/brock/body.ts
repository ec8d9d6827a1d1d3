import type { Color } from 'three';
import { smoothstep } from '../../../../src/core/maths.ts';
import { blend, capsule, ellipsoid, type Field, sphere, symmetric } from '../fields.ts';
import { fromFront, gradient } from '../paint.ts';
import type { Part } from '../recipe.ts';
import {
  add,
  bendNormals,
  mix,
  type Point,
  place,
  type Shape,
  SIDES,
  shapeOnSide,
  type Vertex,
  vector,
} from '../shape.ts';
import type { Weights } from '../skeleton.ts';
import { softForm } from '../soft-form.ts';
import { ball, lathe, loft } from '../surfaces.ts';
import { EAR_ROOT, onHead, type Physique, tailRoot } from './physique.ts';

export const COLOURS = {
  fur: '#7078b4',
  darkFur: '#3a3862',
  cream: '#fff4e0',
  leather: '#7a4a30',
  red: '#d8402e',
  ochre: '#f0b040',
  bone: '#fff0cc',
} as const;
const { fur, darkFur, cream } = COLOURS;

/** Meshes a form that lies within `margin` of some points. */
function formRound(field: Field, points: Point[], margin: number, triangles: number): Shape {
  const corner = (pick: typeof Math.min, sign: number): Point =>
    vector([0, 0, 0])
      .fromArray([0, 1, 2].map((axis) => pick(...points.map((point) => point[axis])) + sign * margin))
      .toArray();
  return softForm(field, { from: corner(Math.min, -1), to: corner(Math.max, 1), cellMetres: 0.02, triangles });
}

/** A left part, and its mirror image on the right. `bones` lack the side's letter. */
export function onBothSides(bones: string[], part: Omit<Part, 'skin'>): Part[] {
  return SIDES.map((side) => ({
    ...part,
    shape: shapeOnSide(side, part.shape),
    skin: bones.map((name) => name + side.name),
  }));
}

/** A cone with a closed base: a claw, a tuft or a horn. */
export function spike(from: Point, to: Point, radius: number, sides = 4): Shape {
  const profile = [
    [-0.1, 0],
    [0.25, radius],
    [1, 0],
  ] as const;
  return lathe(from, to, profile, { sides });
}

/** A feather or a leaf, with its flat side to the front. */
export function feather(from: Point, to: Point, halfWidth: number): Shape {
  const radius = (v: number): number => halfWidth * Math.sin(Math.PI * v ** 1.3);
  return loft([from, to], { radius, sides: 4, segments: 4, flatten: 0.3, up: [0.3, 0.01, 1] });
}

export function trunkWeights({ hips, chest }: Physique): (vertex: Vertex) => Weights {
  return ({ position: { y } }) => {
    const onChest = smoothstep(hips[1] + 0.05, chest[1] + 0.15, y);
    return { hips: 1 - onChest, chest: onChest };
  };
}

function trunk(physique: Physique): Part {
  const { hips, chest, neck, bellyRadii, chestRadii } = physique;
  const [belly, ribs] = [mix(hips, chest, 0.35), mix(chest, neck, 0.4)];
  const field = blend(0.12, ellipsoid(belly, bellyRadii), ellipsoid(ribs, chestRadii));
  return {
    shape: formRound(field, [belly, ribs], Math.max(...bellyRadii, ...chestRadii) + 0.06, 380),
    colour: ({ normal }) => gradient([fur, cream], smoothstep(0.5, 0.75, normal.z)),
    skin: trunkWeights(physique),
    outline: 1.3,
  };
}

function arms({ shoulder, elbow, paw, girths }: Physique): Part[] {
  const slender = Math.min(girths.shoulder, girths.forearm) * 0.8;
  const arm = blend(
    0.04,
    capsule(shoulder, elbow, girths.shoulder, slender),
    capsule(elbow, mix(elbow, paw, 0.7), slender, girths.forearm),
  );
  const knuckle = (up: number): Field => sphere(add(paw, [0, up * girths.paw, girths.paw * 0.55]), girths.paw * 0.5);
  const fist = blend(0.012, sphere(paw, girths.paw * 0.92), knuckle(-0.5), knuckle(0), knuckle(0.5));
  const darkening = ({ position }: Vertex): Color =>
    gradient([fur, darkFur], smoothstep(elbow[0] - 0.04, paw[0], Math.abs(position.x)));
  return [
    ...onBothSides(['arm', 'forearm'], {
      shape: formRound(arm, [shoulder, elbow, paw], girths.shoulder + 0.06, 150),
      colour: darkening,
      outline: 1.2,
    }),
    ...onBothSides(['paw'], { shape: formRound(fist, [paw], girths.paw + 0.06, 70), colour: darkFur }),
  ];
}

function legs({ hip, knee, ankle, girths: { thigh } }: Physique): Part[] {
  const leg = blend(0.04, capsule(hip, knee, thigh, thigh * 0.7), capsule(knee, ankle, thigh * 0.7, thigh * 0.55));
  const [width, length] = [thigh * 0.5 + 0.035, thigh * 0.4 + 0.11];
  const sole: Point = [ankle[0], 0.055, ankle[2] + 0.06];
  const claws = [-0.55, 0, 0.55].map((across) => {
    const root = add(sole, [across * width, 0, length * (0.85 - 0.2 * Math.abs(across))]);
    return spike(root, add(root, [across * 0.02, -0.035, 0.08]), 0.024, 3);
  });
  return [
    ...onBothSides(['thigh', 'shin'], {
      shape: formRound(leg, [hip, knee, ankle], thigh + 0.05, 110),
      colour: ({ position }) => gradient([darkFur, fur], smoothstep(ankle[1], knee[1] + 0.05, position.y)),
      outline: 1.2,
    }),
    ...onBothSides(['foot'], { shape: ball(sole, [width, 0.068, length], 7), colour: darkFur }),
    ...claws.flatMap((shape) => onBothSides(['foot'], { shape, colour: COLOURS.bone, outline: 0.5 })),
  ];
}

function tail(physique: Physique): Part {
  const root = tailRoot(physique);
  const metres = physique.tailMetres;
  const path = [root, add(root, [0, -0.04 * metres, -0.55 * metres]), add(root, [0, 0.4 * metres, -metres])];
  const radius = (v: number): number => (0.06 + metres * 0.1) * Math.sin(Math.PI * (0.04 + 0.96 * v) ** 1.2);
  return {
    shape: loft(path, { radius, sides: 7, segments: 6, up: [1, 0, 0] }),
    colour: ({ v }) => gradient([fur, fur, fur, darkFur, cream, cream, cream], v),
    skin: 'tail',
    outline: 1.2,
  };
}

const SKULL = symmetric(
  blend(
    0.06,
    ellipsoid([0, 0, 0], [0.27, 0.24, 0.245]),
    capsule([0, -0.06, 0.08], [0, -0.055, 0.26], 0.15, 0.075),
    capsule([0.15, -0.07, 0.02], [0.34, -0.07, -0.04], 0.12, 0.016),
    capsule([0.14, -0.12, 0.02], [0.28, -0.19, -0.03], 0.09, 0.016),
  ),
);
const FACE_METRES = 0.64;

function head(physique: Physique, face: 'bare' | 'masked'): Part[] {
  const { head: at, headScale: scale, earTip } = physique;
  const triangles = face === 'bare' ? 560 : 200;
  const skull = softForm(SKULL, { from: [-0.4, -0.3, -0.3], to: [0.4, 0.3, 0.4], cellMetres: 0.014, triangles });
  const ear = (halfWidth: number, forwards: number, share: number): Shape => {
    const path = [EAR_ROOT, mix(EAR_ROOT, earTip, share)].map((point) =>
      onHead(physique, add(point, [0, 0, forwards])),
    );
    const radius = (v: number): number => halfWidth * scale * Math.sin(Math.PI * (0.2 + 0.8 * v)) ** 0.7;
    return loft(path, { radius: (v) => (v < 1 ? radius(v) : 0), sides: 6, segments: 4, flatten: 0.42 });
  };
  const ears = [
    ...onBothSides(['ear'], { shape: ear(0.095, 0, 1), colour: ({ v }) => (v > 0.7 ? cream : darkFur) }),
    ...onBothSides(['ear'], { shape: ear(0.055, 0.026, 0.78), colour: '#f09088', outline: 0, finish: 'skin' }),
  ];
  if (face === 'masked') {
    const shape = place(skull, { scale: [scale, scale, scale * 0.7], at });
    return [{ shape, colour: fur, skin: 'head' }, ...ears];
  }
  const rounded = bendNormals(skull, 0.45, (position) => position);
  return [
    {
      shape: place(rounded, { scale, at }),
      colour: ({ position }) => gradient([fur, cream], smoothstep(-0.13, -0.05, (position.z - at[2]) / scale)),
      skin: 'head',
      outline: 1.3,
      paint: { picture: 'face', projection: fromFront(onHead(physique, [0, 0, -0.1]), FACE_METRES * scale) },
    },
    {
      shape: place(ball([0, -0.028, 0.32], [0.058, 0.04, 0.038], 7), { scale, at }),
      colour: '#30203a',
      skin: 'head',
      finish: 'gloss',
      outline: 0.5,
    },
    ...ears,
  ];
}

/** A brock with nothing on. */
export function brockBody(physique: Physique, face: 'bare' | 'masked'): Part[] {
  return [trunk(physique), ...arms(physique), ...legs(physique), tail(physique), ...head(physique, face)];
}
