import { useState } from 'preact/hooks';
import type { Device } from '../../input/controls.ts';
import type { InterfaceHost, ScreenName } from '../host.ts';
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
  /** For `useRemembered`. */
  memory: Map<string, unknown>;
  /** The screen that the player has just come back from, if she has. */
  cameBackFrom: ScreenName | null;
  /** Returns to the screen that opened this one, or else to play. */
  back(): void;
  /** Shows a line over the screen for a moment. */
  say(words: string): void;
}

/** State that outlasts its screen, though not the page: the last tab, say. `revise` has its say as the screen opens. */
export function useRemembered<Value>(
  memory: ScreenProps['memory'],
  name: string,
  first: Value,
  revise = (last: Value): Value => last,
): [Value, (to: Value) => void] {
  const [value, setValue] = useState(() => revise(memory.has(name) ? (memory.get(name) as Value) : first));
  memory.set(name, value);
  return [value, setValue];
}
