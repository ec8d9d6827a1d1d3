import type { DescentContent } from '../../content/descent/index.ts';
import type { Perk, Power, RunBoon } from '../../content/descent/power.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { drawWeighted } from './chance.ts';
import type { DescentProgress, Run } from './progress.ts';

const OFFERED = 3;

export function rankOf({ upgrades }: DescentProgress, id: string): number {
  return Object.hasOwn(upgrades, id) ? upgrades[id] : 0;
}

/** All that acts on a run, by id: an upgrade once for each rank. What this build does not have is passed over. */
export function powersOf(rules: DescentContent, progress: DescentProgress, run: Run): [id: string, power: Power][] {
  const held = (ids: readonly string[], all: ReadonlyMap<string, Power>): [string, Power][] =>
    ids.flatMap((id) => (all.has(id) ? [[id, all.get(id) as Power]] : []));
  const ranks = [...rules.upgrades].flatMap(([id, { costs }]) =>
    Array<string>(run.pure ? 0 : Math.min(rankOf(progress, id), costs.length)).fill(id),
  );
  return [...held(ranks, rules.upgrades), ...held(run.boons, rules.boons), ...held(run.curses, rules.curses)];
}

export function perkOf(rules: DescentContent, progress: DescentProgress, run: Run, perk: Perk): number {
  return powersOf(rules, progress, run).reduce((sum, [, { perks }]) => sum + (perks[perk] ?? 0), 0);
}

function meetsNeeds({ needs }: RunBoon, held: readonly string[]): boolean {
  return needs.every((any) => any.some((id) => held.includes(id)));
}

/** Boons that are not held and could be. Those in `passedOver` come only if there are too few others. */
export function drawBoons(
  { boons, offerWeights }: DescentContent,
  random: Random,
  held: readonly string[],
  count: number,
  passedOver: readonly string[] = [],
): string[] {
  const open = [...boons].filter(([id, boon]) => !held.includes(id) && meetsNeeds(boon, held));
  const fresh = open.filter(([id]) => !passedOver.includes(id));
  const drawn = drawWeighted(
    random,
    fresh.length >= count ? fresh : open,
    count,
    ([, boon]) => offerWeights[boon.rarity],
  );
  return drawn.map(([id]) => id);
}

/** Puts three boons before the player, or as many as are left. */
export function makeOffer(rules: DescentContent, { seed, depth, boons, board }: Run): void {
  board.offer = drawBoons(rules, createRandom(seed, `offer ${depth} ${board.draws}`), boons, OFFERED, board.offer);
  board.draws += 1;
}

/** The duos that taking a boon would bring within reach. */
export function duosOpenedBy({ boons }: DescentContent, held: readonly string[], id: string): string[] {
  return [...boons].flatMap(([duo, boon]) => (!meetsNeeds(boon, held) && meetsNeeds(boon, [...held, id]) ? duo : []));
}
