import anvil from 'game-icon:anvil-impact';
import type { JSX } from 'preact';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import type { Gear } from '../../../sim/items/progress.ts';
import { quote } from '../../../sim/trades/quote.ts';
import { bonusOf } from '../../../sim/trades/scoring.ts';
import { Icon } from '../../icon.tsx';
import { ItemIcon } from '../../items/item-icon.tsx';
import { comparisonLines, pieceLines, pieceName } from '../../kit/comparison.ts';
import { Button, Detail, Lines } from '../../kit/index.ts';
import { itemTile } from '../../kit/items.tsx';
import { starsOf } from '../../kit/rarity.ts';
import { text, textOr } from '../../text.ts';
import { Bill } from './bill.tsx';
import { DEAL_KEY, type DealProps, ingredientPictures } from './deal.tsx';
import { bonusWords, finishName } from './describe.ts';

const QUICK_KEY = SHORTCUT_KEYS.second;

/** A piece of gear before and after its next level, what that costs, and what the hammer could add. */
export function Enhancing({
  host,
  books,
  offer: { item, worn },
  say,
  reveal,
  gear,
}: DealProps & { gear: Gear }): JSX.Element {
  const { items, trades } = books.content;
  const trade = { type: 'enhance', gear: gear.uid, hammer: false } as const;
  const { cost, hindrance } = quote(books, trade);
  const isFinest = hindrance === 'finest';
  const after = { ...gear, enhancement: gear.enhancement + 1 };
  const bonuses = trades.hammer.finishes.map((finish) => bonusOf(finish, gear.temper, cost.coins));

  function enhance(hammer: boolean): void {
    if (!host.ask({ ...trade, hammer })) return;
    if (hammer) host.open(null);
    else
      reveal({
        deed: text('trade.enhance.done'),
        name: pieceName(item.id, after),
        tile: itemTile({ item }),
        sources: ingredientPictures(cost),
      });
  }

  const actions = (
    <>
      <Button code={QUICK_KEY} disabled={hindrance !== null} onClick={() => enhance(false)}>
        {text('trade.quick')}
      </Button>
      <Button look="primary" icon={anvil} code={DEAL_KEY} disabled={hindrance !== null} onClick={() => enhance(true)}>
        {text('trade.hammer')}
      </Button>
    </>
  );
  const facts = [
    textOr(`slot.${item.gear?.slot}`, ''),
    worn && text('bag.worn'),
    gear.temper > 0 && `${text('bag.temper')} +${gear.temper}%`,
  ];
  return (
    <Detail
      title={pieceName(item.id, gear)}
      kind={facts.filter(Boolean).join(' · ')}
      rarity={starsOf(item)}
      picture={<ItemIcon id={item.id} />}
      actions={actions}
    >
      <Levels held={gear.enhancement} most={trades.enhancement.steps.length} />
      <Lines lines={isFinest ? pieceLines(items, gear) : comparisonLines(host.game, after, gear)} />
      {!isFinest && <Bill host={host} books={books} cost={cost} say={say} />}
      {!isFinest && (
        <section class="counter-roomy">
          <h4 class="heading">{text('trade.finishes')}</h4>
          <Lines lines={bonuses.map((bonus) => ({ label: finishName(bonus.finish), value: bonusWords(bonus) }))} />
        </section>
      )}
      <p class={`counter-note ${isFinest ? '' : 'counter-cramped'}`}>
        <Icon name={anvil} />
        {isFinest
          ? text('trade.hindrance.finest')
          : text('trade.hammerOffers', { bonus: bonusWords(bonuses[bonuses.length - 1]) })}
      </p>
    </Detail>
  );
}

function Levels({ held, most }: { held: number; most: number }): JSX.Element {
  return (
    <div class="counter-levels" role="img" aria-label={text('trade.level', { level: held, most })}>
      {Array.from({ length: most }, (_, level) => (
        <i key={level} data-level={level < held ? 'held' : level === held ? 'next' : 'none'} />
      ))}
      <span>
        +{held}
        {held < most && <Icon name="next" />}
        {held < most && <b>+{held + 1}</b>}
      </span>
    </div>
  );
}
