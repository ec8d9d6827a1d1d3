import type { Everything } from './everything.ts';

export function checkShrines(_all: Everything): string[] {
  return [];
}
