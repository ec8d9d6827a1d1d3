import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameView } from '../../../sim/game-view.ts';
import { catalogue, type Quarry, type Sources } from '../../../sim/guide/quarry.ts';
import { countOf, itemNamed } from '../../../sim/items/bag.ts';
import { itemsWanted } from '../../../sim/quests/standing.ts';
import { ItemIcon } from '../../items/item-icon.tsx';
import { DIRECTION_KEYS } from '../../kit/nearest.ts';
import { starsOf } from '../../kit/rarity.ts';
import { nameOf, text } from '../../text.ts';

type Kind = Quarry['kind'];

const KINDS: readonly Kind[] = ['item', 'species'];
const KIND_TO_THE: Record<string, Kind | undefined> = { left: 'item', right: 'species' };

/** Such as `3 camps · 12 spots`. */
export function sourcesText({ camps, patches, keeper }: Sources): string {
  return [
    camps.length > 0 && text(camps.length === 1 ? 'map.oneCamp' : 'map.camps', { count: camps.length }),
    patches.length > 0 && text(patches.length === 1 ? 'finder.onePatch' : 'finder.patches', { count: patches.length }),
    keeper && text(`finder.${keeper.station}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** By name, but for what a quest is waiting for, which comes first. */
function rowsOf(game: GameView, kind: Kind): { name: string; sources: Sources; isWanted: boolean }[] {
  const { state, content } = game;
  const wanted = kind === 'item' ? itemsWanted(state.progress, content.quests.list) : [];
  return [...catalogue(game, kind)]
    .filter(([name]) => kind === 'species' || content.items.list.get(name)?.tab === 'material')
    .map(([name, sources]) => ({ name, sources, isWanted: wanted.includes(name) }))
    .sort(
      (a, b) => Number(b.isWanted) - Number(a.isWanted) || nameOf(kind, a.name).localeCompare(nameOf(kind, b.name)),
    );
}

/** The level's materials or its monsters. Left and right change between them. */
export function FinderList({ game, find }: { game: GameView; find(quarry: Quarry): void }): JSX.Element {
  const [kind, setKind] = useState<Kind>('item');
  const root = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(game, kind), [game, kind]);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(), [kind]);
  const turn = (event: KeyboardEvent): void => {
    const wanted = KIND_TO_THE[DIRECTION_KEYS[event.code] ?? ''];
    if (!wanted) return;
    event.stopPropagation();
    setKind(wanted);
  };
  return (
    <div class="finder" role="toolbar" aria-orientation="vertical" data-column ref={root} onKeyDown={turn}>
      <div class="finder-kinds" role="tablist">
        {KINDS.map((each) => (
          <button
            key={each}
            type="button"
            role="tab"
            aria-selected={each === kind}
            tabIndex={each === kind ? 0 : -1}
            onClick={() => setKind(each)}
          >
            {text(`finder.${each}`)}
          </button>
        ))}
      </div>
      <div key={kind} class="finder-rows">
        {rows.length === 0 && <p>{text(kind === 'item' ? 'finder.nothing' : 'map.noCamps')}</p>}
        {rows.map(({ name, sources, isWanted }) => (
          <button key={name} type="button" class="row" onClick={() => find({ kind, name })}>
            {kind === 'item' && (
              <span class="thumb" data-rarity={starsOf(itemNamed(game.content.items, name))}>
                <ItemIcon id={name} />
              </span>
            )}
            <span class="finder-name">
              {nameOf(kind, name)}
              {kind === 'item' && <small>{text('finder.have', { count: countOf(game.state.progress, name) })}</small>}
            </span>
            <span class="how" data-wanted={isWanted}>
              {isWanted ? text('finder.wanted') : sourcesText(sources)}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
