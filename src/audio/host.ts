import type { Vec3 } from '../core/vector.ts';
import type { GameView } from '../sim/game-view.ts';

/** The settings' sliders, in percent. */
export interface Volumes {
  readonly masterVolume: number;
  readonly musicVolume: number;
  readonly effectsVolume: number;
  readonly ambienceVolume: number;
}

/** Everything is mixed for this setting, which leaves room to turn a part up. */
export const USUAL_VOLUME = 80;

/** What the sound needs of the rest of the program. */
export interface SoundHost {
  readonly game: GameView;
  readonly settings: { readonly values: Volumes };
  /** The camera. */
  readonly ears: { readonly position: Vec3; readonly yaw: number };
  /** Where the level's paths and sand are. */
  soils(): Uint8Array | null;
  isMapOpen(): boolean;
}
