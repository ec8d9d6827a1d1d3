import type { JSX } from 'preact';
import { ELEMENT_COLOURS } from '../../content/elements.ts';
import type { Controls } from '../../input/controls.ts';
import type { Fixture } from '../../sim/state.ts';
import { nameOf, text } from '../text.ts';
import { ActionButton } from './action-button.tsx';
import { ElementButton } from './element-button.tsx';
import type { Readings } from './readings.ts';
import { USES } from './ways.ts';

interface Props {
  controls: Controls;
  readings: Readings;
}

/** The buttons under the thumb, or in a row with their keys. */
export function Actions({ controls, readings }: Props): JSX.Element {
  const { blink, skills } = readings;
  const element = readings.element.value;
  const charges = { count: blink.count.value, max: blink.max.value };
  const way = readings.way.value;
  const uses = USES[way];
  return (
    <div class="actions" data-way={way}>
      <ActionButton controls={controls} action="attack" icon="attack" {...uses.attack} />
      <ActionButton controls={controls} action="guard" icon="guard" />
      <ActionButton controls={controls} action="jump" icon="jump" {...uses.jump} />
      <ActionButton controls={controls} action="blink" icon="blink" {...(uses.blink ?? { dial: blink, charges })} />
      <ElementButton controls={controls} readings={readings} />
      <ActionButton
        controls={controls}
        action="skill"
        icon={element}
        colour={ELEMENT_COLOURS[element]}
        dial={skills[element]}
        countsDown
      />
    </div>
  );
}

/** The one prompt, for whatever the interact button would use. */
export function Prompt({ controls, readings }: Props): JSX.Element | null {
  const fixture = readings.prompt.value;
  if (!fixture || readings.reading.value) return null;
  const label = readings.promptUsed.value ? text('prompt.rest') : labelOf(fixture);
  return <ActionButton controls={controls} action="interact" icon={fixture.rules.kind} label={label} />;
}

function labelOf({ rules }: Fixture): string {
  return text(`prompt.${rules.kind}`, 'item' in rules ? { name: nameOf('item', rules.item).toLowerCase() } : {});
}
