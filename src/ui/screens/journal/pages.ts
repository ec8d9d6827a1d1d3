import type { Reward } from '../../../content/items/reward.ts';
import type { Quest } from '../../../content/quests/quest.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { addTo } from '../../../sim/items/tally.ts';
import { entryOf } from '../../../sim/quests/conditions.ts';
import { isOpen } from '../../../sim/quests/standing.ts';

export const PAGES = ['active', 'rumours', 'finished'] as const;
export type Page = (typeof PAGES)[number];

/** Rumours are the quests that somebody is waiting to give. */
export function questsOn({ state, content }: GameView, page: Page): Quest[] {
  const { progress } = state;
  if (page === 'finished') return progress.quests.finished.flatMap((id) => content.quests.byId.get(id) ?? []).reverse();
  return content.quests.list.filter((quest) =>
    page === 'active' ? entryOf(progress, quest.id) : isOpen(state, quest),
  );
}

/** All that a quest gives after the steps `passed`, whatever is chosen, but for the things that it takes back. */
export function rewardsOf({ steps }: Quest, passed: readonly string[] = []): Required<Reward> {
  const total = { coins: 0, experience: 0, items: {} as Record<string, number> };
  const taken = steps.flatMap((step) => (step.kind === 'talk' ? Object.keys(step.takes) : []));
  const toCome = steps.filter(({ id }) => !passed.includes(id));
  for (const { coins = 0, experience = 0, items = {} } of toCome.flatMap(({ reward }) => reward ?? [])) {
    total.coins += coins;
    total.experience += experience;
    for (const [item, count] of Object.entries(items)) if (!taken.includes(item)) addTo(total.items, item, count);
  }
  return total;
}
