import type { Everything } from './everything.ts';

export function checkTrades(_all: Everything): string[] {
  return [];
}
