import type { JSX } from 'preact';
import type { DescentContent } from '../../../content/descent/index.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { Run, RunSummary } from '../../../sim/descent/progress.ts';
import { PowerBadge, powerName, powerWords } from '../../descent/power.tsx';
import { Empty, type Line, Scroll } from '../../kit/index.ts';
import { figure, text } from '../../text.ts';

/** A run's boons and curses, each with what it does. */
export function Held({ rules, run }: { rules: DescentContent; run: Run | RunSummary }): JSX.Element {
  const ids = [...run.boons, ...run.curses].filter((id) => rules.boons.has(id) || rules.curses.has(id));
  return (
    <Scroll class="descent-pane">
      {ids.length === 0 && <Empty title={text('descent.noBoons')}>{text('descent.noBoons.words')}</Empty>}
      <ul class="descent-held">
        {ids.map((id) => (
          <li key={id}>
            <PowerBadge rules={rules} id={id} />
            <span>
              <strong>{powerName(id)}</strong>
              <small>{powerWords(id)}</small>
            </span>
          </li>
        ))}
      </ul>
    </Scroll>
  );
}

export function tallyOf({ kills, ticks }: Run | RunSummary): Line {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return { label: text('descent.tally'), value: text('descent.tally.value', { kills: figure(kills), time }) };
}
