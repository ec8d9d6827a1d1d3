import type { ComponentType } from 'preact';
import type { Ray } from 'three';
import type { Vec3 } from '../../core/vector.ts';

/** A mouse or a finger over the scene, in CSS pixels from its top left. */
export interface ScenePointer {
  x: number;
  y: number;
  isFinger: boolean;
  shiftKey: boolean;
  /** From the camera through it. */
  ray: Ray;
  /** Where that meets the terrain or a solid, or `null` on the sky. */
  ground: Vec3 | null;
}

/** A press that a tool has taken for itself. */
export interface Drag {
  move(pointer: ScenePointer): void;
  /** A second finger, Escape or the browser cancels it. */
  end(how: 'released' | 'cancelled'): void;
}

/** One tab of the workbench. It hears input and draws only while its tab shows. */
export interface Tool {
  Panel: ComponentType;
  /** The left button or one finger has gone down. With `null`, dragging moves the camera. */
  press?(pointer: ScenePointer): Drag | null;
  /** A click or a tap that `press` did not take. */
  click?(pointer: ScenePointer): void;
  /** At most once a frame. */
  hover?(pointer: ScenePointer): void;
  /** Returns whether it used the key, which then reaches neither the camera nor the game. */
  key?(event: KeyboardEvent): boolean;
  /** Before each frame. */
  draw?(): void;
  /** Its tab has come or gone. */
  shown?(on: boolean): void;
  /** The game's level or state has been replaced. Hidden tools hear it too. */
  levelEntered?(): void;
  /** The workbench is closing. */
  dispose?(): void;
}
