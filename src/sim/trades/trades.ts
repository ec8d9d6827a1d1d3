import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';
import type { TradesCommand } from './commands.ts';

/** The smithy, the bench and the shop. */
export class Trades {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}

  /** A command that is refused throws before it changes anything. */
  obey(_command: TradesCommand): void {}
}
