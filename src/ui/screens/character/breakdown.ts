import type { Content } from '../../../content/content.ts';
import { SLOTS } from '../../../content/items/item.ts';
import { STATS, type Stat } from '../../../content/stats.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { previewStats, wornIn } from '../../../sim/items/outfit.ts';
import type { Progress } from '../../../sim/progress.ts';
import type { Character } from '../../../sim/state.ts';
import { pieceName } from '../../kit/comparison.ts';
import { text } from '../../text.ts';

/** How much of a stat comes from one source. */
export interface Share {
  source: string;
  amount: number;
}

type Stage = { source: string; values: Record<Stat, number> };

const NEGLIGIBLE = 1e-6;

/** What makes up each of a fighter's stats, beginning with its base. The shares add up to the stat. */
export function breakdownOf(game: Pick<GameView, 'content' | 'state'>, fighter: Character): Record<Stat, Share[]> {
  const { state, content } = game;
  const stages = [
    { source: text('character.base'), values: fighter.stats.base },
    ...(state.items.isBare ? [] : outfitStages(content, state.progress, fighter)),
    { source: text('character.effects'), values: fighter.stats.values },
  ];
  const sharesOf = (stat: Stat): Share[] =>
    stages
      .map(({ source, values }, index) => ({ source, amount: values[stat] - (stages[index - 1]?.values[stat] ?? 0) }))
      .filter(({ amount }, index) => index === 0 || Math.abs(amount) > NEGLIGIBLE);
  return Object.fromEntries(STATS.map((stat) => [stat, sharesOf(stat)])) as Record<Stat, Share[]>;
}

/** The stats as the game works them out, with one more thing put on each time. */
function outfitStages(content: Content, progress: Progress, { kind, level }: Character): Stage[] {
  const noSets = Object.fromEntries(Object.keys(content.items.sets).map((set) => [set, []]));
  const withoutSets = { ...content, items: { ...content.items, sets: noSets } };
  const stage = (source: string, rules: Content, changes: Partial<Progress['items']>): Stage => ({
    source,
    values: previewStats(rules, { ...progress, items: { ...progress.items, ...changes } }, kind),
  });
  const worn: Progress['items']['worn'] = {};
  const stages = [stage(text('character.fromLevel', { level }), withoutSets, { worn, meals: [] })];
  for (const slot of SLOTS) {
    const gear = wornIn(progress, slot);
    if (!gear) continue;
    worn[slot] = gear.uid;
    stages.push(stage(pieceName(gear.item, gear), withoutSets, { worn, meals: [] }));
  }
  return [
    ...stages,
    stage(text('character.sets'), content, { meals: [] }),
    stage(text('character.meals'), content, {}),
  ];
}
