import { golemOf } from '../golem/body.ts';
import { gradient, loft, merge, onSide, type Part, type Point, SIDES, type Side } from '../kit/index.ts';
import { crystal, facets } from '../kit/minerals.ts';

const BASALT = {
  pale: ['#342838', '#584048', '#86605c'],
  dark: ['#201828', '#382838', '#584048'],
  moss: ['#b82c18', '#f06820', '#ffb440'],
};
const BONE = ['#a07858', '#e8c898', '#fff0d0'];
const FLAME = ['#801010', '#d82810', '#ff6020'];
// biome-ignore format: a drawing
const HORN: Point[] = [[0.45, 4.4, 1.1], [1, 4.6, 1.3], [1.15, 5.2, 1.45], [0.8, 5.85, 1.3]];
// biome-ignore format: a drawing
const FLAME_TIPS: Point[] = [[1.85, 5.9, -0.1], [2.5, 5.45, 0.1], [2, 5.35, -0.7], [1.9, 5.2, 0.55]];

function regalia(side: Side): Part[] {
  const at = (point: Point): Point => onSide(side, point);
  return [
    {
      shape: loft(HORN.map(at), { radius: (v) => 0.25 * (1 - v) + 0.01, sides: 7, segments: 9 }),
      colour: ({ position }) => gradient(BONE, (position.y - 4.3) / 1.4),
      skin: 'head',
    },
    {
      shape: merge(...FLAME_TIPS.map((tip) => crystal(at([1.8, 4.4, 0]), at(tip), 0.26))),
      colour: facets(FLAME),
      skin: `shoulder${side.name}`,
      finish: 'glow',
      outline: 0.8,
    },
  ];
}

/** A horned golem of basalt, with fire breaking from its shoulders. */
export default golemOf(BASALT, SIDES.flatMap(regalia));
