import { Vector3 } from 'three';
import { lerp, radians, smoothstep } from '../../../src/core/maths.ts';
import { SHIELD_EMBLEM } from '../hero/gear.ts';
import { COAT, COAT_HEM, GEM, GOLD, LEATHER, LEATHER_DARK, SCARF, SCARF_TIP, SHIRT } from '../hero/palette.ts';
import {
  add,
  type Bone,
  ball,
  bone,
  bothHalves,
  easeOut,
  fromAbove,
  grid,
  keyed,
  loft,
  moved,
  onSide,
  overshoot,
  type Part,
  PICTURE_UNITS,
  type Point,
  type Pose,
  path,
  pulse,
  type Recipe,
  SIDES,
  type Side,
  shapeOnSide,
  wave,
} from '../kit/index.ts';

// Two wings of ribbed cloth on a keel, built open above her head. Each rib has a bone, so a wing folds like a fan.

/** Where the ribs meet. */
const HUB: Point = [0, 2.42, 0.46];
/** Where her left hand holds it. */
const GRIP: Point = [0.27, 1.75, 0.09];
/** From the leading edge back to the keel: degrees from straight behind, and length. */
const RIBS = [
  { degrees: 74, metres: 1.5 },
  { degrees: 52, metres: 1.33 },
  { degrees: 28, metres: 1.18 },
  { degrees: 0, metres: 1.22 },
] as const;
const KEEL = RIBS.length - 1;
/** How the cloth arches across the span and along the keel, for each square metre from the crown. */
const ARCH = { across: 0.2, along: 0.2, crownBehindMetres: 0.55, riseMetres: 0.16 };
/** It falls this much for each metre back, which turns its colours to a camera behind her. */
const RAKE = 0.36;
const BILLOW_METRES = 0.055;
/** The share of a rib's length that the trailing edge is cut back between two ribs. */
const SCALLOP = 0.13;
const PICTURE_METRES = 3.1;
const PICTURE_CENTRE = add(HUB, [0, -1, -0.6]);

/** On the left wing. `rib` may lie between two, and `out` runs from the hub to the edge. */
function onWing(rib: number, out: number): Vector3 {
  const index = Math.min(Math.floor(rib), KEEL - 1);
  const [from, to] = [RIBS[index], RIBS[index + 1]];
  const share = rib - index;
  const slack = Math.sin(share * Math.PI);
  const angle = radians(lerp(from.degrees, to.degrees, share));
  const metres = lerp(from.metres, to.metres, share) * (1 - SCALLOP * slack) * out;
  const [x, behind] = [Math.sin(angle) * metres, Math.cos(angle) * metres];
  const drop =
    ARCH.across * x * x + ARCH.along * ((behind - ARCH.crownBehindMetres) ** 2 - ARCH.crownBehindMetres ** 2);
  const lift = BILLOW_METRES * slack * out + ARCH.riseMetres * Math.sin(Math.min(x, 1.5) * 2);
  return new Vector3(x, lift - drop - RAKE * behind, -behind).add(new Vector3(...HUB));
}

function ribBone({ name }: Side, rib: number): string {
  return rib === KEEL ? 'glider' : `rib${rib}${name}`;
}

const BONES: Bone[] = [
  bone('glider', null, HUB, onWing(KEEL, 1).toArray()),
  ...SIDES.flatMap((side) =>
    RIBS.slice(0, KEEL).map((_, rib) =>
      bone(ribBone(side, rib), 'glider', HUB, onSide(side, onWing(rib, 1).toArray())),
    ),
  ),
];

/** A band across both wings, between two shares of the way out. */
function band(from: number, to: number, colour: string): string {
  const edge = (out: number): string[] =>
    Array.from({ length: KEEL * 6 + 1 }, (_, step) => {
      const { x, z } = onWing(step / 6, out);
      return [x, z - PICTURE_CENTRE[2]]
        .map((metres) => ((metres / PICTURE_METRES) * PICTURE_UNITS).toFixed(1))
        .join(' ');
    });
  return bothHalves(() =>
    path(`M${[...edge(from), ...edge(to).toReversed()].join(' L')}Z`, {
      fill: colour,
      stroke: colour,
      width: 2,
    }),
  );
}

