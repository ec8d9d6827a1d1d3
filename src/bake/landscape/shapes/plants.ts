import { type BufferGeometry, CatmullRomCurve3, Color, CylinderGeometry, Object3D, TubeGeometry, Vector3 } from 'three';
import { type DetailLevel, LEAF_THINNING } from '../../../content/scenery.ts';
import { clamp, GOLDEN_ANGLE, lerp, TAU } from '../../../core/maths.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { MeshBuilder, type Mould } from './mesh-builder.ts';

// Trees are 1 high.

export const BARK = '#80603f';
/** A tree is a few pixels high here. */
const HORIZON_REACH = 170;
const CROWN = { centre: new Vector3(0.02, 0.66, 0), width: 0.32, height: 0.24, clumps: 14, cards: 980 };
const PINE = { lowest: 0.17, spread: 0.235, trunkReach: 14, inner: '#8098a0' };
/** `rise` is a tier's height and `fan` half a bough's angle: fewer boughs are larger. */
const PINE_LEVELS = [
  { tiers: 8, boughs: 7, rise: 0.24, fan: 0.78, reach: 10 },
  { tiers: 5, boughs: 4, rise: 0.32, fan: 1.1, reach: 30 },
  { tiers: 2, boughs: 3, rise: 0.58, fan: 1.35, reach: HORIZON_REACH },
];
const CROWN_REACHES = [3.1, 4.6, 7.2, 12, 21, 38, HORIZON_REACH];
const TREE_SHADE = { radius: 0.42, strength: 0.4 };
const FORK = new Vector3(0.025, 0.36, 0);
const TRUNK_DETAIL_REACH = 8.5;
const TRUNK_REACH = 34;
const CARD_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
/** Clumps are listed from the top down, so dealing to every fifth spreads even the first few cards. */
const DEALING_STRIDE = 5;
/** The share of a leaf's normal that comes from the whole crown rather than from its clump. */
const CROWN_ROUNDNESS = 0.36;
/** A bush is one low crown, to a tree's scale. */
export const BUSH_HEIGHT = 0.24;

interface Clump {
  centre: Vector3;
  radius: number;
}

/** Spread over the upper part of an ellipsoid, top first. */
function crownClumps(): Clump[] {
  const random = createRandom(3, 'crown');
  return Array.from({ length: CROWN.clumps }, (_, index) => {
    const up = 1 - ((index + 0.3) / CROWN.clumps) * 1.62;
    const out = Math.sqrt(1 - up * up) * CROWN.width * randomBetween(random, 0.85, 1.15);
    const centre = new Vector3().setFromCylindricalCoords(out, index * GOLDEN_ANGLE, up * CROWN.height);
    return { centre: centre.add(CROWN.centre), radius: randomBetween(random, 0.135, 0.175) };
  });
}

/** Each level holds the cards that can still show where the one before it ends. */
function thinningLevels(cards: number, reaches: number[]): DetailLevel[] {
  const { fullReach, falloff, leastShare } = LEAF_THINNING;
  return reaches.map((reach, level) => {
    const share = level === 0 ? 1 : clamp((fullReach / reaches[level - 1]) ** falloff, leastShare, 1);
    return { start: 0, count: Math.ceil(cards * share) * 6, reach };
  });
}

/** Cards are dealt to the clumps in turn, so that any first few cover the whole crown. */
function leafMould(clumps: Clump[], centre: Vector3, cards: number, reaches: number[]): Mould {
  const builder = new MeshBuilder();
  const random = createRandom(cards, 'leaves');
  for (let card = 0; card < cards; card++) {
    const clump = clumps[(card * DEALING_STRIDE) % clumps.length];
    const turn = Math.floor(card / clumps.length) * GOLDEN_ANGLE + (card % clumps.length);
    const outward = new Vector3().setFromSphericalCoords(1, Math.acos(randomBetween(random, -0.8, 1)), turn);
    const depth = randomBetween(random, 0.6, 1) * clump.radius;
    const position = new Vector3(depth, depth * 0.72, depth).multiply(outward).add(clump.centre);
    const normal = outward.lerp(position.clone().sub(centre).normalize(), CROWN_ROUNDNESS).normalize();
    const colour = new Color().setScalar(randomBetween(random, 0.86, 1));
    const spin = Math.round(randomBetween(random, 0, 25)) / 4;
    builder.face(
      ...CARD_CORNERS.map(([u, v]) =>
        builder.vertex({ position, normal, colour, detail: [u, v, (card + 1) / cards, spin] }),
      ),
    );
  }
  return builder.finish('foliage', thinningLevels(cards, reaches));
}

export function crownMould(): Mould {
  return { ...leafMould(crownClumps(), CROWN.centre, CROWN.cards, CROWN_REACHES), footShade: TREE_SHADE };
}

