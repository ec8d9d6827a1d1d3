import type { Device } from '../../input/controls.ts';
import type { InterfaceHost } from '../host.ts';
import type { Frames } from '../hud/part.ts';
import type { MapPicture } from '../map/picture.ts';

/** What every screen and every activity's overlay is given. */
export interface ScreenProps {
  host: InterfaceHost;
  device: Device;
  /** Grows with each command and each event of the game, and the screen is rendered again. */
  revision: number;
  frames: Frames;
  picture: MapPicture;
  /** Returns to the screen that opened this one, or else to play. */
  back(): void;
  /** Shows a line over the screen for a moment. */
  say(words: string): void;
}
