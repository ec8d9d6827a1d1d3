import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';
import type { ItemsCommand } from './commands.ts';

/** Drops, the bag, gear and experience. */
export class Items {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}

  /** A command that is refused throws before it changes anything. */
  obey(_command: ItemsCommand): void {}
}
