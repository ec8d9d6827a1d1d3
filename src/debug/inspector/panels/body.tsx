import type { JSX } from 'preact';
import { ELEMENT_COLOURS, ELEMENTS } from '../../../content/elements.ts';
import { type Modifier, STATS } from '../../../content/stats.ts';
import { AURAS, type Aura } from '../../../sim/elements/state.ts';
import type { Game } from '../../../sim/game.ts';
import { CONDITIONS } from '../../../sim/monsters/attacks.ts';
import { Sensors } from '../../../sim/monsters/sensors.ts';
import { type Actor, actorById, type Monster } from '../../../sim/state.ts';
import type { Bench } from '../../workbench/bench.ts';
import { Button, Note, Row, Section } from '../../workbench/widgets.tsx';
import { duration, rounded } from '../figures.ts';
import { attackName } from '../reasons.ts';
import { Meter } from './parts.tsx';

const AURA_COLOURS: Record<Aura, string> = {
  ...ELEMENT_COLOURS,
  quicken: '#3fe0a0',
  burning: '#ffa02a',
  fuel: '#b7a04a',
};
/** A bar is full at this many units. */
const FULL_GAUGE = 2;
const SIGNS: Record<Modifier['operation'], string> = { add: '+', multiply: '×', override: '=' };

/** Each attack, and what keeps it from being made. */
export function Attacks({ game, monster }: { game: Game; monster: Monster }): JSX.Element | null {
  const { attacks } = monster.rules;
  if (attacks.length === 0) return null;
  return (
    <Section title="Attacks">
      {attacks.map(({ rangeMetres }, index) => (
        <Row key={index} name={attackName(monster, index)}>
          <span class="inspector-grow">{readiness(game, monster, index)}</span>
          <span class="bench-faint">{rangeMetres.map((limit) => rounded(limit)).join('–')} m</span>
        </Row>
      ))}
    </Section>
  );
}

function readiness({ site, state }: Game, monster: Monster, index: number): string {
  const attack = monster.rules.attacks[index];
  const target = actorById(state, monster.targetId);
  const ticksLeft = monster.attackReadyTicks[index] - state.tick;
  if (monster.state === 'attack' && monster.attackIndex === index) return 'under way';
  if (ticksLeft > 0) return `cooling, ${duration(ticksLeft)}`;
  // A boss chooses by its phase, and not by the sensors.
  if (monster.rules.boss || target?.type !== 'character') return 'ready';
  if (!CONDITIONS[attack.when](site, monster, attack)) return `only when ${attack.when}`;
  return new Sensors(site).reaches(monster, target, index) ? 'ready, in reach' : 'ready, not in reach';
}

export function Auras({ bench, actor }: { bench: Bench; actor: Actor }): JSX.Element {
  const { auras } = actor.elements;
  const present = AURAS.filter((aura) => auras[aura] > 0);
  const barrier = actor.type === 'monster' ? actor.barrier : null;
  return (
    <Section title="Auras">
      <div class="bench-segments">
        {ELEMENTS.map((element) => (
          <Button
            key={element}
            title={`Apply 1 U of ${element}`}
            act={() => bench.ask({ type: 'hit', id: actor.id, element })}
          >
            <span style={{ color: ELEMENT_COLOURS[element] }}>{element}</span>
          </Button>
        ))}
      </div>
      {present.map((aura) => (
        <Row key={aura} name={aura}>
          <Meter share={auras[aura] / FULL_GAUGE} colour={AURA_COLOURS[aura]}>{`${auras[aura].toFixed(2)} U`}</Meter>
        </Row>
      ))}
      {barrier?.element && (
        <Row name="barrier">
          <Meter share={barrier.strength / barrier.fullStrength} colour={ELEMENT_COLOURS[barrier.element]}>
            {`${barrier.strength} / ${barrier.fullStrength}`}
          </Meter>
        </Row>
      )}
      {present.length === 0 && <Note>None. A button applies one.</Note>}
    </Section>
  );
}

/** Each stat, and under it the modifiers that make it, in the order that they are applied. */
export function Stats({ actor: { stats }, tick }: { actor: Actor; tick: number }): JSX.Element {
  return (
    <Section title="Stats">
      {STATS.map((stat) => {
        const steps = stats.applied.flatMap(({ source, modifiers, untilTick }) =>
          modifiers
            .filter((modifier) => modifier.stat === stat)
            .flatMap(({ operation, value }) => [
              untilTick > 0 ? `${source}, ${duration(untilTick - tick)} left` : source,
              `${operation === 'add' && value < 0 ? '' : SIGNS[operation]}${rounded(value)}`,
            ]),
        );
        const cells = steps.length > 0 ? ['base', rounded(stats.base[stat]), ...steps] : [];
        return (
          <div key={stat} class="inspector-stat" data-stat={stat}>
            <span>{stat}</span>
            <b>{rounded(stats.values[stat])}</b>
            {cells.map((cell, index) => (
              <small key={index}>{cell}</small>
            ))}
          </div>
        );
      })}
    </Section>
  );
}
