import type { Object3D, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Resources } from '../content/resources.ts';
import type { Vec3 } from '../core/vector.ts';
import type { GameView } from '../sim/game-view.ts';
import type { Lighting } from './lighting.ts';
import type { Quality } from './quality.ts';

/** The player's settings that change what is drawn. They are read on every frame. */
export interface Preferences {
  readonly lessMotion: boolean;
}

/** What a view is built from. Views last as long as the level. */
export interface ViewContext {
  game: GameView;
  resources: Resources;
  renderer: WebGLRenderer;
  /** In pixels, which are fewer than the canvas has while frames run late. */
  picture: { readonly height: number };
  scene: Scene;
  camera: PerspectiveCamera;
  lighting: Lighting;
  quality: Quality;
  preferences: Preferences;
  /** What figures and props are drawn round in the hero's place, while a debug camera looks elsewhere. */
  centre?: Vec3;
  /** Reports a load begun during play, so that the picture is drawn again when it ends and a failure is shown. */
  later(loading: Promise<unknown>): void;
  /** Has the browser begin on a thing's shaders, on other threads, while the rest of its view is built. */
  startCompiling(object: Object3D): void;
}

/** The moment being drawn. The object is reused. */
export interface Frame {
  /** How far between the previous tick and the latest, from 0 to 1. */
  alpha: number;
  /** Game time, `(tick - 1 + alpha) / 60`: 0 at the start of the tick that events call 0. It stands still in a pause. */
  seconds: number;
  /** Game time since the last drawn frame. It is long when the game is stepped by hand. */
  deltaSeconds: number;
}

/**
 * Draws one aspect of the game. It adds all its meshes to the scene when it is made, hidden if need be,
 * so that every shader compiles before play.
 */
export interface View {
  /** Called once before play, when all shaders are on their way, for drawing that has to wait for them. */
  prepare?(): void;
  /** Called before each drawn frame, after the camera has been placed. */
  update(frame: Frame): void;
  /** Frees GPU resources and stops listening. */
  dispose(): void;
}
