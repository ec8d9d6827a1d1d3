import type { Color } from 'three';
import type { ClipExtras, Finish, Piece } from '../../../src/render/actors/model-format.ts';
import type { Paint, Picture } from './paint.ts';
import type { Pose } from './pose.ts';
import type { Shape, Vertex } from './shape.ts';
import type { Bone, Skin } from './skeleton.ts';

export interface Part {
  shape: Shape;
  /** sRGB, such as `#e03f36`. */
  colour: string | ((vertex: Vertex) => Color | string);
  skin: Skin;
  /** How fast a bone's hold falls with distance: 6 by default, 3 for cloth. */
  falloff?: number;
  /** `cloth` by default. */
  finish?: Finish;
  /** Times the usual width, from 0 to 2.5. */
  outline?: number | ((vertex: Vertex) => number);
  paint?: Paint;
  /** Takes the tint that the game gives each instance. */
  tinted?: boolean;
  /** Shows only on a figure with this trait, such as `fire` or `elite`. `body`, the default, always shows. */
  piece?: Piece;
}

export interface Clip {
  seconds: number;
  /** Phase 1 is phase 0 again. */
  loop?: boolean;
  /** The ground that one cycle covers. The game advances the phase by distance, so the feet do not slide. */
  strideMetres?: number;
  trail?: ClipExtras['trail'];
  /** How many steps it is sampled in: 30 a second by default, and 12 at least. */
  frames?: number;
  /** Poses the skeleton, which starts each frame at rest. */
  pose(pose: Pose, phase: number): void;
}

/** The default export of `assets/models/NAME/model.ts`. */
export interface Recipe {
  bones: readonly Bone[];
  parts: readonly Part[];
  clips?: Record<string, Clip>;
  /** The pictures that `face` can show. The first is the default. */
  expressions?: Record<string, Picture>;
  pictures?: Record<string, Picture>;
  /** The side of each picture in the atlas: 256 by default. */
  picturePixels?: number;
  /** The triangles of each lower level of detail. By default each has a third of the last, down to 300. */
  detailTriangles?: readonly number[];
}
