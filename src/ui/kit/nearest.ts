export type Direction = 'up' | 'down' | 'left' | 'right';
export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export const DIRECTION_KEYS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
};

/** Being off to one side counts this many times more than being far ahead. */
const ASIDE_WEIGHT = 3;
/** Boxes may overlap by this much and still be one after the other. */
const SLACK_PIXELS = 6;
/** Among boxes that are all straight ahead, the one best lined up wins. */
const ALIGNMENT_WEIGHT = 0.01;

export const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';

/** The index of the box that an arrow key leads to, or -1 if none lies that way. */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction): number {
  const costs = boxes.map((box) => costOfGoing(from, box, direction));
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

function costOfGoing(from: Box, to: Box, direction: Direction): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  if (gaps[direction] < -SLACK_PIXELS) return Number.POSITIVE_INFINITY;
  const [aside, offset] = isVertical(direction)
    ? [Math.max(gaps.left, gaps.right, 0), to.left - from.left]
    : [Math.max(gaps.up, gaps.down, 0), to.top - from.top];
  return gaps[direction] + aside * ASIDE_WEIGHT + Math.abs(offset) * ALIGNMENT_WEIGHT;
}
