import ember from 'game-icon:small-fire';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { rankOf } from '../../../sim/descent/powers.ts';
import { costOf } from '../../../sim/descent/run.ts';
import { PowerBadge, powerName, powerWords } from '../../descent/power.tsx';
import { POWER_ICONS } from '../../descent/power-icons.ts';
import { Icon } from '../../icon.tsx';
import { Button, Cost, Detail, Entry, Scroll } from '../../kit/index.ts';
import { figure, text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';

/** What embers buy, for every run but a pure one. */
export function UpgradesPage({ host }: ScreenProps): JSX.Element {
  const rules = host.game.content.descent;
  const progress = host.game.state.progress.descent;
  const [chosen, choose] = useState([...rules.upgrades.keys()][0] ?? '');
  const cost = costOf(rules, progress, chosen);
  const buy = (
    <Button
      look="primary"
      icon={ember}
      code={SHORTCUT_KEYS.main}
      disabled={cost === undefined}
      onClick={() => host.ask({ type: 'buyUpgrade', id: chosen })}
    >
      {text(cost === undefined ? 'descent.upgrade.full' : 'descent.upgrade.buy')}
    </Button>
  );
  return (
    <>
      <Scroll class="entries descent-upgrades">
        {[...rules.upgrades].map(([id, { costs }]) => {
          const next = costOf(rules, progress, id);
          return (
            <Entry
              key={id}
              title={powerName(id)}
              picture={<PowerBadge rules={rules} id={id} />}
              chosen={id === chosen}
              choose={() => choose(id)}
            >
              <span
                class="descent-ranks"
                role="img"
                aria-label={text('descent.upgrade.rank', { rank: rankOf(progress, id), ranks: costs.length })}
              >
                {costs.map((each, rank) => (
                  <i key={each} data-held={rank < rankOf(progress, id)} />
                ))}
              </span>
              <span class="descent-price" data-short={next !== undefined && next > progress.embers}>
                <Icon name={next === undefined ? 'check' : ember} />
                {next !== undefined && figure(next)}
              </span>
            </Entry>
          );
        })}
      </Scroll>
      <Detail
        title={powerName(chosen)}
        kind={text('descent.upgrade.rank', {
          rank: rankOf(progress, chosen),
          ranks: rules.upgrades.get(chosen)?.costs.length ?? 0,
        })}
        colour="#d8682c"
        picture={<Icon name={POWER_ICONS[chosen] ?? 'star'} />}
        actions={buy}
      >
        <p>{powerWords(chosen)}</p>
        <p class="faint">{text('descent.upgrade.words')}</p>
        {cost !== undefined && (
          <Cost name={text('descent.embers')} picture={<Icon name={ember} />} need={cost} have={progress.embers} />
        )}
      </Detail>
    </>
  );
}
