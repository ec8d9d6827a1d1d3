import type { ItemsContent } from '../../content/items/index.ts';
import { STATS, type Stat } from '../../content/stats.ts';
import type { GameView } from '../../sim/game-view.ts';
import { modifiersOf, type Piece, previewStats } from '../../sim/items/outfit.ts';
import { heroOf } from '../../sim/state.ts';
import { changeText, statText } from '../items/describe.ts';
import { nameOf, text, textOr } from '../text.ts';
import type { Line } from './detail.tsx';

export const statName = (stat: Stat): string => textOr(`stat.${stat}`, stat);

/** A gain or a loss in a stat, with its sign. */
export function gainText(stat: Stat, change: number): string {
  return changeText({ stat, operation: 'add', value: change });
}

export function pieceName(item: string, piece?: Piece | null): string {
  return nameOf('item', item) + (piece?.enhancement ? ` +${piece.enhancement}` : '');
}

/** What one piece of gear does by itself. */
export function pieceLines(items: ItemsContent, piece: Piece): Line[] {
  const lines = modifiersOf(items, piece).map((each) => ({ label: statName(each.stat), value: changeText(each) }));
  return piece.temper > 0 ? [...lines, { label: text('bag.temper'), value: `+${piece.temper}%` }] : lines;
}

/**
 * The stats that would change, set bonuses included, if the fighter being played put a piece on:
 * in place of what is worn, or else of `other`.
 */
export function comparisonLines(
  { content, state }: Pick<GameView, 'content' | 'state'>,
  piece: Piece,
  other?: Piece,
): Line[] {
  const { kind } = heroOf(state);
  const now = previewStats(content, state.progress, kind, other);
  const then = previewStats(content, state.progress, kind, piece);
  return STATS.map(
    (stat): Line => ({
      label: statName(stat),
      value: statText(stat, now[stat]),
      to: statText(stat, then[stat]),
      trend: then[stat] > now[stat] ? 'better' : 'worse',
    }),
  ).filter(({ value, to }) => value !== to);
}
