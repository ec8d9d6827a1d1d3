import { VILLAGER_LIMITS } from '../../../../src/render/actors/model-format.ts';
import { add, bone, type Clip, type Part, type Picture, type Recipe, SIDES } from '../../kit/index.ts';
import { perform } from '../clips/index.ts';
import { type Features, faceOf } from '../face.ts';
import { carried, type GearPart } from '../gear.ts';
import { hairShine } from '../hair.ts';
import { head } from '../head.ts';
import { armPoint, BODY_BONES, GRIP } from '../skeleton.ts';
import type { Build } from '../torso.ts';
import { trunk } from './body.ts';
import type { Complexion } from './heads.ts';
import { arm, type Legs, legs, type Sleeves } from './limbs.ts';
import { type Carriage, motionsOf, type Posture, placeHands } from './motions.ts';
import { coarser } from './shapes.ts';

type Jaw = Parameters<typeof head>[0];

/** What makes one villager differ from another. */
export interface Likeness {
  /** Times the hero's height; the trunk and arms on those legs; and the head on that trunk. */
  size: readonly [stature: number, trunk: number, head: number];
  build: Build;
  /** How much further out each shoulder is than the hero's. */
  broadMetres?: number;
  skin: Complexion;
  jaw: Jaw;
  /** `lids` are how the eyes rest. `iris` runs from dark to light. */
  face: Pick<Features, 'eyes' | 'brow'> &
    Partial<Pick<Features, 'browWidth' | 'complexion' | 'mouth'>> & { iris: string[]; lids?: 'narrow' | 'smiling' };
  shine?: string;
  /** The colour of the trunk, and a picture over it. */
  shirt: readonly [colour: string, garment?: Picture];
  sleeves: Sleeves;
  legs: Legs;
  /** Hair, hat and clothes. */
  parts: (Part | Part[])[];
  /** What each hand holds, built upright round the grip. */
  gear?: { L?: GearPart[]; R?: GearPart[] };
  carriage: Carriage;
}

const DETAIL_TRIANGLES = [1700, 650, 260];
const HEAD_TRIANGLES = 460;

const BONES = [
  ...BODY_BONES,
  ...SIDES.map((side) =>
    bone(`gear${side.name}`, `hand${side.name}`, armPoint(side, GRIP), add(armPoint(side, GRIP), [0, 0.1, 0])),
  ),
];

/** Meshing a head is the slow part of a villager, and there are only three. */
const heads = new Map<Jaw, Part[]>();

function headOf(jaw: Jaw, [skin, shadow]: Complexion): Part[] {
  const [face, neck] = heads.get(jaw) ?? head(jaw, skin, shadow);
  heads.set(jaw, [face, neck]);
  return [
    { ...face, shape: coarser(face.shape, HEAD_TRIANGLES), colour: skin },
    { ...neck, colour: shadow },
  ];
}

function facesOf({ face, skin }: Likeness): Record<string, Picture> {
  const { lids = 'open', mouth = 'smile', browWidth = 4, complexion = '', ...rest } = face;
  const draw = faceOf({ ...rest, mouth, browWidth, complexion, pupil: '#1c1020', lash: '#38202a', lip: skin[2] });
  return {
    calm: draw(lids, 'level', mouth),
    blink: draw(lids === 'smiling' ? lids : 'shut', 'level', mouth),
    speaking: draw(lids, 'level', 'speaking'),
    glad: draw('smiling', 'level', 'laugh'),
  };
}

function clipsOf({
  size: [stature, trunkSize, headSize],
  broadMetres = 0,
  carriage,
  gear = {},
}: Likeness): Record<string, Clip> {
  const clips = perform(
    { stature, headSize, wield: (pose, stance) => placeHands(pose, stance as Posture, broadMetres) },
    motionsOf(carriage, { handL: Boolean(gear.L), handR: Boolean(gear.R) }),
  );
  const fitted = (clip: Clip): Clip => ({
    ...clip,
    pose(pose, phase) {
      for (const { name, sign } of SIDES) pose.move(`arm${name}`, [sign * broadMetres, 0, 0]);
      clip.pose(pose, phase);
      pose.scale('spine', trunkSize);
    },
  });
  return Object.fromEntries(Object.entries(clips).map(([name, clip]) => [name, fitted(clip)]));
}

/** A villager's whole recipe. */
export function villager(likeness: Likeness): Recipe {
  const { build, skin, jaw, shirt, sleeves, parts, gear = {}, shine = '#ffffff' } = likeness;
  return {
    bones: BONES,
    parts: [
      ...headOf(jaw, skin),
      trunk(build, shirt[0]),
      ...legs(likeness.legs),
      ...SIDES.flatMap((side) => [
        ...arm(side, sleeves, skin[0], Boolean(gear[side.name])),
        ...carried(gear[side.name] ?? [], `gear${side.name}`, armPoint(side, GRIP)),
      ]),
      ...parts.flat(),
    ],
    expressions: facesOf(likeness),
    pictures: { garment: shirt[1] ?? '', hairShine: hairShine(shine) },
    picturePixels: VILLAGER_LIMITS.picturePixels,
    detailTriangles: DETAIL_TRIANGLES,
    clips: clipsOf(likeness),
  };
}
