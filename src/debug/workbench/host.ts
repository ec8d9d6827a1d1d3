import type { FrameLoop } from '../../app/frame-loop.ts';
import type { Passages } from '../../app/passages.ts';
import type { Pauses } from '../../app/pauses.ts';
import type { Pilot } from '../../app/pilot.ts';
import type { Presenter } from '../../app/presenter.ts';
import type { SessionParts } from '../../app/session.ts';
import type { Viewport } from '../../render/camera/viewport.ts';
import type { Command } from '../../sim/commands.ts';

/** What the workbench and its tools have of the running page. */
export interface WorkbenchHost extends SessionParts {
  passages: Passages;
  pauses: Pauses;
  pilot: Pilot;
  viewport: Viewport;
  presenter: Presenter;
  loop: FrameLoop;
  /** Gives the game a command, as a menu does. A refusal throws. */
  ask(command: Command): void;
  /** Advances without drawing. */
  step(ticks: number): void;
  /** Opens the workbench at a tab, even if it has been closed. */
  inspect(tab: string): void;
}
