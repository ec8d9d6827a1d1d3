import { Color } from 'three';
import type { StructureOf } from '../../../content/structures.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Mason } from '../mason.ts';
import { Joiner, SOLID } from './joiner.ts';
import { growLimb } from './limb.ts';
import { stuff } from './stuffs.ts';

/** It is drawn this high, and scaled. */
const HEIGHT = 60;
const BARK = stuff('bark', '#9a7450');
const LEAVES = ['#58b04c', '#6cbc48', '#48a458'];
const FRUIT = stuff('glow', '#ffd060');
const FUNGUS = stuff('plain', '#f4d8a0');
const FORK = 27;
/** An ordinary tree's crown is centred this share of its height above its foot. */
const CROWN_MIDDLE = 0.66;

/** A colossal tree whose roots, trunk and boughs can be climbed. Its fork is a floor. */
export function buildGreatTree(mason: Mason, { heightMetres }: StructureOf<'greatTree'>): void {
  const tree = Joiner.of(mason).scaled(heightMetres / HEIGHT);
  tree.lathe(
    [
      [7.4, tree.footing(7) - 0.5],
      [5.6, 3],
      [4.6, 9],
      [4.2, 18],
      [4.2, FORK],
    ],
    BARK,
    SOLID,
  );
  for (const side of tree.around(7, 25)) growRoot(side.turned(side.between(-12, 12)));
  for (const [index, side] of tree.around(6).entries()) growBough(side.turned(side.between(-10, 10)), index % 2 === 0);
  leaf(tree, [0, 50, 0], 30);
  for (const [index, side] of tree.around(9).entries()) {
    const shelf = side.turned(index * 100).at([0, 11 + index * 1.5, 4.3], 0, 180);
    shelf.drum([0, 0, 0], side.between(0.8, 1.3), 0.5, FUNGUS, { top: 0.4, solid: true });
  }
  tree.occupy(9);
  mason.site.claim({ at: tree.spot(0, 0), radiusMetres: heightMetres * 0.36 });
}

function growRoot(side: Joiner): void {
  const reach = side.between(15, 20);
  const bend = side.between(-3, 3);
  const over = (x: number, z: number, lift: number): Triple => [x, side.groundAt(x, z) + lift, z];
  const course: Triple[] = [
    [0, 8.5, 2.4],
    over(0, 6.4, 2.4),
    over(bend, reach * 0.62, 0.4),
    over(-bend / 2, reach, -0.6),
  ];
  growLimb(side, course, [2.3, 0.55], 6, BARK);
}

function growBough(side: Joiner, high: boolean): void {
  const [out, up] = high ? [13, 45] : [22, 35];
  const elbow: Triple = [side.between(-1.5, 1.5), FORK + (high ? 7 : 2.5), out * 0.55];
  growLimb(side, [[0, FORK - 6, 1.6], [0, FORK - 1, 4.4], elbow, [0, up, out]], [2.5, 0.6], 6, BARK);
  leaf(side, [0, up + 1.5, out], high ? 27 : 24);
  for (const way of high ? [1] : [-1, 1]) {
    const tip: Triple = [way * 9.5, up - (high ? 4 : 2), out - (high ? 0 : 3)];
    growLimb(side, [elbow, [way * 4, (elbow[1] + tip[1]) / 2 - 0.6, out * 0.74], tip], [1, 0.35], 3, BARK);
    leaf(side, [tip[0], tip[1] + 1.5, tip[2]], 18);
    const drop = side.between(5, 9);
    side.post([tip[0], tip[1] - drop, tip[2]], [0.1, drop, 0.1], stuff('plain', '#3c7c40'));
    side.ball([tip[0], tip[1] - drop, tip[2]], [0.9, 1.2, 0.9], FRUIT);
  }
}

/** The crown of an ordinary tree that would be `size` high, round a point. */
function leaf(joiner: Joiner, [x, y, z]: Triple, size: number): void {
  const foot = joiner.at([x, y - size * CROWN_MIDDLE, z], joiner.between(0, 360));
  joiner.site.place('crown', foot.pose([0, 0, 0], [size, size, size]), new Color(joiner.pick(LEAVES)));
}
