import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';
import type { QuestsCommand } from './commands.ts';

/** Quests and dialogue. */
export class Quests {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}

  /** A command that is refused throws before it changes anything. */
  obey(_command: QuestsCommand): void {}
}
