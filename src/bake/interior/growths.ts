import { Color } from 'three';
import { packStyle } from '../../content/pieces.ts';
import type { Triple } from '../../core/vector.ts';
import { type Joiner, pairs, upTo } from '../landscape/buildings/joiner.ts';
import { BUSH_HEIGHT } from '../landscape/shapes/plants.ts';
import { HALL } from './stuffs.ts';

const GREENS = ['#58a845', '#6cb442', '#8cc444', '#48a058'];
const BLOSSOMS = ['#ffc0d4', '#fcb0cc', '#f8d060'];
const BLOSSOM_CHANCE = 0.18;
const VINE = { thickestMetres: 0.95, thinnestMetres: 0.4, stepMetres: 0.55 };
const ROOT_STEP_METRES = 1.1;
const CRYSTAL = packStyle({ paint: 'light', motion: 'still', top: [1, 1], wrapped: false });

function leafColour(joiner: Joiner): Color {
  return new Color(joiner.pick(joiner.chance(BLOSSOM_CHANCE) ? BLOSSOMS : GREENS));
}

export function growBush(joiner: Joiner, heightMetres: number, colour = leafColour(joiner)): void {
  const scale = heightMetres / BUSH_HEIGHT;
  joiner.site.place('bush', joiner.turned(joiner.between(0, 360)).pose([0, 0, 0], [scale, scale, scale]), colour);
}

/** Leaves that hang from the origin and thin out. */
export function hangVine(joiner: Joiner, lengthMetres: number): void {
  const { thickestMetres, thinnestMetres, stepMetres } = VINE;
  const colour = leafColour(joiner);
  const tufts = Math.ceil(lengthMetres / stepMetres);
  for (const tuft of upTo(tufts)) {
    const size = thickestMetres + ((thinnestMetres - thickestMetres) * tuft) / tufts;
    growBush(joiner.at([joiner.between(-0.12, 0.12), -(tuft + 1) * stepMetres, 0]), size, colour);
  }
}

/** A root that winds down a wall to the origin. */
export function growRoot(joiner: Joiner, heightMetres: number): void {
  const knots = Math.ceil(heightMetres / ROOT_STEP_METRES);
  const [phase, sway] = [joiner.between(0, 6), joiner.between(0.4, 0.8)];
  const course = upTo(knots + 1).map(
    (knot): Triple => [Math.sin(phase + knot * 0.9) * sway, heightMetres * (1 - knot / knots), 0.16],
  );
  const radiusAt = (knot: number): number => 0.3 - (0.2 * knot) / knots;
  for (const [knot, [from, to]] of pairs(course).entries()) {
    joiner.pole(from, to, [radiusAt(knot), radiusAt(knot + 1)], HALL.root);
    joiner.ball(from, radiusAt(knot) * 2.04, HALL.root);
  }
}

export function growTree(joiner: Joiner, heightMetres: number): void {
  const pose = joiner.turned(joiner.between(0, 360)).pose([0, 0, 0], [heightMetres, heightMetres, heightMetres]);
  joiner.site.place('crown', pose, leafColour(joiner));
  joiner.site.place('trunk', pose);
}

/** A cluster that glows in the theme's colour. */
export function growCrystal(joiner: Joiner, heightMetres: number): void {
  joiner.site.place(
    'shard',
    joiner.pose([0, 0, 0], [heightMetres, heightMetres, heightMetres * 0.6]),
    new Color(),
    CRYSTAL,
  );
}