const CLOTH = [
  band(0, 0.6, COAT),
  band(0.5, 0.6, COAT_HEM),
  band(0.6, 0.625, GOLD),
  band(0.8, 0.82, GOLD),
  band(0.82, 1.1, SCARF),
  band(0.95, 1.1, SCARF_TIP),
  moved('translate(0 46) scale(0.2)', SHIELD_EMBLEM),
].join('');

function wing(side: Side): Part[] {
  const projection = fromAbove(PICTURE_CENTRE, PICTURE_METRES);
  const cloth: Part = {
    shape: shapeOnSide(
      side,
      grid(KEEL * 4, 4, (u, v) => onWing((1 - u) * KEEL, v ** 0.8)),
    ),
    colour: SHIRT,
    outline: 0,
    paint: { picture: 'cloth', projection: (vertex) => ({ ...projection(vertex), shown: 1 }) },
    skin: ({ u }) => {
      const rib = (1 - u) * KEEL;
      const index = Math.min(Math.floor(rib), KEEL - 1);
      return { [ribBone(side, index)]: 1 - (rib - index), [ribBone(side, index + 1)]: rib - index };
    },
  };
  const ribs = RIBS.slice(0, side.sign > 0 ? undefined : KEEL).map((_, rib): Part => {
    const line = [0, 0.35, 0.7, 1.04].map((out) => onWing(rib, out));
    const radius = (v: number): number => (rib === 0 ? 0.03 : 0.017) * smoothstep(1, 0.85, v) * (1 - v * 0.35);
    return {
      shape: shapeOnSide(side, loft(line, { radius, sides: 4, segments: 7, up: [0, 1, 0] })),
      colour: rib === 0 ? GOLD : LEATHER,
      finish: rib === 0 ? 'metal' : 'cloth',
      outline: 0.7,
      skin: ribBone(side, rib),
    };
  });
  const handle = [onWing(0, 0.16), add(GRIP, [0, 0.03, 0.1]), add(GRIP, [0, 0.02, -0.1]), onWing(2, 0.6)];
  const shape = shapeOnSide(side, loft(handle, { radius: 0.014, sides: 4, segments: 10, up: [1, 0, 0] }));
  return [cloth, ...ribs, { shape, colour: LEATHER_DARK, outline: 0.6, skin: 'glider' }];
}

const PARTS: Part[] = [
  ...SIDES.flatMap(wing),
  {
    shape: ball(HUB, [0.055, 0.04, 0.13], 6),
    colour: GOLD,
    finish: 'metal',
    skin: 'glider',
  },
  { shape: ball(add(HUB, [0, 0.03, 0]), 0.032, 5), colour: GEM, finish: 'glow', outline: 0, skin: 'glider' },
];

/** Turns each rib a share of the way back to the keel, and lifts it by some degrees. */
function setRibs(pose: Pose, folded: number, liftOf: (rib: number, side: Side) => number): void {
  for (const side of SIDES) {
    for (const [rib, { degrees }] of RIBS.slice(0, KEEL).entries())
      pose.turn(ribBone(side, rib), [0, degrees * folded * side.sign, liftOf(rib, side) * side.sign]);
  }
}

/** It shoots up from her back as a closed fan, and snaps open. */
function open(pose: Pose, phase: number): void {
  const size = keyed(phase, [
    [0, 0.02],
    [0.5, 1, easeOut],
  ]);
  const spread = overshoot(smoothstep(0.15, 1, phase));
  pose.move('glider', [0, (size - 1) * 1.05, (size - 1) * 0.5]).scale('glider', size);
  setRibs(pose, (1 - spread) * 0.92, () => pulse(phase, 0.2, 0.6, 1) * 16);
}

export default {
  bones: BONES,
  parts: PARTS,
  pictures: { cloth: CLOTH },
  picturePixels: 384,
  detailTriangles: [],
  clips: {
    open: { seconds: 0.36, frames: 16, pose: open },
    fly: {
      seconds: 1.8,
      loop: true,
      frames: 30,
      pose: (pose, phase) =>
        setRibs(pose, 0, (rib, { sign }) => wave(phase) * 1.6 + wave(phase, 5, rib * 0.3 + sign * 0.2) * rib * 0.9),
    },
  },
} satisfies Recipe;
