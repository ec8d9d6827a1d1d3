import type { PerspectiveCamera } from 'three';
import { clamp } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { flatDistance } from '../../../core/vector.ts';
import type { Flame } from '../../../sim/props/state.ts';
import type { WorldState } from '../../../sim/state.ts';
import { Sight } from '../../sight.ts';
import { flareOf } from '../../world/fire-map.ts';
import type { Painter } from '../paint/painter.ts';
import { GRASS_EMBERS, GRASS_FLAME, GRASS_SMOKE } from './looks.ts';

/** At most about this many cells have flames. Where more burn, the far ones are thinned and the rest grow. */
const SHOWN_CELLS = 130;
const NEAR_METRES = 14;
const SEEN = { metres: 90, radiusMetres: 3 };
const LARGEST_SCALE = 1.7;
/** One shown cell in this many gives off each. */
const ONE_IN = { embers: 4, smoke: 11 };

/** From 0 to 1, and always the same for a cell. */
const rankOf = (cell: number): number => (Math.imul(cell, 0x9e3779b1) >>> 22) / 1024;

/** The flames, embers and smoke of burning grass. */
export class GrassFlames {
  private readonly sight = new Sight();
  private readonly seen: Flame[] = [];

  constructor(
    private readonly painter: Painter,
    private readonly camera: PerspectiveCamera,
  ) {}

  paint({ props: { fire }, weather, tick }: WorldState): void {
    const { painter, sight, seen } = this;
    if (fire.flames.length === 0) return;
    sight.lookThrough(this.camera);
    let count = 0;
    let wanted = 0;
    for (let i = 0; i < fire.flames.length; i++) {
      const { position } = fire.flames[i];
      const metres = flatDistance(position, sight.eye);
      if (metres > SEEN.metres || !sight.sees(position.x, position.y, position.z, SEEN.radiusMetres)) continue;
      seen[count++] = fire.flames[i];
      wanted += Math.min(NEAR_METRES / metres, 1);
    }
    for (let i = 0; i < count; i++) {
      const { cell, position, litTick, endTick } = seen[i];
      const share = (Math.min(NEAR_METRES / flatDistance(position, sight.eye), 1) * SHOWN_CELLS) / wanted;
      if (rankOf(cell) > share) continue;
      const cue = painter.cueAt(position, litTick * TICK_SECONDS, cell);
      cue.endSeconds = endTick * TICK_SECONDS;
      cue.yaw = weather.windYaw;
      cue.scale = (0.45 + 0.75 * flareOf(seen[i], tick)) * clamp(1 / Math.sqrt(share), 1, LARGEST_SCALE);
      painter.hold(GRASS_FLAME, cue);
      cue.scale = 1;
      if (cell % ONE_IN.embers === 0) painter.hold(GRASS_EMBERS, cue);
      if (cell % ONE_IN.smoke === 0) painter.hold(GRASS_SMOKE, cue);
    }
  }
}
