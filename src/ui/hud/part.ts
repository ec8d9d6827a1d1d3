import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EventSource } from '../../core/events.ts';
import type { Device } from '../../input/controls.ts';
import type { InterfaceHost } from '../host.ts';
import type { Notices } from './notices.ts';
import type { Readings } from './readings.ts';

/** Any change to the HUD costs the browser a layer update, so whatever moves by itself moves on this one beat. */
export const BEAT_TICKS = 6;
/** For what is over in a moment, or follows the view. */
export const HALF_BEAT_TICKS = BEAT_TICKS / 2;

/** Fires after each frame, and after each command. */
export type Frames = EventSource<{ type: 'frame' }>;

export interface PartProps {
  host: InterfaceHost;
  readings: Readings;
  notices: Notices;
  device: Device;
  frames: Frames;
}

/** What a file named `NAME.part.tsx`, anywhere under `ui/`, adds to the HUD. It is that file's default export. */
export interface HudPart {
  /** Called once, to turn the game's events into toasts. */
  hear?(notices: Notices, host: InterfaceHost): void;
  /** Under the minimap: a goal, or the state of a run. */
  Tracker?: ComponentType<PartProps>;
  /** One small line beside the minimap. */
  Mark?: ComponentType<PartProps>;
  /** Anywhere in the safe area, placed by its own styles. */
  Free?: ComponentType<PartProps>;
}

/** Reads a plain value after each frame, and renders again only when it differs. */
export function useReading<Value>(frames: Frames, read: () => Value): Value {
  const [, setRevision] = useState(0);
  const value = read();
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(
    () =>
      frames.on('frame', () => {
        if (!Object.is(latest.current.read(), latest.current.value)) setRevision((revision) => revision + 1);
      }),
    [frames],
  );
  return value;
}
