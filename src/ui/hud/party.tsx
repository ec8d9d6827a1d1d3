import type { JSX } from 'preact';
import { ELEMENT_COLOURS } from '../../content/elements.ts';
import type { InterfaceHost } from '../host.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { useLift } from '../kit/lift.ts';
import { Portrait } from '../portrait.tsx';
import { nameOf, text } from '../text.ts';
import { ActionButton } from './action-button.tsx';
import { Gauge, Ring } from './gauge.tsx';
import type { Member, PartyReadings } from './party-readings.ts';

interface Props {
  host: InterfaceHost;
  party: PartyReadings;
}

/** The portraits, once there is a companion, and the button for the companions' strategy. */
export function PartyList({ host, party }: Props): JSX.Element | null {
  const members = party.members.value;
  if (members.length < 2) return null;
  const played = members.findIndex(({ id }) => id === party.playedId.value);
  const others = [...members.slice(played + 1), ...members.slice(0, played)];
  const next = others.find(({ fallen }) => !fallen.value);
  const tactic = others.every(({ strategy }) => strategy.value === 'defensive') ? 'defensive' : 'offensive';
  return (
    <div class="party" data-members={members.length}>
      {members.map((member, index) => (
        <MemberButton key={member.id} host={host} member={member} played={index === played} isNext={member === next} />
      ))}
      <ActionButton controls={host.controls} action="tactics" icon={tactic} />
    </div>
  );
}

interface MemberProps {
  host: InterfaceHost;
  member: Member;
  played: boolean;
  isNext: boolean;
}

/** Energy runs round the face, with health below it and the strategy on its corner. A tap passes control. */
function MemberButton({ host, member, played, isNext }: MemberProps): JSX.Element {
  const { id, kind, fallen } = member;
  const name = nameOf('fighter', kind);
  const strategy = member.strategy.value;
  const swap = useLift(() => !fallen.value && !host.controls.suspended && host.ask({ type: 'swap', id }));
  return (
    <button
      type="button"
      class="member"
      tabIndex={-1}
      aria-label={text('party.play', { name })}
      data-control={`swap-${kind}`}
      data-played={played}
      data-fallen={fallen}
      data-ready={member.burstReady}
      data-strategy={strategy}
      style={{ '--colour': ELEMENT_COLOURS[member.element.value] }}
      {...swap}
    >
      <span class="likeness">
        <Portrait kind={kind} />
        <Ring kind="ring" share={member.energy} />
        {!played && (strategy === 'offensive' || strategy === 'defensive') && <Icon name={strategy} />}
      </span>
      <span class="name">{name}</span>
      <Gauge kind="life" share={member.health} />
      {isNext && <BoundKeys of="swap" />}
    </button>
  );
}

export function AutoButton({ host, party }: Props): JSX.Element {
  return <ActionButton controls={host.controls} action="auto" icon="auto" on={party.auto.value} />;
}
