import type { Color, Vector3 } from 'three';
import { smoothstep, TAU } from '../../../src/core/maths.ts';
import { type Build, creatureBones } from '../kit/creature.ts';
import {
  add,
  ball,
  bendNormals,
  fromFront,
  gradient,
  keyed,
  lathe,
  loft,
  onSide,
  type Part,
  PICTURE_UNITS,
  type Picture,
  type Point,
  path,
  type Recipe,
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
  type Vertex,
  vector,
  type Weights,
  warp,
} from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { clips } from './clips.ts';
import { expressions } from './faces.ts';

const BUILD: Build = {
  hips: [0, 0.46, 0],
  chest: [0, 0.92, 0],
  top: [0, 1.4, 0],
  crest: [0.06, 1.9, 0],
  shoulder: [0.3, 1.06, 0],
  elbow: [0.7, 1.06, 0],
  fist: [0.74, 1.5, 0],
  foot: [0.23, 0, 0],
};
const RIBS = 12;
const LIMB_RIBS = 8;
const FACE = { centre: [0, 1.38, 0.08] as Point, metres: 0.9 };

/** Bluer below and yellower above than the grass that it stands in. */
function greenAt({ y }: Vector3): Color {
  return gradient(['#1a8278', '#25a482', '#4cc276', '#92e070'], y / 1.95);
}

/** Rings as [height, radius]. */
const TRUNK_RINGS = [
  [0.3, 0],
  [0.34, 0.17],
  [0.46, 0.28],
  [0.68, 0.335],
  [0.92, 0.365],
  [1.16, 0.395],
  [1.4, 0.41],
  [1.58, 0.395],
  [1.73, 0.335],
  [1.85, 0.225],
  [1.91, 0.1],
  [1.92, 0],
] as const;

/** Each rib has two columns on its ridge and one in its groove. */
const inGroove = ({ u }: Vertex): boolean => Math.round(u * RIBS * 3) % 3 === 0;
/** 1 where the ribs give way to the face. */
const onFace = ({ x, y, z }: Vector3): number =>
  smoothstep(0.42, 0.24, Math.hypot(x * 0.9, y - 1.36)) * smoothstep(0, 0.2, z);

function trunkShape(): Shape {
  const round = lathe([0, 0, 0], [0, 1, 0], TRUNK_RINGS, { sides: RIBS * 3 });
  const ribbed = warp(round, (vertex) => {
    const { x, y, z } = vertex.position;
    const depth = inGroove(vertex) ? 0.075 * (1 - 0.8 * onFace(vertex.position)) : 0;
    return [x * (1 - depth), y, z * (1 - depth)];
  });
  return bendNormals(ribbed, 0.4, (position) => position.setY(Math.max(position.y - 1.5, 0)));
}

function trunkWeights({ position: { y } }: Vertex): Weights {
  const [onChest, onTop] = [smoothstep(0.55, 1.1, y), smoothstep(1.15, 1.8, y)];
  return { hips: 1 - onChest, chest: onChest * (1 - onTop), top: onTop };
}

const trunk: Part = {
  shape: trunkShape(),
  colour: (vertex) =>
    greenAt(vertex.position).multiplyScalar(inGroove(vertex) ? 0.5 + 0.4 * onFace(vertex.position) : 1.06),
  skin: trunkWeights,
  finish: 'plant',
  outline: (vertex) => (inGroove(vertex) ? 0.3 : 1.5),
  paint: { picture: 'face', projection: fromFront(FACE.centre, FACE.metres), glows: true },
};

/** Out from the trunk, round the elbow and up to a club of a fist. */
const armShape = loft(
  [
    [0.24, 1.06, 0],
    [0.5, 1.04, 0],
    [0.69, 1.1, 0],
    [0.745, 1.32, 0],
    [0.75, 1.66, 0],
  ],
  {
    sides: 16,
    segments: 14,
    radius: (v) =>
      keyed(v, [
        [0, 0.145],
        [0.22, 0.112],
        [0.45, 0.125],
        [0.72, 0.18],
        [12 / 14, 0.172],
        [13 / 14, 0.13],
        [1, 0],
      ]),
  },
);

function armWeights({ name }: Side): (vertex: Vertex) => Weights {
  return ({ v }) => {
    const [onArm, onFist] = [smoothstep(0.02, 0.2, v), smoothstep(0.26, 0.56, v)];
    return { chest: 1 - onArm, [`arm${name}`]: onArm * (1 - onFist), [`fist${name}`]: onFist };
  };
}

const LEG_RINGS = [
  [0, 0],
  [0, 0.135],
  [0.1, 0.165],
  [0.28, 0.15],
  [0.55, 0.122],
  [0.8, 0.13],
  [1, 0.14],
] as const;
const legShape = warp(
  lathe([0.24, 0, 0.02], [0.13, 0.56, 0], LEG_RINGS, { sides: 12 }),
  ({ position: { x, y, z } }) => [x, y < 0.04 ? 0 : y, z + Math.max(z, 0) * 0.5 * smoothstep(0.22, 0.05, y)],
);

