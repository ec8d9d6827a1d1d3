import { type Heightfield, heightAt } from '../../../content/heightfield.ts';
import { clamp } from '../../../core/maths.ts';
import type { Vec3 } from '../../../core/vector.ts';

/** Half the width of the patch of ground that is felt, at least. */
const SPAN_METRES = 0.45;
/** Higher above the terrain than this, a figure is in the air or on something built, which is taken to be level. */
const OFF_GROUND_METRES = 0.2;
const STEEPEST = 0.7;
/** The ground is felt again after moving this far. */
const STALE_METRES = 0.3;
const SETTLE_SECONDS = 0.1;

/** The slope under one figure, as the rise for each metre along x and z. */
export class Footing {
  slopeX = 0;
  slopeZ = 0;
  private spanMetres = SPAN_METRES;
  private readonly felt = { atX: Infinity, atY: 0, atZ: 0, slopeX: 0, slopeZ: 0 };

  /** Takes the slope of a place at once. */
  plant(heightfield: Heightfield, position: Vec3, radiusMetres = 0): this {
    this.spanMetres = Math.max(radiusMetres, SPAN_METRES);
    this.feel(heightfield, position);
    this.slopeX = this.felt.slopeX;
    this.slopeZ = this.felt.slopeZ;
    return this;
  }

  follow(heightfield: Heightfield, position: Vec3, { deltaSeconds }: { deltaSeconds: number }): void {
    const { felt } = this;
    const moved = Math.abs(position.x - felt.atX) + Math.abs(position.z - felt.atZ);
    if (moved > STALE_METRES || Math.abs(position.y - felt.atY) > OFF_GROUND_METRES) this.feel(heightfield, position);
    const share = Math.min(deltaSeconds / SETTLE_SECONDS, 1);
    this.slopeX += (felt.slopeX - this.slopeX) * share;
    this.slopeZ += (felt.slopeZ - this.slopeZ) * share;
  }

  private feel(heightfield: Heightfield, { x, y, z }: Vec3): void {
    const { felt, spanMetres } = this;
    felt.atX = x;
    felt.atY = y;
    felt.atZ = z;
    felt.slopeX = felt.slopeZ = 0;
    if (y - heightAt(heightfield, x, z) > OFF_GROUND_METRES) return;
    const riseX = heightAt(heightfield, x + spanMetres, z) - heightAt(heightfield, x - spanMetres, z);
    const riseZ = heightAt(heightfield, x, z + spanMetres) - heightAt(heightfield, x, z - spanMetres);
    felt.slopeX = clamp(riseX / (2 * spanMetres), -STEEPEST, STEEPEST);
    felt.slopeZ = clamp(riseZ / (2 * spanMetres), -STEEPEST, STEEPEST);
  }
}
