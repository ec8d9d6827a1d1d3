import type { JSX } from 'preact';
import { ELEMENT_COLOURS } from '../../content/elements.ts';
import type { Controls } from '../../input/controls.ts';
import type { Fixture } from '../../sim/state.ts';
import { isIconName } from '../icon.tsx';
import { nameOf, text, textOr } from '../text.ts';
import { ActionButton } from './action-button.tsx';
import { ElementButton } from './element-button.tsx';
import { Ring } from './gauge.tsx';
import type { Readings } from './readings.ts';
import { attackIcon, skillSigns } from './skills.ts';
import { USES } from './ways.ts';

interface Props {
  controls: Controls;
  readings: Readings;
}

/** The buttons under the thumb, or in a row with their keys. */
export function Actions({ controls, readings }: Props): JSX.Element {
  const { blink, skills } = readings;
  const element = readings.element.value;
  const fighter = readings.fighter.value;
  const slot = readings.slot.value;
  const charges = { count: blink.count.value, max: blink.max.value };
  const way = readings.way.value;
  const uses = USES[way];
  return (
    <div class="actions" data-way={way}>
      <ActionButton controls={controls} action="attack" {...uses.attack} icon={attackIcon(fighter)} />
      <ActionButton controls={controls} action="guard" icon="guard" />
      <ActionButton controls={controls} action="jump" icon="jump" {...uses.jump} />
      <ActionButton controls={controls} action="blink" icon="blink" {...(uses.blink ?? { dial: blink, charges })} />
      <ElementButton controls={controls} readings={readings} />
      <ActionButton
        controls={controls}
        action="skill"
        icon={skillSigns(fighter)[slot].icon}
        colour={ELEMENT_COLOURS[element]}
        dial={skills[slot]}
        countsDown
      />
      <ActionButton
        controls={controls}
        action="burst"
        icon={element}
        colour={ELEMENT_COLOURS[element]}
        ready={readings.burst.ready.value}
      >
        <Ring kind="dial" share={readings.burst.energy} />
      </ActionButton>
    </div>
  );
}

/** The one prompt, for whatever the interact button would use. */
export function Prompt({ controls, readings }: Props): JSX.Element | null {
  const fixture = readings.prompt.value;
  const { label: deed, name, icon } = readings.offer;
  if (deed.value) {
    const words = text(deed.value, { name: textOr(name.value, '') });
    const sign = isIconName(icon.value) ? icon.value : 'talk';
    return <ActionButton controls={controls} action="interact" icon={sign} label={words} />;
  }
  if (!fixture || readings.reading.value) return null;
  const label = readings.promptUsed.value ? text('prompt.rest') : labelOf(fixture);
  return <ActionButton controls={controls} action="interact" icon={fixture.rules.kind} label={label} />;
}

function labelOf({ rules }: Fixture): string {
  const beyond = rules.kind === 'gate' && textOr(`level.${rules.to}`, '');
  if (beyond) return text('prompt.gate.to', { name: beyond.charAt(0).toLowerCase() + beyond.slice(1) });
  return text(`prompt.${rules.kind}`, 'item' in rules ? { name: nameOf('item', rules.item).toLowerCase() } : {});
}
