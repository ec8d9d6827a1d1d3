import ember from 'game-icon:small-fire';
import stairs from 'game-icon:stairs';
import upgrade from 'game-icon:upgrade';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { costOf } from '../../../sim/descent/run.ts';
import { Frame, Purse, type Tab, Tabs } from '../../kit/index.ts';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { BeginPage } from './begin-page.tsx';
import { RunPage } from './run-page.tsx';
import { SummaryPage } from './summary-page.tsx';
import { UpgradesPage } from './upgrades-page.tsx';

type Page = 'run' | 'upgrades';

/** At the threshold: the last run's summary, the way into the next, and the upgrades. Below it: the run so far. */
export default function DescentScreen(props: ScreenProps): JSX.Element {
  const { state, content } = props.host.game;
  const progress = state.progress.descent;
  const { run, summary, embers } = progress;
  const [page, setPage] = useState<Page>('run');
  const canBuy = [...content.descent.upgrades.keys()].some(
    (id) => (costOf(content.descent, progress, id) ?? Infinity) <= embers,
  );
  const tabs: Tab<Page>[] = [
    { id: 'run', label: text('descent.tab.run'), icon: stairs },
    { id: 'upgrades', label: text('descent.tab.upgrades'), icon: upgrade, dot: canBuy },
  ];
  const isAtThreshold = state.descent.stage === 'threshold';
  return (
    <Frame
      name="descent"
      title={text('level.descent')}
      icon={stairs}
      close={props.back}
      tabs={isAtThreshold && <Tabs label={text('level.descent')} tabs={tabs} chosen={page} choose={setPage} />}
      aside={isAtThreshold && <Purse icon={ember} amount={embers} label={text('descent.embers.count', { embers })} />}
    >
      {page === 'upgrades' && <UpgradesPage {...props} />}
      {page === 'run' && run && <RunPage {...props} run={run} />}
      {page === 'run' && !run && (summary ? <SummaryPage {...props} summary={summary} /> : <BeginPage {...props} />)}
    </Frame>
  );
}
