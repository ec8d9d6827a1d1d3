import type { Intent } from '../../intent.ts';
import type { Character } from '../../state.ts';
import type { Site } from '../../world/site.ts';

export function dodge(_site: Site, _character: Character, _intent: Intent): boolean {
  return false;
}
