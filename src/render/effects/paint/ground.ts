import { heightAt } from '../../../content/heightfield.ts';
import { setVec, type Vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Cue } from './recipe.ts';

/** Within this of the terrain, a point is taken to stand on it and not on something built. */
const ON_TERRAIN_METRES = 0.3;

/** The ground as effects lie on it. */
export class Ground {
  constructor(private readonly game: GameView) {}

  /** The height of what is under a point. Over a void, the point's own. */
  below({ x, y, z }: Vec3): number {
    const terrain = heightAt(this.game.level.heightfield, x, z);
    if (y - terrain < ON_TERRAIN_METRES) return terrain;
    const height = this.game.terrain.groundBelow(x, y + ON_TERRAIN_METRES, z);
    return Number.isFinite(height) ? height : y;
  }

  /** The height of a cue's ground some way off: it follows the terrain, and is level on a structure. */
  beside(cue: Cue, x: number, z: number): number {
    return Math.max(this.terrainAt(x, z), this.floorOf(cue));
  }

  /** Moves a cue along its yaw, over the ground. */
  advance(cue: Cue, metres: number): void {
    const x = cue.position.x + Math.sin(cue.yaw) * metres;
    const z = cue.position.z + Math.cos(cue.yaw) * metres;
    cue.groundHeight = this.beside(cue, x, z);
    setVec(cue.position, x, cue.groundHeight, z);
  }

  terrainAt(x: number, z: number): number {
    return heightAt(this.game.level.heightfield, x, z);
  }

  /** The height of the structure that a cue stands on; minus infinity on the terrain. */
  floorOf({ position, groundHeight }: Cue): number {
    const onTerrain = groundHeight - this.terrainAt(position.x, position.z) < ON_TERRAIN_METRES;
    return onTerrain ? Number.NEGATIVE_INFINITY : groundHeight;
  }
}
