import type { Everything } from './everything.ts';

export function checkQuests(_all: Everything): string[] {
  return [];
}