function legWeights({ name }: Side): (vertex: Vertex) => Weights {
  return ({ position: { y } }) => ({ hips: smoothstep(0.1, 0.55, y), [`foot${name}`]: smoothstep(0.55, 0.1, y) });
}

function limb(shape: Shape, skin: (vertex: Vertex) => Weights): Part {
  return {
    shape,
    colour: ({ position }) => greenAt(position),
    skin,
    finish: 'plant',
    outline: 1.4,
    paint: { picture: 'ribs' },
  };
}

const arms = SIDES.map((side) => limb(shapeOnSide(side, armShape), armWeights(side)));
const legs = SIDES.map((side) => limb(shapeOnSide(side, legShape), legWeights(side)));

const limbRibs: Picture = Array.from({ length: LIMB_RIBS }, (_, rib) =>
  path(`M${((rib + 0.5) / LIMB_RIBS - 0.5) * PICTURE_UNITS} -256v512`, { stroke: '#0c5a52', width: 15, opacity: 0.42 }),
).join('');

/** Plants spines on a part's own vertices, none nearer than `gapMetres`. Each moves as its root does. */
function spines({ shape, skin }: Part, gapMetres: number, allowed: (vertex: Vertex) => boolean): Part[] {
  const shuffle = ({ position: { x, y, z } }: Vertex): number => Math.sin(x * 311 + y * 173 + z * 547);
  const roots: Vertex[] = [];
  for (const vertex of shape.vertices.filter(allowed).toSorted((a, b) => shuffle(a) - shuffle(b))) {
    if (roots.every(({ position }) => position.distanceTo(vertex.position) > gapMetres)) roots.push(vertex);
  }
  return roots.map((root, index) => {
    const way = root.normal
      .clone()
      .add(vector([0, 0.3, 0]))
      .setLength(0.13 + 0.025 * (index % 3));
    return {
      shape: lathe(
        root.position,
        way.add(root.position),
        [
          [-0.15, 0.024],
          [1, 0],
        ],
        { sides: 3 },
      ),
      colour: ({ v }) => gradient(['#f0cf86', '#fffbe4'], v),
      skin: typeof skin === 'function' ? () => skin(root) : skin,
      finish: 'skin',
      outline: 0.45,
    };
  });
}

const PETAL_RINGS = [
  { count: 7, reach: 0.33, rise: 0.08, colours: ['#c81e68', '#f0508e', '#ffb0cc'] },
  { count: 5, reach: 0.19, rise: 0.21, colours: ['#e83a80', '#ff8ab4', '#ffe0ea'] },
];

const petals = PETAL_RINGS.flatMap(({ count, reach, rise, colours }, ring) =>
  Array.from({ length: count }, (_, index): Part => {
    const angle = ((index + ring / 2) / count) * TAU;
    const at = (out: number, up: number): Point => add(BUILD.crest, [Math.sin(angle) * out, up, Math.cos(angle) * out]);
    const shape = loft([at(0, -0.01), at(reach * 0.6, 0.03 + rise * 0.35), at(reach, rise)], {
      radius: (v) => 0.088 * Math.sin(Math.PI * v ** 1.25),
      sides: 4,
      segments: 4,
      flatten: 0.28,
      up: [0, 1, 0],
    });
    return { shape, colour: ({ v }) => gradient(colours, v), skin: 'crest', finish: 'skin', outline: 0.7 };
  }),
);

const stamen: Part = {
  shape: ball(add(BUILD.crest, [0, 0.1, 0]), 0.06, 6),
  colour: '#ffd84a',
  skin: 'crest',
  finish: 'skin',
};

const underArm = (position: Vector3): boolean =>
  SIDES.some((side) => position.distanceTo(vector(onSide(side, BUILD.shoulder))) < 0.24);

export default {
  bones: creatureBones(BUILD),
  parts: [
    trunk,
    ...arms,
    ...legs,
    ...spines(trunk, 0.29, (vertex) => {
      const { position } = vertex;
      return !inGroove(vertex) && position.y > 0.5 && position.y < 1.8 && onFace(position) === 0 && !underArm(position);
    }),
    ...arms.flatMap((arm) => spines(arm, 0.19, ({ v }) => v > 0.4 && v < 1)),
    ...petals,
    stamen,
    ...eliteCrown({ scale: [0.36, 0.26, 0.36], turn: [-6, 0, 0], at: [0, 1.73, 0] }, 'top'),
  ],
  expressions,
  pictures: { ribs: limbRibs },
  detailTriangles: [1000, 400, 190],
  clips,
} satisfies Recipe;
