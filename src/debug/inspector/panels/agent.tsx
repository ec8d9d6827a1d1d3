import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { STRATEGIES } from '../../../content/companions.ts';
import { length2 } from '../../../core/maths.ts';
import { distance, flatDistance } from '../../../core/vector.ts';
import { fightOf } from '../../../sim/bosses/state.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { isWatchful } from '../../../sim/monsters/peace.ts';
import { type Sense, Sensors } from '../../../sim/monsters/sensors.ts';
import { type Actor, type Character, heroOf, type Monster } from '../../../sim/state.ts';
import { Button, Note, Row, Section, Select } from '../../workbench/widgets.tsx';
import { agentById, cornersAhead, isVillager, nameOf, routeOf } from '../agents.ts';
import { COLOURS, toneOf } from '../colours.ts';
import { counted, duration, metres, place, rounded } from '../figures.ts';
import type { Transition } from '../journal.ts';
import { toggleFollowing } from '../picking.ts';
import { Attacks, Auras, Stats } from './body.tsx';
import { Link, Meter, type Parts, StateChip } from './parts.tsx';

const FIRST_TRANSITIONS = 4;
const SENSES: Record<Sense, string> = {
  seen: 'sees the hero',
  heard: 'hears the hero',
  tooFar: 'the hero is out of range',
  outOfView: 'the hero is outside its view',
  hidden: 'something solid hides the hero',
};

/** All about the picked agent. */
export function AgentCard(parts: Parts): JSX.Element {
  const { bench, findings } = parts;
  bench.pulse.value;
  const id = findings.pickedId.value;
  const actor = findings.picked;
  const { tick } = bench.game.state;
  return (
    <>
      <header class="inspector-heading">
        <Button glyph="back" title="All agents" act={() => (findings.pickedId.value = 0)} />
        <h2 class="inspector-grow">
          {actor?.kind ?? 'Agent'} <span class="bench-faint">#{id}</span>
        </h2>
        {actor && (
          <Button
            glyph="focus"
            title="Keep the camera on it (O)"
            pressed={bench.eye.followed?.id === id}
            act={() => toggleFollowing(bench, actor)}
          >
            Follow
          </Button>
        )}
      </header>
      {actor ? <Now {...parts} actor={actor} /> : <Note>It is no longer in the level.</Note>}
      <Transitions all={[...findings.journal.of(id)]} tick={tick} />
      {actor?.type === 'monster' && <Attacks game={bench.game} monster={actor} />}
      {actor && !isVillager(actor) && <Auras bench={bench} actor={actor} />}
      {actor && <Stats actor={actor} tick={tick} />}
    </>
  );
}

function Now({ actor, ...parts }: Parts & { actor: Actor }): JSX.Element {
  const { bench, findings } = parts;
  const { action, health, stats, velocity } = actor;
  const target = agentById(bench.game.state, actor.targetId);
  return (
    <Section title="Now" aside={`level ${actor.level}${actor.type === 'monster' && actor.elite ? ', elite' : ''}`}>
      <Row name="State">
        <StateChip state={actor.state} />
        <span class="bench-faint">
          {!isVillager(actor) && `for ${duration(actor.stateTicks)}`}
          {action.move && ` · ${action.move.clip}, ${action.stage}`}
        </span>
      </Row>
      {actor.type === 'monster' ? (
        <MonsterRows {...parts} monster={actor} />
      ) : (
        <CharacterRows {...parts} character={actor} />
      )}
      <Row name="Target">
        {target ? (
          <>
            <Link act={() => (findings.pickedId.value = target.id)}>{nameOf(target)}</Link>
            <span class="bench-faint">
              at {metres(distance(actor.position, target.position))}
              {actor.type === 'monster' && !actor.rules.boss && `, ${standingOf(actor)}`}
            </span>
          </>
        ) : (
          'none'
        )}
      </Row>
      <Row name="Path">{describePath(bench.game, actor)}</Row>
      <Row name="Position">
        {place(actor.position)}
        <span class="bench-faint">at {rounded(length2(velocity.x, velocity.z), 1)} m/s</span>
      </Row>
      <Row name="Health">
        <Meter
          share={health.hp / stats.values.maxHp}
          colour="var(--bench-good)"
        >{`${Math.ceil(health.hp)} / ${rounded(stats.values.maxHp, 0)}`}</Meter>
      </Row>
    </Section>
  );
}

