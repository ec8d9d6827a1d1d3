import {
  Box3,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
  Vector3,
} from 'three';
import { heightAt } from '../../../content/heightfield.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Region } from '../../../sim/navigation/region.ts';
import type { Surface } from '../../../sim/navigation/surface.ts';
import { SKETCH_ORDER } from '../../workbench/easel.ts';
import { COARSE, drapeRegion, type Fit, FLOATS_A_CORNER } from './drape.ts';

/** The ground within a polygon may rise or dip this far from its corners. */
const BULGE_METRES = 4;
/** Between two looks at the clock. */
const REGIONS_A_BATCH = 8;

/** The polygons of one square of the level, as a mesh that is built a little at a time. */
export class Patch {
  readonly regions: Region[] = [];
  readonly bounds = new Box3();
  /** `null` until it has been built. */
  mesh: Mesh | null = null;
  private floats: number[] = [];
  private draped = 0;

  constructor(
    private readonly fit: Fit,
    private readonly material: Material,
  ) {}

  /** Builds until it is done or the clock passes `untilMilliseconds`, and returns the mesh once there is one. */
  build(surface: Surface, untilMilliseconds: number): Mesh | null {
    const { regions, floats } = this;
    while (this.draped < regions.length) {
      if (this.draped % REGIONS_A_BATCH === 0 && performance.now() > untilMilliseconds) return null;
      drapeRegion(surface, regions[this.draped++], this.fit, floats);
    }
    const buffer = new InterleavedBuffer(new Float32Array(floats), FLOATS_A_CORNER);
    const geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute('aSide', new InterleavedBufferAttribute(buffer, 2, 3));
    geometry.boundingSphere = this.bounds.getBoundingSphere(new Sphere());
    this.floats = [];
    // Sorted by distance alone, the two grains would take turns, and each turn sets a material up again.
    const renderOrder = SKETCH_ORDER - (this.fit === COARSE.fit ? 2 : 1);
    const look = { renderOrder, frustumCulled: false, matrixAutoUpdate: false };
    this.mesh = Object.assign(new Mesh(geometry, this.material), look);
    return this.mesh;
  }

  /** Frees the mesh, which can be built again. */
  release(): void {
    this.mesh?.removeFromParent().geometry.dispose();
    this.mesh = null;
    this.floats = [];
    this.draped = 0;
  }
}

/** Shares a level's polygons out among squares, by their middles. */
export function patchesOf({ surface, level }: GameView, widthMetres: number, fit: Fit, material: Material): Patch[] {
  const patches = new Map<number, Patch>();
  const point = new Vector3();
  for (const region of surface.regions) {
    const { centroid, corners, raisedHeights } = region;
    const key = Math.floor(centroid.x / widthMetres) * 0x1000 + Math.floor(centroid.z / widthMetres);
    const patch = patches.get(key) ?? new Patch(fit, material);
    patches.set(key, patch);
    patch.regions.push(region);
    corners.forEach(({ x, z }, i) => {
      patch.bounds.expandByPoint(point.set(x, raisedHeights?.[i] ?? heightAt(level.heightfield, x, z), z));
    });
  }
  for (const { bounds } of patches.values()) bounds.expandByVector(point.set(0, BULGE_METRES, 0));
  return [...patches.values()];
}