export function bushMould(): Mould {
  const lobes = [0, 1, 2].map((lobe) => ({
    centre: new Vector3().setFromCylindricalCoords(0.075, lobe * 2.1, 0.06 + lobe * 0.025),
    radius: 0.115,
  }));
  return { ...leafMould(lobes, new Vector3(), 150, [6, 30]), footShade: { radius: 0.34, strength: 0.45 } };
}

/** A tube through points whose radius follows `radiusAt`, from 0 at the first to 1 at the last. */
export function limb(
  points: Vector3[],
  sides: number,
  rings: number,
  radiusAt: (along: number) => number,
): BufferGeometry {
  const tube = new TubeGeometry(new CatmullRomCurve3(points), rings, 1, sides);
  const { position, normal } = tube.attributes;
  for (let at = 0; at < position.count; at++) {
    const radius = radiusAt(Math.floor(at / (sides + 1)) / rings);
    const point = new Vector3().fromBufferAttribute(position, at);
    position.setXYZ(at, ...point.addScaledVector(new Vector3().fromBufferAttribute(normal, at), radius - 1).toArray());
  }
  return tube;
}

/** A bent bole with a flared foot, and limbs that leave it at different heights for the lowest clumps. */
export function trunkMould(): Mould {
  const builder = new MeshBuilder();
  const bole = [new Vector3(0, -0.04, 0), new Vector3(-0.012, 0.17, 0.005), FORK, CROWN.centre];
  const boleRadius = (along: number): number => lerp(0.043, 0.012, along) + 0.042 * Math.exp(-along * 12);
  builder.add(limb(bole, 9, 9, boleRadius), 'bark', BARK);
  for (const [index, { centre }] of crownClumps().slice(-5).entries()) {
    const root = new Vector3(0.004 + index * 0.004, 0.2 + index * 0.035, 0);
    const elbow = root
      .clone()
      .lerp(centre, 0.36)
      .setY(root.y + 0.075);
    const wrist = root
      .clone()
      .lerp(centre, 0.8)
      .applyAxisAngle(Object3D.DEFAULT_UP, 0.25)
      .setY(lerp(elbow.y, centre.y, 0.42));
    builder.add(
      limb([root, elbow, wrist, centre], 4, 5, (along) => lerp(0.024, 0.006, along)),
      'bark',
      BARK,
    );
  }
  builder.endLevel(TRUNK_DETAIL_REACH);
  builder.add(
    limb(bole, 3, 1, (along) => lerp(0.06, 0.025, along)),
    'bark',
    BARK,
  );
  return builder.endLevel(TRUNK_REACH).finish('foliage');
}

export function pineTrunkMould(): Mould {
  const pole = new CylinderGeometry(0.006, 0.031, 0.84, 6, 1, true).translate(0, 0.38, 0);
  return new MeshBuilder().add(pole, 'bark', BARK).endLevel(PINE.trunkReach).finish('foliage');
}

/** Tiers of drooping boughs. */
export function pineMould(): Mould {
  const builder = new MeshBuilder();
  const random = createRandom(5, 'pine');
  for (const { tiers, boughs, rise, fan, reach } of PINE_LEVELS) {
    for (let tier = tiers - 1; tier >= 0; tier--) {
      const height = tier / (tiers - 1);
      const apex = lerp(PINE.lowest + rise, 1, height ** 0.95);
      const rim = apex - rise * lerp(1, 0.72, height) - 0.04;
      for (let bough = 0; bough < boughs; bough++) {
        const spread = PINE.spread * lerp(1, 0.26, height) * randomBetween(random, 0.88, 1.12);
        addBough(builder, { apex, rim, spread, fan, yaw: (bough / boughs) * TAU + tier * GOLDEN_ANGLE });
      }
    }
    builder.endLevel(reach);
  }
  return { ...builder.finish('foliage'), footShade: TREE_SHADE };
}

/** A kite folded along its spine, from the trunk at height `apex` out and down to height `rim`. */
function addBough(
  builder: MeshBuilder,
  { apex, rim, spread, fan, yaw }: Record<'apex' | 'rim' | 'spread' | 'fan' | 'yaw', number>,
): void {
  const corner = (turn: number, out: number, y: number, u: number, v: number): number =>
    builder.vertex({
      position: new Vector3().setFromCylindricalCoords(spread * out, yaw + turn, y),
      normal: new Vector3().setFromCylindricalCoords(0.8, yaw + turn, 0.6),
      colour: new Color(out === 0 ? PINE.inner : '#ffffff'),
      detail: [u, v, 0, 0],
    });
  const shoulder = lerp(rim, apex, 0.15);
  builder.face(
    corner(0, 0, apex, 0.5, 1),
    corner(-fan, 0.8, shoulder, 0, 0.25),
    corner(0, 1.15, rim, 0.5, 0),
    corner(fan, 0.8, shoulder, 1, 0.25),
  );
}