function standingOf({ canReach, hasTurn }: Monster): string {
  if (!canReach) return 'out of reach';
  return hasTurn ? 'its turn' : 'waiting';
}

function describePath(game: GameView, actor: Actor): string {
  const corners = cornersAhead(game, actor);
  if (corners.length === 0)
    return actor.type === 'character' && actor.mind.going === 'direct' ? 'straight, off the navmesh' : 'none';
  const length = corners.reduce((sum, corner, i) => sum + flatDistance(corner, corners[i - 1] ?? actor.position), 0);
  const shape = corners.length === 1 ? 'straight' : `round ${counted(corners.length - 1, 'corner')}`;
  return `${metres(length)}, ${routeOf(actor) ? shape : 'along a spline'}`;
}

function describeSenses({ game }: Parts['bench'], monster: Monster): string {
  if (!isWatchful(game.state, monster)) return 'does not look about';
  const sense = new Sensors(game.site).sense(monster, heroOf(game.state));
  const isBalked = (sense === 'seen' || sense === 'heard') && !monster.canReach;
  return `${SENSES[sense]}${isBalked ? ', but has no way to her' : ''}`;
}

function MonsterRows({ bench, monster }: Parts & { monster: Monster }): JSX.Element {
  const { state } = bench.game;
  const { rules, campIndex } = monster;
  const fight = fightOf(state, monster.id);
  const camp = state.camps[campIndex]?.rules;
  const homeMetres = flatDistance(monster.position, monster.home);
  return (
    <>
      <Row name="Strategy">
        {fight ? `boss: ${fight.stage}, phase ${fight.phase + 1}` : rules.temper}
        {camp && (
          <span class="bench-faint">
            of {camp.id}
            {camp.calm && ', a calm camp'}
          </span>
        )}
      </Row>
      {!fight && (monster.state === 'idle' || monster.state === 'patrol') && (
        <Row name="Senses">{describeSenses(bench, monster)}</Row>
      )}
      {fight && (
        <Row name="Stagger">
          <Meter share={fight.stagger} colour="var(--bench-warn)">{`${rounded(fight.stagger * 100, 0)}%`}</Meter>
        </Row>
      )}
      {!fight && rules.temper !== 'inert' && (
        <Row name="Leash">
          <Meter
            share={homeMetres / rules.leashMetres}
            colour={COLOURS.leash.getStyle()}
          >{`${rounded(homeMetres, 1)} / ${metres(rules.leashMetres)}`}</Meter>
        </Row>
      )}
    </>
  );
}

function CharacterRows({ bench, findings, character }: Parts & { character: Character }): JSX.Element {
  const { id, strategy, membership } = character;
  const own = membership === 'member' ? STRATEGIES.find((each) => each === strategy) : undefined;
  const aim = findings.journal.aimOf(id);
  return (
    <>
      <Row name="Strategy">
        {own ? (
          <Select
            name="Strategy"
            value={own}
            options={STRATEGIES}
            set={(next) => bench.ask({ type: 'strategy', id, strategy: next })}
          />
        ) : (
          strategy
        )}
        {membership === 'waiting' && <span class="bench-faint">until recruited</span>}
      </Row>
      {aim && <Row name="Aim">{aim}</Row>}
    </>
  );
}

function Transitions({ all, tick }: { all: readonly Transition[]; tick: number }): JSX.Element {
  const showsAll = useSignal(false);
  const listed = all.slice(showsAll.value ? 0 : -FIRST_TRANSITIONS).reverse();
  const more = (
    <Link act={() => (showsAll.value = !showsAll.value)}>{showsAll.value ? 'fewer' : `all ${all.length}`}</Link>
  );
  return (
    <Section title="Transitions" aside={all.length > FIRST_TRANSITIONS && more}>
      {all.length === 0 && <Note>None since the inspector was opened.</Note>}
      <ol class="inspector-transitions">
        {listed.map(({ serial, aspect, from, to, words, tick: at }) => (
          <li key={serial} style={aspect === 'state' ? { '--tone': toneOf(to) } : undefined}>
            <span class="inspector-grow">
              {aspect !== 'state' && <span class="bench-faint">{aspect} </span>}
              {from && `${from} → `}
              <b>{to}</b>
            </span>
            <time class="bench-faint" title={`Tick ${at}`}>
              {duration(tick - at)} ago
            </time>
            <p>{words}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
