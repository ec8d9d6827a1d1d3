import type { Intent } from '../intent.ts';
import type { Systems } from '../world/systems.ts';
import type { DescentCommand } from './commands.ts';

/** A run of the Descent. */
export class Descent {
  constructor(readonly site: Systems) {}

  update(_intent: Intent): void {}

  /** A command that is refused throws before it changes anything. */
  obey(_command: DescentCommand): void {}
}
