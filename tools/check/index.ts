import { checkDescent } from './descent.ts';
import type { Everything } from './everything.ts';
import { checkItems } from './items.ts';
import { checkQuests } from './quests.ts';
import { checkShrines } from './shrines.ts';
import { checkTrades } from './trades.ts';
import { checkVillage } from './village.ts';

const CHECKS = [checkItems, checkTrades, checkVillage, checkQuests, checkDescent, checkShrines];

/** References from one file to another. Each problem begins with its file and place. */
export function checkReferences(all: Everything): string[] {
  return CHECKS.flatMap((check) => check(all));
}
