import type { StructureOf } from '../../../content/structures.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Spot } from '../areas.ts';
import type { Mason } from '../mason.ts';
import { Joiner, SIGNS, SOLID, upTo } from './joiner.ts';
import { growLimb } from './limb.ts';
import { GOLD, stuff } from './stuffs.ts';

/** Each is drawn this high, and scaled. */
const HEIGHTS = { obelisk: 30, ribcage: 14 };
const SANDSTONE = '#e8b880';
const BONE = stuff('weathered', '#fbf0d8');
const HORN = stuff('weathered', '#d8b488');
const HOLLOW = stuff('plain', '#5c4038');
const RIBS = { count: 7, gap: 3.8 };

/** It leans back from its yaw, among the sunken stones of its court. */
export function buildObelisk(mason: Mason, { heightMetres }: StructureOf<'obelisk'>): void {
  const ground = Joiner.of(mason).scaled(heightMetres / HEIGHTS.obelisk);
  const leaning = ground.at([0, 0, 0], 0, -7, 4);
  const foot = ground.footing(6) - 1.5;
  leaning.post([0, foot, 0], [9, 0.9 - foot, 9], stuff('stone', SANDSTONE), SOLID);
  leaning.post([0, 0.9, 0], [6.6, 1.6, 6.6], stuff('stone', SANDSTONE), { top: 0.9, solid: true });
  leaning.post([0, 2.5, 0], [4.7, 0.6, 4.7], GOLD);
  leaning.post([0, 2.5, 0], [4.4, 24, 4.4], stuff('runes', SANDSTONE), { top: 0.62, solid: true });
  leaning.post([0, 26.5, 0], [2.9, 3.4, 2.9], GOLD, { top: 0, solid: true });
  for (const side of ground.around(6, 20)) {
    const z = side.between(10, 13);
    const stump = side.at(
      [0, side.groundAt(0, z), z],
      side.between(0, 90),
      side.between(-16, 16),
      side.between(-10, 10),
    );
    stump.post([0, -1.5, 0], [1.7, side.between(3, 7.5), 1.7], stuff('runes', SANDSTONE), { top: 0.8, solid: true });
    stump.occupy(1);
  }
  ground.occupy(6);
}

/** The bones of a dragon, whose skull lies along its yaw. Its ribs make a hall, and its tail a ramp to its back. */
export function buildRibcage(mason: Mason, { heightMetres }: StructureOf<'ribcage'>): void {
  const bones = Joiner.of(mason).scaled(heightMetres / HEIGHTS.ribcage);
  const onGround = (x: number, z: number, lift: number): Triple => [x, bones.groundAt(x, z) + lift, z];
  const back = upTo(RIBS.count).map((rib): Triple => {
    const along = rib - (RIBS.count - 1) / 2;
    return [0, 12 - (along - 0.8) ** 2 * 0.26, along * RIBS.gap];
  });
  for (const [, y, z] of back) {
    bones.pole([0, y, z - 0.8], [0, y, z + 0.8], [1.25, 1.25], BONE, SOLID);
    for (const side of SIGNS) {
      const out = side * y * 0.68;
      const course: Triple[] = [
        [0, y, z],
        [out * 0.66, y * 0.86, z - 0.4],
        [out, y * 0.45, z - 1],
        onGround(out * 0.8, z - 1.4, -0.8),
      ];
      growLimb(bones, course, [0.78, 0.36], 6, BONE);
      bones.at([0, y + 0.6, z], 0, -20, side * 50).drum([0, 0, 0], 0.5, 2, BONE, { top: 0, solid: true });
    }
  }
  const middle = (RIBS.count - 1) / 2;
  growLimb(
    bones,
    [...back.slice(0, middle + 1).toReversed(), onGround(2, -20, 3.4), onGround(7, -28, 0.2), onGround(14, -30, -0.2)],
    [1, 0.5],
    11,
    BONE,
  );
  growLimb(bones, [...back.slice(middle), onGround(1, 17, 7), onGround(3, 21, 3)], [1, 0.9], 7, BONE);
  laySkull(bones.at(onGround(3.4, 22.5, 2), 20, 6, 10));
  mason.site.claim({ at: bones.spot(0, -24), to: bones.spot(0, 26), radiusMetres: heightMetres * 0.65 });
}

/** Its snout points along +z. */
function laySkull(skull: Joiner): void {
  const brain: Spot[] = [
    [1, -2.6],
    [2.3, -1.4],
    [2.6, 0.4],
    [1.7, 3],
  ];
  skull.at([0, 0.7, 0], 0, 90).lathe(brain, BONE, SOLID);
  const snout = skull.at([0, 0.9, 2], 0, 90);
  snout.post([0, 0, 0], [3.5, 6, 2.1], BONE, { top: [0.45, 0.45], solid: true });
  skull.beam([0, 3, 0.8], [0, 1.2, 7.4], [1, 0.7], BONE, { top: [0.3, 1], solid: true });
  for (const side of SIGNS) {
    skull.at([side * 1.95, 1.6, 1.6], side * -20, 16, side * 22).ball([0, 0, 0], [0.7, 1.2, 2.1], HOLLOW);
    skull.pole([side * 1.9, 2.7, 0], [side * 1.2, 1.9, 3.6], [0.6, 0.25], BONE, SOLID);
    skull.pole([side * 2, -0.2, 0.4], [side * 4, 0.8, -2.8], [0.7, 0.05], BONE, SOLID);
    skull.pole([side * 1.9, -0.9, 0], [side * 0.7, -1.5, 7.6], [0.8, 0.4], BONE, SOLID);
    skull.ball([side * 0.45, 1.4, 7.2], [0.4, 0.3, 0.8], HOLLOW);
    const horn: Triple[] = [
      [side * 1.4, 2.2, -0.4],
      [side * 2.8, 4, -2.8],
      [side * 3, 7, -4],
    ];
    growLimb(skull, horn, [0.85, 0.08], 4, HORN);
    for (const tooth of upTo(4)) {
      const root = skull.at([side * (1.25 - tooth * 0.19), 0.1 + tooth * 0.13, 3.8 + tooth * 1.2], 0, 180);
      root.drum([0, 0, 0], 0.28, tooth === 2 ? 1.5 : 1, BONE, { top: 0, solid: true });
    }
  }
}
