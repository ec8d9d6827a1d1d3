import fell from 'game-icon:death-skull';
import link from 'game-icon:linked-rings';
import ember from 'game-icon:small-fire';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RunSummary } from '../../../sim/descent/progress.ts';
import { Icon } from '../../icon.tsx';
import { Button, Detail, Lines } from '../../kit/index.ts';
import { figure, text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { Held, tallyOf } from './held.tsx';
import { linkTo } from './seeds.ts';

/** How the last run went, and the link that gives a friend the same floors and boards. */
export function SummaryPage({ host, say, summary }: ScreenProps & { summary: RunSummary }): JSX.Element {
  const { outcome, depth, embers, bonus, pure, seed, isBest } = summary;
  const field = useRef<HTMLInputElement>(null);
  const address = linkTo(seed, location.href);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      say(text('descent.link.copied'));
    } catch {
      // There is no clipboard on a plain LAN address, and the player may have refused it.
      field.current?.focus();
      field.current?.select();
      say(text('descent.link.selected'));
    }
  }

  const actions = (
    <>
      <Button icon={link} onClick={copy}>
        {text('descent.link.copy')}
      </Button>
      <Button look="primary" autofocus onClick={() => host.ask({ type: 'dismissSummary' })}>
        {text('descent.next')}
      </Button>
    </>
  );
  const won = {
    label: text(pure ? 'descent.embers.pure' : 'descent.embers.home'),
    value: bonus > 0 ? `${figure(embers)} + ${figure(bonus)}` : figure(embers),
  };
  return (
    <>
      <Held rules={host.game.content.descent} run={summary} />
      <Detail
        title={text(`descent.outcome.${outcome}`, { depth })}
        kind={isBest ? text('descent.newBest') : text(pure ? 'descent.seed.pure' : 'descent.seed.of', { seed })}
        colour={outcome === 'fell' ? '#8a3c6c' : '#d8682c'}
        picture={<Icon name={outcome === 'fell' ? fell : ember} />}
        actions={actions}
      >
        <Lines lines={[won, tallyOf(summary)]} />
        <label class="descent-link">
          <small class="faint">{text('descent.link')}</small>
          <input type="text" readOnly value={address} ref={field} onFocus={(event) => event.currentTarget.select()} />
        </label>
      </Detail>
    </>
  );
}
