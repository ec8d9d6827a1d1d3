import type { Everything } from './everything.ts';

export function checkItems(_all: Everything): string[] {
  return [];
}
