import { golemOf } from '../golem/body.ts';
import { add, ball, gradient, loft, merge, onSide, type Part, type Point, SIDES, type Side } from '../kit/index.ts';
import { crystal, facets } from '../kit/minerals.ts';

const REEF = {
  pale: ['#5c88b0', '#a0ccd8', '#ecf8f0'],
  dark: ['#203c78', '#30609c', '#5090b8'],
  moss: ['#107880', '#20b0a0', '#88e8c8'],
};
const CORAL = ['#d84870', '#ff8088', '#ffd0b0'];
const NACRE = ['#c890c8', '#f8d8e8', '#ffffff'];
// biome-ignore format: a drawing
const BRANCHES: Point[] = [[0, 1.4, 0], [0.65, 1, 0.2], [-0.3, 0.95, 0.4], [0.3, 1.05, -0.55], [0.95, 0.5, -0.2]];
const FAN_ANGLES = [-1.05, -0.7, -0.35, 0, 0.35, 0.7, 1.05];

function coral(side: Side): Part {
  const root: Point = [1.75, 4.5, 0];
  const branches = BRANCHES.flatMap(([x, y, z]) => {
    const course = [root, add(root, [x * 0.8, y * 0.45, z * 0.8]), add(root, [x, y, z])].map((at) => onSide(side, at));
    return [loft(course, { radius: (v) => 0.17 - v * 0.07, sides: 5, segments: 4 }), ball(course[2], 0.15, 6)];
  });
  return {
    shape: merge(...branches),
    colour: ({ position }) => gradient(CORAL, (position.y - 4.6) / 1.3),
    skin: `shoulder${side.name}`,
  };
}

const ribs = FAN_ANGLES.map((angle) =>
  crystal([0, 4.35, 1.05], [Math.sin(angle) * 1.15, 4.35 + Math.cos(angle) * 1.35, 0.9], 0.2),
);

/** A golem of sea-worn marble, with a crown of shell and coral on its shoulders. */
export default golemOf(REEF, [
  ...SIDES.map(coral),
  { shape: merge(...ribs), colour: facets(NACRE), skin: 'head', finish: 'gloss' },
  { shape: ball([0, 4.66, 1.4], 0.22, 8), colour: '#fff8f0', skin: 'head', finish: 'gloss' },
]);
