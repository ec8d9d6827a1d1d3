import { Fragment, type JSX } from 'preact';
import { TACTICS } from '../../../content/companions.ts';
import type { PartyCommand } from '../../../sim/party/commands.ts';
import { isOnAuto, isStanding } from '../../../sim/party/members.ts';
import type { Character } from '../../../sim/state.ts';
import type { InterfaceHost } from '../../host.ts';
import { ActionRow, RowWords } from '../../kit/row.tsx';
import { Portrait } from '../../portrait.tsx';
import { nameOf, text, textOr } from '../../text.ts';

interface MemberProps {
  member: Character;
  ask(command: PartyCommand): void;
}

/** Who is played, each member's strategy, and auto-battle. */
export function PartyPage({ host }: { host: InterfaceHost }): JSX.Element {
  const { state } = host.game;
  const members = state.characters.filter(({ membership }) => membership === 'member');
  const strangers = state.characters.filter(({ membership }) => membership === 'waiting');
  const auto = isOnAuto(state);
  const { ask } = host;
  const toggleAuto = (): boolean =>
    ask({ type: 'strategy', id: state.heroId, strategy: auto ? 'playable' : 'offensive' });
  return (
    <>
      {members.map((member) => (
        <Fragment key={member.id}>
          <Introduction member={member} ask={ask} played={member.id === state.heroId} />
          {member.id !== state.heroId && <StrategyChoice member={member} ask={ask} />}
        </Fragment>
      ))}
      {strangers.map(({ id, kind, position: { x, z } }) => (
        <ActionRow
          key={id}
          name={kind}
          title={text('party.stranger')}
          about={textOr(`fighter.${kind}.rumour`, '')}
          verb={text('map.guide')}
          act={() => guideTo(host, x, z)}
        />
      ))}
      <label class="row">
        <RowWords title={text('action.auto')} about={text('party.auto.about')} />
        <input type="checkbox" role="switch" name="auto" aria-checked={auto} checked={auto} onChange={toggleAuto} />
      </label>
    </>
  );
}

function guideTo(host: InterfaceHost, x: number, z: number): void {
  host.ask({ type: 'ping', x, z });
  host.open(null);
}

function Introduction({ member, ask, played }: MemberProps & { played: boolean }): JSX.Element {
  const { id, kind } = member;
  const status = played ? 'party.playing' : isStanding(member) ? null : 'party.fallen';
  return (
    <button type="button" class="row" data-member={kind} onClick={() => !status && ask({ type: 'swap', id })}>
      <Portrait kind={kind} />
      <RowWords title={nameOf('fighter', kind)} about={textOr(`fighter.${kind}.about`, '')} />
      <span class={status ? 'how' : 'pill'}>{text(status ?? 'party.swap')}</span>
    </button>
  );
}

function StrategyChoice({ member: { id, kind, strategy }, ask }: MemberProps): JSX.Element {
  const label = text('party.strategyOf', { name: nameOf('fighter', kind) });
  return (
    <div class="row" role="radiogroup" aria-label={label}>
      <small>{textOr(`strategy.${strategy}.about`, label)}</small>
      <span class="choice">
        {TACTICS.map((tactic) => (
          <label key={tactic}>
            <input
              type="radio"
              name={kind}
              checked={tactic === strategy}
              onChange={() => ask({ type: 'strategy', id, strategy: tactic })}
            />
            {text(`strategy.${tactic}`)}
          </label>
        ))}
      </span>
    </div>
  );
}
