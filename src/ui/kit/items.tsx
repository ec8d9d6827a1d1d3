import type { ComponentChildren, JSX } from 'preact';
import type { Item } from '../../content/items/item.ts';
import type { Reward } from '../../content/items/reward.ts';
import type { GameView } from '../../sim/game-view.ts';
import { canFind } from '../../sim/guide/quarry.ts';
import { spareOf } from '../../sim/items/bag.ts';
import type { Entry } from '../../sim/items/listing.ts';
import { type Piece, setCounts, wornIn } from '../../sim/items/outfit.ts';
import type { InterfaceHost } from '../host.ts';
import { Icon } from '../icon.tsx';
import { effectLines } from '../items/describe.ts';
import { ItemIcon } from '../items/item-icon.tsx';
import { figure, nameOf, text, textOr } from '../text.ts';
import { comparisonLines, pieceLines, pieceName } from './comparison.ts';
import { Cost } from './cost.tsx';
import { Detail, Lines } from './detail.tsx';
import { starsOf } from './rarity.ts';
import type { TileProps } from './tile.tsx';

/** An entry of the bag, or an item alone, as a shop or a recipe offers it. */
export type Holding = Pick<Entry, 'item'> & Partial<Pick<Entry, 'count' | 'worn' | 'isNew'>> & { gear?: Piece | null };

/** A stack shows its count, and gear its level and enhancement. */
export function itemTile({ item, count, gear, worn, isNew }: Holding): TileProps {
  const name = pieceName(item.id, gear);
  const counted = !item.gear && count !== undefined;
  const notes = [counted && figure(count), worn && text('bag.worn'), isNew && text('kit.new')];
  return {
    label: [name, ...notes].filter(Boolean).join(', '),
    picture: <ItemIcon id={item.id} />,
    rarity: starsOf(item),
    caption: counted ? figure(count) : text('hud.level', { level: item.level }),
    badge: (worn || gear?.enhancement) && (
      <>
        {worn && <Icon name="check" />}
        {gear?.enhancement ? `+${gear.enhancement}` : null}
      </>
    ),
    isNew,
  };
}

interface DetailProps {
  game: GameView;
  holding: Holding;
  actions?: ComponentChildren;
  /** Shown first, above what the item does. */
  children?: ComponentChildren;
}

/** All about an item. Gear that is not worn is compared with what is. */
export function ItemDetail({ game, holding, actions, children }: DetailProps): JSX.Element {
  const { item, gear, worn } = holding;
  const kind = item.gear ? textOr(`slot.${item.gear.slot}`, '') : textOr(`tag.${item.tags[0]}`, '');
  return (
    <Detail
      title={pieceName(item.id, gear)}
      kind={worn ? `${kind} · ${text('bag.worn')}` : kind}
      rarity={starsOf(item)}
      picture={<ItemIcon id={item.id} />}
      actions={actions}
    >
      {children}
      {item.gear ? <GearFacts game={game} holding={holding} /> : <Effects lines={effectLines(item)} />}
      <p class="faint">{textOr(`item.${item.id}.flavour`, '')}</p>
    </Detail>
  );
}

function Effects({ lines }: { lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul class="effects">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function GearFacts({ game, holding: { item, gear, worn } }: Pick<DetailProps, 'game' | 'holding'>): JSX.Element {
  const piece = gear ?? { item: item.id, enhancement: 0, temper: 0 };
  const { slot, perk, set } = item.gear as NonNullable<Item['gear']>;
  const current = wornIn(game.state.progress, slot);
  const lines = pieceLines(game.content.items, piece);
  const changes = worn ? [] : comparisonLines(game, piece);
  const against = current ? text('bag.against', { name: pieceName(current.item, current) }) : text('bag.ifWorn');
  return (
    <>
      {lines.length > 0 ? <Lines lines={lines} /> : <Effects lines={[text('bag.plain')]} />}
      {perk && <Effects lines={[textOr(`perk.${perk.name}`, perk.name)]} />}
      {changes.length > 0 && <h4 class="heading">{against}</h4>}
      {changes.length > 0 && <Lines lines={changes} />}
      {set && <SetBonuses game={game} set={set} />}
    </>
  );
}

/** A set's bonuses, with those in force lit. */
export function SetBonuses({ game, set }: { game: GameView; set: string }): JSX.Element {
  const bonuses = game.content.items.sets[set];
  const count = setCounts(game.content.items, game.state.progress)[set] ?? 0;
  const all = Math.max(...bonuses.map(({ pieces }) => pieces));
  return (
    <>
      <h4 class="heading">{`${textOr(`set.${set}`, set)} ${count}/${all}`}</h4>
      <ul class="effects">
        {bonuses.map(({ pieces }) => (
          <li key={pieces} data-active={count >= pieces}>
            {text('bag.setBonus', { pieces, bonus: textOr(`set.${set}.${pieces}`, '') })}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The way to the map with an item's sources marked, or nothing if this level has none. */
export function finderOf(host: InterfaceHost, item: string): (() => void) | undefined {
  const quarry = { kind: 'item', name: item } as const;
  if (!canFind(host.game, quarry)) return undefined;
  return () => {
    if (host.ask({ type: 'find', quarry })) host.open('map');
  };
}

/** A cost line for an item, with the finder's link while there is too little. */
export function ItemCost({ host, item, need }: { host: InterfaceHost; item: string; need: number }): JSX.Element {
  const rules = host.game.content.items.list.get(item);
  return (
    <Cost
      name={nameOf('item', item)}
      picture={<ItemIcon id={item} />}
      rarity={rules && starsOf(rules)}
      need={need}
      have={spareOf(host.game.state.progress, item)}
      find={finderOf(host, item)}
    />
  );
}

/** What a quest or a chest gives, as a row of small pictures with their names. */
export function RewardList({ game, reward }: { game: GameView; reward: Partial<Reward> }): JSX.Element {
  const { coins, experience, items = {} } = reward;
  const line = (words: string, picture: JSX.Element, rules?: Item): JSX.Element => (
    <li key={words}>
      <span class="thumb" data-rarity={rules && starsOf(rules)}>
        {picture}
      </span>
      {words}
    </li>
  );
  return (
    <ul class="rewards">
      {Object.entries(items).map(([id, count]) =>
        line(
          nameOf('item', id) + (count > 1 ? ` ×${count}` : ''),
          <ItemIcon id={id} />,
          game.content.items.list.get(id),
        ),
      )}
      {coins ? line(text('hud.coins', { coins: figure(coins) }), <Icon name="coins" />) : null}
      {experience ? line(text('kit.experience', { amount: figure(experience) }), <Icon name="star" />) : null}
    </ul>
  );
}
