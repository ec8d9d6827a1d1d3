import type { Vec3 } from './vector.ts';

/** A view that a screen asks of the camera. It is read on every tick, so it may be changed in place. */
export interface Shot {
  /** What to look at. Give an actor's own `position`, and the camera follows it. */
  subject: Vec3;
  liftMetres: number;
  /** The way that the camera faces. Where a wall is in the way, it takes the nearest yaw that has room. */
  yaw: number;
  /** Above 0 looks down. */
  pitchDegrees: number;
  distanceMetres: number;
  fovDegrees: number;
  /** Where the subject shows: each from -1 (left, bottom) to 1 (right, top). The default is the middle. */
  screen?: readonly [x: number, y: number];
}
