import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ELEMENT_COLOURS, ELEMENTS } from '../../content/elements.ts';
import { TAU } from '../../core/maths.ts';
import type { Controls } from '../../input/controls.ts';
import { hands } from '../hands.ts';
import { PadGlyph } from '../keys/pad-glyph.tsx';
import { ActionButton, type Gesture } from './action-button.tsx';
import { Emblem } from './element-list.tsx';
import type { Readings } from './readings.ts';
import { skillSigns } from './skills.ts';

/** A drag this long opens the wheel; coming back within it picks nothing. */
const WHEEL_PIXELS = 20;

/** The slot that a drag or a stick points to: the first is straight up, and the rest follow clockwise. */
function slotTowards(right: number, down: number, count: number): number {
  const sector = Math.round((Math.atan2(right, -down) / TAU) * count);
  return (sector + count) % count;
}

/** Shows the next element, or a companion's next skill. A tap switches to it, and a drag opens a wheel of them all. */
export function ElementButton({ controls, readings }: { controls: Controls; readings: Readings }): JSX.Element {
  const wheel = useSignal<number | 'closed' | 'centre'>('closed');
  const signs = skillSigns(readings.fighter.value);
  const next = signs[(readings.slot.value + 1) % signs.length];

  const gesture: Gesture = {
    move(right, down) {
      if (Math.hypot(right, down) >= WHEEL_PIXELS) wheel.value = slotTowards(right, down, signs.length);
      else if (wheel.value !== 'closed') wheel.value = 'centre';
    },
    end(how) {
      const picked = wheel.value;
      wheel.value = 'closed';
      if (how === 'cancelled' || picked === 'centre') return;
      if (picked === 'closed') controls.tap('nextElement');
      else controls.pick(ELEMENTS[picked]);
    },
  };

  useLayoutEffect(
    () =>
      controls.events.onAny((event) => {
        if (event.type === 'wheelOpened') wheel.value = 'centre';
        else if (event.type === 'wheelTurned') wheel.value = slotTowards(event.right, event.down, signs.length);
        else if (event.type === 'wheelClosed') gesture.end('lifted');
        else if (event.type === 'released') gesture.end('cancelled');
      }),
    [controls, signs.length],
  );

  return (
    <ActionButton
      controls={controls}
      action="nextElement"
      control="element"
      icon={next.icon}
      colour={ELEMENT_COLOURS[next.element]}
      dial={readings.switching}
      gesture={gesture}
    >
      {wheel.value !== 'closed' && (
        <span class="wheel">
          {hands.device.value === 'pad' && <PadGlyph sign="rightStick" />}
          {signs.map((sign, slot) => (
            <span key={sign.id} style={{ '--turn': slot / signs.length }} data-current={wheel.value === slot}>
              <Emblem sign={sign} dial={readings.skills[slot]} />
            </span>
          ))}
        </span>
      )}
    </ActionButton>
  );
}
