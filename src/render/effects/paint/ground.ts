import { heightAt } from '../../../content/heightfield.ts';
import { copyVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Cue } from './recipe.ts';

/** Within this of the terrain, a point is taken to stand on it and not on something built. */
const ON_TERRAIN_METRES = 0.3;

const ahead = vec3();

/** The ground as effects lie on it. */
export class Ground {
  /** The terrain under the last cue, since one cue settles many points. */
  private readonly felt = vec3(Number.NaN);

  constructor(private readonly game: GameView) {}

  /** The height of what is under a point. Over a void, the point's own. */
  below({ x, y, z }: Vec3): number {
    const terrain = heightAt(this.game.level.heightfield, x, z);
    if (y - terrain < ON_TERRAIN_METRES) return terrain;
    const height = this.game.terrain.groundBelow(x, y + ON_TERRAIN_METRES, z);
    return Number.isFinite(height) ? height : y;
  }

  /** Sets a point's height to that of a cue's ground there: it follows the terrain, and is level on a structure. */
  settle(cue: Cue, point: Vec3): Vec3 {
    const { felt } = this;
    if (cue.position.x !== felt.x || cue.position.z !== felt.z) {
      felt.x = cue.position.x;
      felt.z = cue.position.z;
      felt.y = heightAt(this.game.level.heightfield, felt.x, felt.z);
    }
    point.y = heightAt(this.game.level.heightfield, point.x, point.z);
    if (cue.groundHeight - felt.y >= ON_TERRAIN_METRES) point.y = Math.max(point.y, cue.groundHeight);
    return point;
  }

  /** Moves a cue along its yaw, over the ground. */
  advance(cue: Cue, metres: number): void {
    ahead.x = cue.position.x + Math.sin(cue.yaw) * metres;
    ahead.z = cue.position.z + Math.cos(cue.yaw) * metres;
    cue.groundHeight = copyVec(cue.position, this.settle(cue, ahead)).y;
  }
}
