import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';

/** The villagers. */
export class Village {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}
}
