import type { JSX } from 'preact';
import { ELEMENT_COLOURS, ELEMENTS } from '../../content/elements.ts';
import type { Controls } from '../../input/controls.ts';
import { hands } from '../hands.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { Ring } from './gauge.tsx';
import type { Dial, Readings } from './readings.ts';
import { type SkillSign, skillSigns } from './skills.ts';
import { TapArea } from './tap-area.tsx';

/** A skill's sign, with its cooldown. */
export function Emblem({ sign, dial }: { sign: SkillSign; dial: Dial }): JSX.Element {
  return (
    <span class="face emblem" style={{ '--colour': ELEMENT_COLOURS[sign.element] }} data-waiting={dial.running.value}>
      <Icon name={sign.icon} />
      {dial.running.value && <Ring kind="dial" share={dial.share} />}
    </span>
  );
}

/** The hero's five elements, or a companion's own skills. A tap on one picks it. */
export function ElementList({ controls, readings }: { controls: Controls; readings: Readings }): JSX.Element {
  return (
    <ul class="elements" data-panel="elements">
      {skillSigns(readings.fighter.value).map((sign, slot) => (
        <li key={sign.id} data-element={sign.id} data-current={readings.slot.value === slot}>
          <span class="name">{sign.words}</span>
          <Emblem sign={sign} dial={readings.skills[slot]} />
          {hands.device.value !== 'pad' && <BoundKeys of={ELEMENTS[slot]} />}
          <TapArea label={sign.words} act={() => controls.pick(ELEMENTS[slot])} />
        </li>
      ))}
    </ul>
  );
}
