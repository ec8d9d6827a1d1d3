import { type BufferGeometry, Color, LatheGeometry, Vector2, Vector3 } from 'three';
import { TISSUES } from '../../../content/scenery.ts';
import { GOLDEN_ANGLE, lerp, TAU } from '../../../core/maths.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { MeshBuilder, type Mould } from './mesh-builder.ts';
import { BARK, limb } from './plants.ts';

// The plants of the forest and the desert, each 1 high.

type Profile = [radius: number, y: number][];

const BOLE = { roots: 5, branches: 4, detailReach: 2.6, reach: 30 };
const SNAG = { branches: 5, reach: 42 };
const FERN = { fronds: 9, joints: 3, halfWidth: 0.3, reach: 42 };
const TOADSTOOL_LEVELS = [
  { sides: 14, every: 1, reach: 11 },
  { sides: 6, every: 2, reach: 45 },
];
const STALK: Profile = [
  [0.15, -0.1],
  [0.135, 0.1],
  [0.09, 0.4],
  [0.08, 0.6],
  [0.11, 0.76],
];
const GILLS: Profile = [
  [0.1, 0.76],
  [0.35, 0.73],
  [0.56, 0.67],
];
const CAP: Profile = [
  [0.56, 0.67],
  [0.59, 0.72],
  [0.48, 0.86],
  [0.27, 0.965],
  [0, 1],
];

const round = (out: number, yaw: number, y: number): Vector3 => new Vector3().setFromCylindricalCoords(out, yaw, y);

/** A toadstool's cap can be stood on. */
export const CAP_CORNERS = [
  ...Array.from({ length: 8 }, (_, side) => round(0.6, (side / 8) * TAU, 0.72)),
  ...Array.from({ length: 5 }, (_, side) => round(0.33, (side / 5) * TAU, 0.97)),
];

/** A tall straight trunk on buttress roots, which branches high up. */
export function boleMould(): Mould {
  const builder = new MeshBuilder();
  const spine = [
    new Vector3(0, -0.05, 0),
    new Vector3(0.004, 0.25, 0),
    new Vector3(-0.006, 0.5, 0),
    new Vector3(0, 0.8, 0),
  ];
  const radiusAt = (along: number): number => lerp(0.04, 0.014, along);
  const add = (geometry: BufferGeometry): MeshBuilder => builder.add(geometry, 'bark', BARK);
  add(limb(spine, 8, 4, radiusAt));
  for (let root = 0; root < BOLE.roots; root++) {
    const yaw = root * GOLDEN_ANGLE;
    const points = [round(0.012, yaw, 0.12), round(0.034, yaw, 0.025), round(0.085, yaw + 0.3, -0.025)];
    add(limb(points, 4, 3, (along) => lerp(0.022, 0.011, along)));
  }
  for (let branch = 0; branch < BOLE.branches; branch++) {
    const [yaw, y] = [branch * GOLDEN_ANGLE, 0.42 + branch * 0.04];
    const points = [round(0, yaw, y), round(0.11, yaw, y + 0.1), round(0.19, yaw + 0.3, 0.74)];
    add(limb(points, 3, 3, (along) => lerp(0.017, 0.005, along)));
  }
  builder.endLevel(BOLE.detailReach);
  add(limb(spine, 4, 1, (along) => radiusAt(along) * 1.15));
  return builder.endLevel(BOLE.reach).finish('foliage');
}

/** A dead tree, twisted by the wind. */
export function snagMould(): Mould {
  const builder = new MeshBuilder();
  const random = createRandom(2, 'snag');
  const spine = [
    new Vector3(0, -0.1, 0),
    new Vector3(0.03, 0.25, 0.02),
    new Vector3(-0.05, 0.55, 0),
    new Vector3(0.1, 1, 0.04),
  ];
  builder.add(
    limb(spine, 5, 4, (along) => 0.085 * (1 - along) ** 1.3),
    'bark',
    BARK,
  );
  for (let branch = 0; branch < SNAG.branches; branch++) {
    const [yaw, share] = [branch * GOLDEN_ANGLE, branch / SNAG.branches];
    const root = spine[1].clone().lerp(spine[2], share * 1.1);
    const out = lerp(0.45, 0.28, share);
    const elbow = round(out * 0.7, yaw, randomBetween(random, 0.04, 0.14)).add(root);
    const tip = round(out, yaw + randomBetween(random, -0.6, 0.6), randomBetween(random, 0.28, 0.42)).add(root);
    builder.add(
      limb([root, elbow, tip], 3, 2, (along) => 0.034 * (1 - along)),
      'bark',
      BARK,
    );
  }
  return builder.endLevel(SNAG.reach).finish('foliage');
}

/** A rosette of arching fronds: a fern, or on a pole a palm. */
export function fernMould(): Mould {
  const builder = new MeshBuilder();
  for (let frond = 0; frond < FERN.fronds; frond++) {
    const [yaw, upright] = [frond * GOLDEN_ANGLE, frond / (FERN.fronds - 1)];
    const edges = Array.from({ length: FERN.joints + 1 }, (_, joint) => {
      const along = joint / FERN.joints;
      const y = Math.sin(along * lerp(2.7, 1.8, upright)) * lerp(0.5, 1, upright);
      const middle = round(along * lerp(1.3, 0.75, upright), yaw, y);
      return [-1, 1].map((side) =>
        builder.vertex({
          position: round(FERN.halfWidth * side, yaw + Math.PI / 2, 0).add(middle),
          normal: round(0.5, yaw, 0.86),
          colour: new Color().setScalar(lerp(0.45, 1, along)),
          detail: [(side + 1) / 2, along, 0, TISSUES.frond],
        }),
      );
    });
    for (let joint = 0; joint < FERN.joints; joint++) builder.face(...edges[joint], ...[...edges[joint + 1]].reverse());
  }
  return builder.endLevel(FERN.reach).finish('foliage');
}

/** A spotted cap with glowing gills. */
export function toadstoolMould(): Mould {
  const builder = new MeshBuilder();
  for (const { sides, every, reach } of TOADSTOOL_LEVELS) {
    for (const [tissue, profile] of [
      ['stalk', STALK],
      ['gills', GILLS],
      ['cap', CAP],
    ] as const) {
      const points = profile.filter((_, index) => index % every === 0).map((point) => new Vector2(...point));
      turn(builder, new LatheGeometry(points, sides), TISSUES[tissue]);
    }
    builder.endLevel(reach);
  }
  return builder.finish('foliage');
}

/** Adds a lathed surface whose texture coordinates are its plan, from which the shader draws spots and gills. */
function turn(builder: MeshBuilder, lathe: BufferGeometry, tissue: number): void {
  const { position, normal } = lathe.toNonIndexed().attributes;
  const corner = (at: number): number =>
    builder.vertex({
      position: new Vector3().fromBufferAttribute(position, at),
      normal: new Vector3().fromBufferAttribute(normal, at),
      colour: new Color(),
      detail: [position.getX(at), position.getZ(at), 0, tissue],
    });
  for (let at = 0; at < position.count; at += 3) builder.face(corner(at), corner(at + 1), corner(at + 2));
}
