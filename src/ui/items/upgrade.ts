import type { Item } from '../../content/items/item.ts';
import type { GameView } from '../../sim/game-view.ts';
import { wornIn } from '../../sim/items/outfit.ts';

/** Whether gear is worth a look: its slot is empty, or holds something of a lower level. */
export function isUpgrade({ content, state }: Pick<GameView, 'content' | 'state'>, { gear, level }: Item): boolean {
  if (!gear) return false;
  const worn = wornIn(state.progress, gear.slot);
  return !worn || level > (content.items.list.get(worn.item)?.level ?? 0);
}
