import type { Object3D } from 'three';
import type { QualitySettings } from '../quality.ts';
import type { Sight } from '../sight.ts';
import type { Frame } from '../view.ts';

/** One piece of the world's view. The land owns its GPU resources. */
export interface WorldPart {
  meshes: Object3D[];
  /** Chooses what to draw. It is not called again while the view and the quality stay the same. */
  cull?(sight: Sight, settings: QualitySettings): void;
  update?(sight: Sight, settings: QualitySettings, frame: Frame): void;
}

/** Opaque things are drawn front to back, so that the costly ground is shaded as little as can be. */
export const DRAW_ORDER = { grass: 1, stone: 2, foliage: 3, terrain: 4, water: 5, sky: -100, waterfall: -50 } as const;
