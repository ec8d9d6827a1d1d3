import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { MAX_MONSTER_LEVEL } from '../../../content/camp.ts';
import { ELEMENTS, type Element } from '../../../content/elements.ts';
import { MAX_COUNT } from '../../../content/items/reward.ts';
import { GOLDEN_ANGLE } from '../../../core/maths.ts';
import { toTriple, type Vec3 } from '../../../core/vector.ts';
import { heroOf } from '../../../sim/state.ts';
import { HOURS_A_DAY, WEATHER_KINDS } from '../../../sim/world/weather.ts';
import type { Bench } from '../../workbench/bench.ts';
import type { ScenePointer, Tool } from '../../workbench/tool.ts';
import {
  Button,
  Buttons,
  Note,
  NumberField,
  Row,
  Section,
  Segments,
  Select,
  Toggle,
} from '../../workbench/widgets.tsx';
import { isVillager } from '../agents.ts';
import type { Findings } from '../findings.ts';
import { agentUnder } from '../picking.ts';

const MOST_AT_ONCE = 200;
/** Several are stood in a spiral, about this far apart. */
const SPACING_METRES = 0.9;
const DEEDS = [
  { value: 'monster', label: 'Monster' },
  { value: 'element', label: 'Element' },
  { value: 'hero', label: 'Move hero' },
] as const;

/** What the next click does. It outlasts closing the inspector. */
const order = signal({
  deed: 'monster' as (typeof DEEDS)[number]['value'],
  kind: 'mushroom',
  level: 1,
  count: 1,
  elite: false,
  element: 'fire' as Element | 'physical',
  gauge: 1,
  damage: 0,
  item: 'potion',
  itemCount: 1,
});
type Order = typeof order.value;

/** The props of a control for one field of the order. */
function field<Name extends keyof Order>(
  key: Name,
  name: string,
): { name: string; value: Order[Name]; set(value: Order[Name]): void } {
  return {
    name,
    value: order.value[key],
    set: (value) => {
      order.value = { ...order.value, [key]: value };
    },
  };
}

/** All that it does goes through commands, so a recording holds it. */
export function createSpawnTool(bench: Bench, findings: Findings): Tool {
  return {
    Panel: () => (
      <>
        <Deed bench={bench} />
        <Party bench={bench} />
        <Climate bench={bench} />
      </>
    ),
    click(pointer) {
      const { ground } = pointer;
      if (order.value.deed === 'element') applyElement(bench, pointer);
      else if (!ground) bench.say('There is no ground there.');
      else if (order.value.deed === 'hero') bench.ask({ type: 'teleport', x: ground.x, z: ground.z });
      else if (spawnAt(bench, ground)) findings.pickedId.value = bench.game.state.monsters.at(-1)?.id ?? 0;
    },
  };
}

/** Returns whether all found room. */
function spawnAt(bench: Bench, { x, z }: Vec3): boolean {
  const { kind, level, elite, count } = order.value;
  for (let rank = 0; rank < count; rank++) {
    const [yaw, metres] = [rank * GOLDEN_ANGLE, SPACING_METRES * Math.sqrt(rank)];
    if (!bench.ask({ type: 'spawn', kind, level, elite, x: x + Math.sin(yaw) * metres, z: z + Math.cos(yaw) * metres }))
      return false;
  }
  return true;
}

function applyElement(bench: Bench, pointer: ScenePointer): void {
  const { element, gauge, damage } = order.value;
  const actor = agentUnder(bench, pointer);
  const { ground } = pointer;
  if (actor && isVillager(actor)) bench.say('Nothing can touch a villager.');
  else if (actor) bench.ask({ type: 'hit', id: actor.id, element, gauge, damage });
  else if (ground) bench.ask({ type: 'touch', at: toTriple(ground), element, gauge });
  else bench.say('There is nothing there.');
}

function Deed({ bench }: { bench: Bench }): JSX.Element {
  const { deed } = order.value;
  return (
    <Section title="A click in the scene">
      <Segments {...field('deed', 'A click')} options={DEEDS} />
      {deed === 'monster' && (
        <>
          <Note>Spawns it at home there, facing the hero.</Note>
          <Row name="Species">
            <Select {...field('kind', 'Species')} options={[...bench.game.content.species.keys()].sort()} />
          </Row>
          <Row name="Level">
            <NumberField {...field('level', 'Level')} min={1} max={MAX_MONSTER_LEVEL} step={1} />
          </Row>
          <Row name="How many">
            <NumberField {...field('count', 'How many')} min={1} max={MOST_AT_ONCE} step={1} />
          </Row>
          <Toggle {...field('elite', 'Elite')} />
        </>
      )}
      {deed === 'element' && (
        <>
          <Note>Applies it to a fighter or a monster, or to the props, grass and cores at a place.</Note>
          <Row name="Element">
            <Select {...field('element', 'Element')} options={[...ELEMENTS, 'physical']} />
          </Row>
          <Row name="Gauge">
            <NumberField {...field('gauge', 'Gauge')} min={0} max={100} />
          </Row>
          <Row name="Damage">
            <NumberField {...field('damage', 'Damage')} min={0} max={1e9} />
          </Row>
        </>
      )}
      {deed === 'hero' && <Note>Moves the party there. Camps wake round the hero, not round the camera.</Note>}
    </Section>
  );
}

function Party({ bench }: { bench: Bench }): JSX.Element {
  bench.pulse.value;
  const { state, content } = bench.game;
  const hero = heroOf(state);
  const give = (): void => {
    const { item, itemCount: count } = order.value;
    if (bench.ask({ type: 'give', item, count })) bench.say(`${count} × ${item} went into the bag.`);
  };
  return (
    <Section title="Party">
      <Toggle
        name="Invulnerable"
        value={hero.health.ward === 'immune'}
        set={(on) => bench.ask({ type: 'invulnerable', on })}
      />
      <Row name="Item">
        <Select {...field('item', 'Item')} options={[...content.items.list.keys()].sort()} />
      </Row>
      <Row name="How many">
        <NumberField {...field('itemCount', 'How many items')} min={1} max={MAX_COUNT} step={1} />
        <Button act={give}>Give</Button>
      </Row>
      <Buttons>
        {state.characters
          .filter(({ membership }) => membership === 'waiting')
          .map(({ kind }) => (
            <Button key={kind} act={() => bench.ask({ type: 'recruit', kind })}>
              Recruit the {kind}
            </Button>
          ))}
      </Buttons>
    </Section>
  );
}

function Climate({ bench }: { bench: Bench }): JSX.Element {
  bench.pulse.value;
  const hour = Math.floor(bench.game.state.weather.hours);
  return (
    <Section title="Sky">
      <Row name={`Hour: ${hour}`}>
        <input
          type="range"
          aria-label="Hour"
          min={0}
          max={HOURS_A_DAY - 1}
          step={1}
          value={hour}
          onInput={({ currentTarget }) => bench.ask({ type: 'time', hours: currentTarget.valueAsNumber })}
        />
      </Row>
      <Row name="Weather">
        {WEATHER_KINDS.map((kind) => (
          <Button key={kind} act={() => bench.ask({ type: 'weather', kind })}>
            {kind}
          </Button>
        ))}
      </Row>
    </Section>
  );
}
