import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { flatDistance } from '../../../core/vector.ts';
import type { Actor } from '../../../sim/state.ts';
import type { Bench } from '../../workbench/bench.ts';
import type { Tool } from '../../workbench/tool.ts';
import { matcher, Note, Search, Section } from '../../workbench/widgets.tsx';
import { everyone, isVillager } from '../agents.ts';
import type { Findings } from '../findings.ts';
import { AgentCard } from './agent.tsx';
import { type Parts, StateChip } from './parts.tsx';

/** Of each group, the nearest. The filter finds the rest. */
const MOST_LISTED = 12;
const GROUPS: Record<string, (actor: Actor) => boolean> = {
  Monsters: (actor) => actor.type === 'monster',
  Fighters: (actor) => actor.type === 'character' && !isVillager(actor),
  Villagers: isVillager,
};

export function createAgentsTool(bench: Bench, findings: Findings): Tool {
  return {
    Panel: () =>
      findings.pickedId.value === 0 ? (
        <AgentList bench={bench} findings={findings} />
      ) : (
        <AgentCard bench={bench} findings={findings} />
      ),
  };
}

function AgentList({ bench, findings }: Parts): JSX.Element {
  bench.pulse.value;
  const filter = useSignal('');
  const matches = matcher(filter.value);
  const metresTo = ({ position }: Actor): number => flatDistance(position, bench.eye.focus);
  const matching = everyone(bench.game.state)
    .filter(({ kind, id, state }) => matches(`${kind} #${id} ${state}`))
    .sort((a, b) => metresTo(a) - metresTo(b));
  return (
    <>
      <div class="bench-section">
        <Note>Click or tap anyone, here or in the scene.</Note>
        <Search name="Filter" hint="Filter by kind, id or state" text={filter} />
      </div>
      {matching.length === 0 && <Note>Nobody matches.</Note>}
      {Object.entries(GROUPS).map(([title, belongs]) => {
        const group = matching.filter(belongs);
        // In the order of their ids, so that a row does not move from under a finger.
        const listed = group.slice(0, MOST_LISTED).sort((a, b) => a.id - b.id);
        if (group.length === 0) return null;
        return (
          <Section
            key={title}
            title={title}
            aside={group.length > listed.length ? `nearest ${listed.length} of ${group.length}` : group.length}
          >
            <ul class="bench-list inspector-list">
              {listed.map((actor) => (
                <AgentRow
                  key={actor.id}
                  findings={findings}
                  id={actor.id}
                  kind={actor.kind}
                  state={actor.state}
                  metres={Math.round(metresTo(actor))}
                />
              ))}
            </ul>
          </Section>
        );
      })}
    </>
  );
}

function AgentRow(props: { findings: Findings; id: number; kind: string; state: string; metres: number }): JSX.Element {
  const { findings, id, kind, state, metres } = props;
  return (
    <li>
      <button type="button" onClick={() => (findings.pickedId.value = id)}>
        <span class="inspector-grow">
          {kind} <span class="bench-faint">#{id}</span>
        </span>
        <StateChip state={state} />
        <span class="inspector-figure">{metres} m</span>
      </button>
    </li>
  );
}
