import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';
import type { ShrinesCommand } from './commands.ts';

/** The shrines' checkpoints and rewards. */
export class Shrines {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}

  /** A command that is refused throws before it changes anything. */
  obey(_command: ShrinesCommand): void {}
}
