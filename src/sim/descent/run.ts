import type { DescentContent } from '../../content/descent/index.ts';
import { createRandom } from '../../core/random.ts';
import { planFloor } from './floor-plan.ts';
import { packsLeftOf } from './layout.ts';
import { drawBoons, makeOffer, perkOf, rankOf } from './powers.ts';
import {
  type DescentProgress,
  freshBoard,
  freshFloor,
  MAX_DEPTH,
  MAX_EMBERS,
  type Run,
  type RunSummary,
  runSchema,
} from './progress.ts';

// The steps of a run, as changes to the save alone. Each leaves it whole, so the tab may close after any.

export function beginRun(
  rules: DescentContent,
  progress: DescentProgress,
  start: Pick<Run, 'seed' | 'pure' | 'level'>,
): void {
  const run = runSchema.parse(start);
  run.redraws = perkOf(rules, progress, run, 'redraws');
  run.boons = drawBoons(rules, createRandom(run.seed, 'gifts'), [], perkOf(rules, progress, run, 'gifts'));
  progress.run = run;
  progress.summary = null;
  noteDepth(progress, run);
}

/** From a cleared floor to the board below it. A guardian's fall has earned a boon. */
export function takeStair(rules: DescentContent, run: Run): void {
  run.stage = 'board';
  run.board = freshBoard();
  if (run.floor.guardianFallen) makeOffer(rules, run);
}

/** From the board's end to the next floor. */
export function descend(progress: DescentProgress, run: Run, heroLevel: number): void {
  run.level = heroLevel;
  run.stage = 'floor';
  run.depth = Math.min(run.depth + 1, MAX_DEPTH);
  run.floor = freshFloor();
  run.board = freshBoard();
  noteDepth(progress, run);
}

function noteDepth(progress: DescentProgress, run: Run): void {
  const best = run.pure ? 'bestPureDepth' : 'bestDepth';
  if (run.depth <= progress[best]) return;
  progress[best] = run.depth;
  run.isBest = run.depth > 1;
}

/** Adds embers to a run's winnings, more of them for depth and for curses, and returns how many. */
export function winEmbers(rules: DescentContent, progress: DescentProgress, run: Run, base: number): number {
  const depthScale = 1 + rules.embers.sharePerFloor * (run.depth - 1);
  const embers = Math.round(base * depthScale * (1 + perkOf(rules, progress, run, 'emberShare')));
  run.embers = Math.min(run.embers + embers, MAX_EMBERS);
  return embers;
}

/** On the board, or on a floor where all have fallen. */
export function isBetweenFights(rules: DescentContent, run: Run): boolean {
  const plan = planFloor(rules, run.seed, run.depth);
  return run.stage === 'board' || (packsLeftOf(plan, run).length === 0 && (!plan.guardian || run.floor.guardianFallen));
}

/** What leaving between fights would add to a run's winnings. */
export function returnBonus({ embers }: DescentContent, run: Run): number {
  return Math.min(Math.round(run.embers * embers.returnShare), MAX_EMBERS);
}

export function endRun(
  rules: DescentContent,
  progress: DescentProgress,
  run: Run,
  outcome: RunSummary['outcome'],
): void {
  const { seed, pure, depth, embers, boons, curses, kills, ticks, isBest } = run;
  const bonus = outcome === 'returned' ? returnBonus(rules, run) : 0;
  progress.summary = {
    seed,
    pure,
    depth,
    embers,
    boons: [...boons],
    curses: [...curses],
    kills,
    ticks,
    isBest,
    outcome,
    bonus,
  };
  progress.run = null;
  if (!pure) progress.embers = Math.min(progress.embers + embers + bonus, MAX_EMBERS);
}

/** What an upgrade's next rank costs, or `undefined` at its last. */
export function costOf({ upgrades }: DescentContent, progress: DescentProgress, id: string): number | undefined {
  return upgrades.get(id)?.costs[rankOf(progress, id)];
}

export function buyUpgrade(rules: DescentContent, progress: DescentProgress, id: string): void {
  if (!rules.upgrades.has(id))
    throw new Error(`There is no upgrade "${id}". There are: ${[...rules.upgrades.keys()].join(', ')}`);
  const cost = costOf(rules, progress, id);
  if (cost === undefined) throw new Error('That is at its highest rank');
  if (cost > progress.embers) throw new Error(`That costs ${cost} embers, and you have ${progress.embers}`);
  progress.embers -= cost;
  progress.upgrades[id] = rankOf(progress, id) + 1;
}
