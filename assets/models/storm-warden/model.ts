import { TAU } from '../../../src/core/maths.ts';
import { golemOf } from '../golem/body.ts';
import { ball, loft, merge, onSide, type Part, type Point, SIDES, type Side } from '../kit/index.ts';
import { crystal, facets } from '../kit/minerals.ts';

const SLATE = {
  pale: ['#403c78', '#6860a8', '#a098d0'],
  dark: ['#201c48', '#383068', '#585090'],
  moss: ['#a8b0e0', '#dce0f8', '#ffffff'],
};
const BRASS = '#e8b040';
const SPARK = ['#7838e0', '#c080ff', '#f8e8ff'];
const COILS = { turns: 3, points: 24 };

/** A rod in a tapering coil. */
function mast(side: Side): Part[] {
  const at = (point: Point): Point => onSide(side, point);
  const coil = Array.from({ length: COILS.points + 1 }, (_, index) => {
    const up = index / COILS.points;
    const [angle, metres] = [up * COILS.turns * TAU, 0.5 - up * 0.32];
    return at([1.8 + Math.sin(angle) * metres, 4.7 + up, Math.cos(angle) * metres]);
  });
  const skin = `shoulder${side.name}`;
  return [
    { shape: loft(coil, { radius: () => 0.07, sides: 5, segments: 36 }), colour: BRASS, skin, finish: 'gloss' },
    {
      shape: merge(crystal(at([1.8, 4.5, 0]), at([1.8, 5.9, 0]), 0.15), ball(at([1.8, 6, 0]), 0.26, 8)),
      colour: facets(SPARK),
      skin,
      finish: 'glow',
      outline: 0.8,
    },
  ];
}

const horn = merge(
  crystal([0, 4.4, 1.3], [0, 5.8, 1.75], 0.24),
  ...SIDES.map(({ sign }) => crystal([0.3 * sign, 4.4, 1.2], [0.75 * sign, 5.2, 1.3], 0.16)),
);

/** A golem of frosted slate, with a crystal horn and a coil on each shoulder. */
export default golemOf(SLATE, [
  ...SIDES.flatMap(mast),
  { shape: horn, colour: facets(SPARK), skin: 'head', finish: 'glow', outline: 0.8 },
]);
