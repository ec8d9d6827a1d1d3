import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../content/elements.ts';
import { TAU } from '../../core/maths.ts';
import type { Controls } from '../../input/controls.ts';
import { ActionButton, type Gesture } from './action-button.tsx';
import { Emblem } from './element-list.tsx';
import type { Readings } from './readings.ts';

/** A drag this long opens the wheel; coming back within it picks nothing. */
const WHEEL_PIXELS = 20;

/** The element at the end of a drag: water is straight up, and the rest follow clockwise. */
export function elementTowards(right: number, down: number): Element | null {
  if (Math.hypot(right, down) < WHEEL_PIXELS) return null;
  const sector = Math.round((Math.atan2(right, -down) / TAU) * ELEMENTS.length);
  return ELEMENTS[(sector + ELEMENTS.length) % ELEMENTS.length];
}

/** Shows the next element. A tap switches to it, and a drag opens a wheel of all five. */
export function ElementButton({ controls, readings }: { controls: Controls; readings: Readings }): JSX.Element {
  const wheel = useSignal<Element | 'closed' | 'centre'>('closed');
  const next = ELEMENTS[(ELEMENTS.indexOf(readings.element.value) + 1) % ELEMENTS.length];

  const gesture: Gesture = {
    move(right, down) {
      wheel.value = elementTowards(right, down) ?? (wheel.value === 'closed' ? 'closed' : 'centre');
    },
    end(how) {
      const picked = wheel.value;
      wheel.value = 'closed';
      if (how === 'cancelled' || picked === 'centre') return;
      if (picked === 'closed') controls.tap('nextElement');
      else controls.pick(picked);
    },
  };

  return (
    <ActionButton
      controls={controls}
      action="nextElement"
      control="element"
      icon={next}
      colour={ELEMENT_COLOURS[next]}
      dial={readings.switching}
      gesture={gesture}
    >
      {wheel.value !== 'closed' && (
        <span class="wheel">
          {ELEMENTS.map((element, index) => (
            <span key={element} style={{ '--turn': index / ELEMENTS.length }} data-current={wheel.value === element}>
              <Emblem element={element} dial={readings.skills[element]} />
            </span>
          ))}
        </span>
      )}
    </ActionButton>
  );
}
