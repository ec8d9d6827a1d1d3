import chest from 'game-icon:chest';
import curse from 'game-icon:death-skull';
import rest from 'game-icon:hearts';
import arrow from 'game-icon:plain-arrow';
import boon from 'game-icon:round-star';
import stair from 'game-icon:stairs';
import type { JSX } from 'preact';
import { landingsFrom } from '../../../sim/descent/board-plan.ts';
import type { BoardState } from '../../../sim/descent/state.ts';
import type { InterfaceHost } from '../../host.ts';
import { Icon } from '../../icon.tsx';
import { text } from '../../text.ts';

export const TILE_ICONS = { boon, chest, rest, curse, stair, start: stair };

interface Props {
  host: InterfaceHost;
  board: BoardState;
  stepsLeft: number;
  isUpright: boolean;
}

/** The two ways on, each with the kinds of tile that the throw could end on. Towards +x is left, or up, on the screen. */
export function Fork({ host, board: { tiles, goal }, stepsLeft, isUpright }: Props): JSX.Element {
  const sides = isUpright ? (['left', 'right'] as const) : (['upper', 'lower'] as const);
  return (
    <div class="board-fork" key={goal}>
      {tiles[goal].next.toReversed().map((tile, rank) => {
        const kinds = [...new Set(landingsFrom(tiles, tile, stepsLeft - 1).map((index) => tiles[index].kind))];
        const names = kinds.map((kind) => text(`board.tile.${kind}`)).join(text('board.or'));
        return (
          <button
            key={tile}
            type="button"
            class="board-way ringed"
            data-side={sides[rank]}
            aria-label={`${text(`board.way.${sides[rank]}`)}: ${names}`}
            onClick={() => host.ask({ type: 'takeFork', tile })}
          >
            <Icon name={arrow} />
            <span>
              <b>{text(`board.way.${sides[rank]}`)}</b>
              <small>{names}</small>
            </span>
            {kinds.map((kind) => (
              <i key={kind} data-tile={kind}>
                <Icon name={TILE_ICONS[kind]} />
              </i>
            ))}
          </button>
        );
      })}
    </div>
  );
}
