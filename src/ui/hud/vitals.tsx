import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { ELEMENT_COLOURS, type Element } from '../../content/elements.ts';
import { AURAS, type Aura } from '../../sim/elements/state.ts';
import { Icon } from '../icon.tsx';
import { figure, text } from '../text.ts';
import { Gauge, Ring } from './gauge.tsx';
import type { Readings } from './readings.ts';

interface Props {
  readings: Readings;
}

/** Quicken and its like show as the element that they act as. */
const AURA_ELEMENTS: Record<Aura, Element> = {
  water: 'water',
  fire: 'fire',
  grass: 'grass',
  lightning: 'lightning',
  quicken: 'grass',
  burning: 'fire',
  fuel: 'grass',
};

/** Health, with what is on the hero and on her blade above it. */
export function Vitals({ readings, children }: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="vitals" data-panel="vitals">
      {children}
      <div class="conditions">
        <Auras readings={readings} />
        <Enchant readings={readings} />
      </div>
      <Health readings={readings} />
    </div>
  );
}

function Health({ readings }: Props): JSX.Element {
  const hp = readings.hp.value;
  const maxHp = readings.maxHp.value;
  return (
    <div class="health" data-life={readings.life.value} style={{ '--share': hp / maxHp }}>
      <span class="level">
        {text('hud.level', { level: readings.level.value })}
        <Gauge kind="growth" share={readings.experience} />
      </span>
      <span class="bar" role="img" aria-label={text('hud.health', { hp, maxHp })}>
        <i class="trail" />
        <i class="fill" />
        <span class="figures">{`${hp} / ${maxHp}`}</span>
        <Energy readings={readings} />
      </span>
    </div>
  );
}

function Energy({ readings }: Props): JSX.Element {
  return (
    <span class="energy" style={{ color: ELEMENT_COLOURS[readings.element.value] }}>
      <Gauge kind="charge" share={readings.burst.energy} />
    </span>
  );
}

function Auras({ readings }: Props): JSX.Element {
  const present = AURAS.filter((_, index) => readings.auras.value & (1 << index));
  return (
    <span class="auras">
      {[...new Set(present.map((aura) => AURA_ELEMENTS[aura]))].map((element) => (
        <span key={element} data-aura={element} style={{ color: ELEMENT_COLOURS[element] }}>
          <Icon name={element} />
        </span>
      ))}
    </span>
  );
}

function Enchant({ readings: { enchant } }: Props): JSX.Element | null {
  const element = enchant.element.value;
  if (!element) return null;
  return (
    <span class="enchant" style={{ '--colour': ELEMENT_COLOURS[element] }}>
      <Icon name="attack" />
      <Icon name={element} />
      <Gauge kind="time" share={enchant.share} />
    </span>
  );
}

/** An arc beside the hero, while she has spent any. */
export function StaminaRing({ readings: { stamina } }: Props): JSX.Element {
  const place = useComputed(() => `transform:translate(${stamina.x.value}px,${stamina.y.value}px)`);
  const state = useComputed(() => {
    if (stamina.winded.value) return 'winded';
    if (stamina.low.value) return 'low';
    return stamina.share.value < 1 ? 'spent' : 'full';
  });
  return (
    <div class="stamina" style={place} data-state={state}>
      <Ring kind="ring" share={stamina.share} />
    </div>
  );
}

export function Coins({ readings }: Props): JSX.Element {
  const coins = readings.coins.value;
  return (
    <div class="coins" data-panel="coins" role="img" aria-label={text('hud.coins', { coins })}>
      <Icon name="coins" />
      {figure(coins)}
    </div>
  );
}

/** The red edge at low health, and the dark after a fall. */
export function Peril({ readings }: Props): JSX.Element {
  const life = readings.life.value;
  return (
    <>
      <div class="peril low" data-shown={life === 'low'} />
      <div class="peril fallen" data-shown={life === 'fallen'}>
        <h2>{text('fallen.title')}</h2>
        <p>{text('fallen.waking')}</p>
      </div>
    </>
  );
}
