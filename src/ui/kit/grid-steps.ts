import { DIRECTION_KEYS } from './nearest.ts';

export interface GridShape {
  count: number;
  columns: number;
  /** How many rows show at once. */
  pageRows: number;
}

/** The tile that a key leads to, or `null` if it leads out of the grid or means nothing to it. */
export function stepInGrid(index: number, code: string, { count, columns, pageRows }: GridShape): number | null {
  const last = count - 1;
  const column = index % columns;
  if (count === 0) return null;
  switch (DIRECTION_KEYS[code] ?? code) {
    case 'left':
      return column > 0 ? index - 1 : null;
    case 'right':
      return column < columns - 1 && index < last ? index + 1 : null;
    case 'up':
      return index >= columns ? index - columns : null;
    case 'down':
      return index - column + columns <= last ? Math.min(index + columns, last) : null;
    case 'PageUp':
      return Math.max(index - columns * pageRows, column);
    case 'PageDown':
      return Math.min(index + columns * pageRows, last);
    case 'Home':
      return 0;
    case 'End':
      return last;
    default:
      return null;
  }
}
