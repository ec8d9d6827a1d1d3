import type { JSX } from 'preact';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../content/elements.ts';
import { ELEMENT_KEYS } from '../../input/bindings.ts';
import { Icon } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { text } from '../text.ts';
import { Ring } from './gauge.tsx';
import type { Dial, Readings } from './readings.ts';

/** An element's sign, with its skill's cooldown. */
export function Emblem({ element, dial }: { element: Element; dial: Dial }): JSX.Element {
  return (
    <span class="face emblem" style={{ '--colour': ELEMENT_COLOURS[element] }} data-waiting={dial.running.value}>
      <Icon name={element} />
      {dial.running.value && <Ring kind="dial" share={dial.share} />}
    </span>
  );
}

export function ElementList({ readings }: { readings: Readings }): JSX.Element {
  return (
    <ul class="elements" data-panel="elements">
      {ELEMENTS.map((element) => (
        <li key={element} data-element={element} data-current={readings.element.value === element}>
          <span class="name">{text(`element.${element}`)}</span>
          <Emblem element={element} dial={readings.skills[element]} />
          <Key code={ELEMENT_KEYS[element]} />
        </li>
      ))}
    </ul>
  );
}
