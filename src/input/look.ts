import { TICK_SECONDS } from '../core/time.ts';
import type { Controls } from './controls.ts';

export interface LookPreferences {
  sensitivity: number;
  invertHorizontal: boolean;
  invertVertical: boolean;
}

/** A change of view: radians, and the logarithm of the camera's distance. */
export interface Look {
  yaw: number;
  pitch: number;
  zoom: number;
}

const KEY_YAW_PER_SECOND = 2.4;
const KEY_PITCH_PER_SECOND = 1.3;
const ZOOM_PER_SECOND = 1;
/** At full tilt. */
const STICK_YAW_PER_SECOND = 3.4;
const STICK_PITCH_PER_SECOND = 1.7;

/** Reads look input with the player's settings applied. The returned object is reused. */
export class LookReader {
  private readonly look: Look = { yaw: 0, pitch: 0, zoom: 0 };

  constructor(
    private readonly controls: Controls,
    private readonly preferences: LookPreferences,
  ) {}

  /** What the mouse and fingers have done since last asked. */
  takeDragged(): Look {
    const { dragged } = this.controls;
    const look = this.adjusted(dragged.right, dragged.down, dragged.zoomOut);
    dragged.right = 0;
    dragged.down = 0;
    dragged.zoomOut = 0;
    return look;
  }

  /** What the held keys and a pad's stick do in one tick. */
  heldForTick(): Look {
    const { lookRight, lookDown, zoomOut } = this.controls.axes;
    const stick = this.controls.lookStick;
    return this.adjusted(
      (lookRight * KEY_YAW_PER_SECOND + stick.right * STICK_YAW_PER_SECOND) * TICK_SECONDS,
      (lookDown * KEY_PITCH_PER_SECOND + stick.down * STICK_PITCH_PER_SECOND) * TICK_SECONDS,
      (zoomOut + stick.zoomOut) * ZOOM_PER_SECOND * TICK_SECONDS,
    );
  }

  private adjusted(right: number, down: number, zoomOut: number): Look {
    const { sensitivity, invertHorizontal, invertVertical } = this.preferences;
    // Yaw grows to the left, seen from behind.
    this.look.yaw = right * (invertHorizontal ? sensitivity : -sensitivity);
    this.look.pitch = down * (invertVertical ? -sensitivity : sensitivity);
    this.look.zoom = zoomOut;
    return this.look;
  }
}
