import type { ItemsContent } from '../../content/items/index.ts';
import type { Progress } from '../progress.ts';

/** The whole party's level. */
export function levelOf({ growth }: ItemsContent, { items }: Progress): number {
  let level = 1;
  while (level <= growth.experience.length && items.experience >= growth.experience[level - 1]) level += 1;
  return level;
}

/** The experience gained `into` a level, out of its `span`. Both are 0 at the last. */
export function levelProgress(items: ItemsContent, progress: Progress): { level: number; into: number; span: number } {
  const totals = items.growth.experience;
  const level = levelOf(items, progress);
  if (level > totals.length) return { level, into: 0, span: 0 };
  const start = level === 1 ? 0 : totals[level - 2];
  return { level, into: progress.items.experience - start, span: totals[level - 1] - start };
}
