import type { Everything } from './everything.ts';

export function checkDescent(_all: Everything): string[] {
  return [];
}
