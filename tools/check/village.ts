import type { Everything } from './everything.ts';

export function checkVillage(_all: Everything): string[] {
  return [];
}
