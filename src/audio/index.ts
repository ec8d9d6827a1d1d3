import type { Resources } from '../content/resources.ts';
import type { EventSource } from '../core/events.ts';
import type { Vec3 } from '../core/vector.ts';
import type { GameView } from '../sim/game-view.ts';

export interface SoundHost {
  game: GameView;
  resources?: Resources;
  settings: { readonly values: object; readonly events: EventSource<{ type: 'changed' }> };
  /** The level's scenery file, which knows where the paths and the sand are. */
  sceneryFile?(): Uint8Array | null;
  isMapOpen?(): boolean;
  /** The camera. */
  ears: { readonly position: Vec3; readonly yaw: number };
}

export interface Sound {
  /** Called on each frame while the clock runs, in a pause too. */
  update(): void;
}

export async function createSound(_host: SoundHost): Promise<Sound> {
  return { update() {} };
}
