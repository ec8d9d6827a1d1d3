import type { Vec3 } from '../core/vector.ts';
import type { Command } from '../sim/commands.ts';
import type { Game } from '../sim/game.ts';
import type { ScreenName } from '../ui/host.ts';

/** What the console needs from the running page. */
export interface ConsoleHost {
  readonly game: Game;
  readonly camera: { readonly position: Vec3; readonly yaw: number; readonly pitch: number };
  exportSave(): string;
  importSave(text: string): Promise<void>;
  open(screen: ScreenName | null): void;
  ask(command: Command): void;
  manual(on: boolean): void;
  step(ticks: number): void;
  draw(): Promise<void>;
  travel(level: string): Promise<void>;
}
