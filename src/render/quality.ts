export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

/** A square shadow map and the width of the beam of sunlight that it covers. */
export interface ShadowSize {
  pixels: number;
  metres: number;
}

/** What a quality means for the stage and the land. */
export interface QualitySettings {
  maxPixelRatio: number;
  /** Caps the canvas on very large screens. */
  maxPixels: number;
  /** `soft` also blurs the background in battle. */
  post: 'none' | 'plain' | 'soft';
  movingShadow: ShadowSize;
  nearShadow: ShadowSize;
  farShadowPixels: number;
  /** A frame adds about this many triangles to the scenery's shadow maps. */
  shadowTriangles: number;
  /** The share of the raindrops that is drawn. */
  rainShare: number;
  /** A terrain patch splits in four when the camera is within this many of its widths. At least 2. */
  terrainSplit: number;
  /** Scales the distances at which trees and stonework lose detail. */
  sceneryDetail: number;
  /** The finest level of detail that a fighter is drawn at, from 0. */
  finestFighter: number;
  /** Grass is at its thickest within `denseMetres`, and gone at `reachMetres`. `share` thins it everywhere. */
  grass: { denseMetres: number; reachMetres: number; share: number };
}

export const QUALITY_SETTINGS: Record<Quality, QualitySettings> = {
  low: {
    maxPixelRatio: 1.25,
    maxPixels: 1_000_000,
    post: 'none',
    movingShadow: { pixels: 512, metres: 20 },
    nearShadow: { pixels: 512, metres: 64 },
    farShadowPixels: 1024,
    shadowTriangles: 2500,
    rainShare: 0.3,
    terrainSplit: 2,
    sceneryDetail: 0.32,
    finestFighter: 1,
    grass: { denseMetres: 5.5, reachMetres: 24, share: 0.27 },
  },
  medium: {
    maxPixelRatio: 1.75,
    maxPixels: 2_100_000,
    post: 'plain',
    movingShadow: { pixels: 1024, metres: 26 },
    nearShadow: { pixels: 1024, metres: 80 },
    farShadowPixels: 2048,
    shadowTriangles: 6000,
    rainShare: 0.65,
    terrainSplit: 3,
    sceneryDetail: 0.9,
    finestFighter: 0,
    grass: { denseMetres: 6.6, reachMetres: 42, share: 0.76 },
  },
  high: {
    maxPixelRatio: 2,
    maxPixels: 4_200_000,
    post: 'soft',
    movingShadow: { pixels: 2048, metres: 38 },
    nearShadow: { pixels: 2048, metres: 120 },
    farShadowPixels: 2048,
    shadowTriangles: 40_000,
    rainShare: 1,
    terrainSplit: 5,
    sceneryDetail: 1.8,
    finestFighter: 0,
    grass: { denseMetres: 11, reachMetres: 66, share: 1 },
  },
};
