import type { JSX } from 'preact';
import { ELEMENT_SHAPES } from '../../../content/element-shapes.ts';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../../content/elements.ts';
import { GUIDE_ENTRIES, type GuideEntry, pairsOf } from './guide.ts';

const RADIUS = 70;
const ORB_RADIUS = 21;
/** An emblem is drawn in a box of 64. */
const EMBLEM = 'scale(0.42) translate(-32 -32)';

function placeOf(element: Element): [x: number, y: number] {
  const angle = (2 * Math.PI * ELEMENTS.indexOf(element)) / ELEMENTS.length;
  return [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
}

const pathOf = (pairs: [Element, Element][]): string => pairs.map(([a, b]) => `M${placeOf(a)}L${placeOf(b)}`).join('');

/** The five elements, with a line between each two that react, and one reaction's lines lit. */
export function Wheel({ entry }: { entry: GuideEntry }): JSX.Element {
  const lit = pairsOf(entry);
  return (
    <svg class="element-wheel" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle class="rim" r={RADIUS} />
      <path class="rim" d={pathOf(GUIDE_ENTRIES.flatMap(pairsOf))} />
      <path class="lit" d={pathOf(lit)} />
      {ELEMENTS.map((element) => (
        <g
          key={element}
          transform={`translate(${placeOf(element)})`}
          data-lit={lit.flat().includes(element)}
          style={{ color: ELEMENT_COLOURS[element] }}
        >
          <circle r={ORB_RADIUS} />
          <path d={ELEMENT_SHAPES[element]} transform={EMBLEM} fill-rule="evenodd" />
        </g>
      ))}
    </svg>
  );
}
