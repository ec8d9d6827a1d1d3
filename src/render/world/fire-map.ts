import { DataTexture, LinearFilter, RepeatWrapping, RGFormat } from 'three';
import { smoothstep } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { REGROWTH_TICKS } from '../../sim/props/grass-fire.ts';
import type { Flame } from '../../sim/props/state.ts';

/** The map wraps round, and holds the cells within half this many of the camera. A power of two. */
export const FIRE_MAP_CELLS = 256;
const WRAP = FIRE_MAP_CELLS - 1;
const REPAINT_TICKS = { burning: 3, growing: 12 };
const FLARE = { riseTicks: 20, fallTicks: 90 };
/** Burnt ground keeps this share of a flame's heat while any grass burns, and for some ticks after. */
const SMOULDER = { heat: 0.3, ticks: 360 };
/** The share of the regrowth for which the ground stays black. */
const BLACK_SHARE = 0.3;

/** How fiercely a cell burns, from 0 to 1. */
export function flareOf({ litTick, endTick }: Flame, tick: number): number {
  return smoothstep(0, FLARE.riseTicks, tick - litTick) * smoothstep(0, FLARE.fallTicks, endTick - tick);
}

/** Grass fire for the ground's shaders: how charred each cell is, and how hot. */
export class FireMap {
  private readonly bytes = new Uint8Array(FIRE_MAP_CELLS * FIRE_MAP_CELLS * 2);
  readonly texture = new DataTexture(this.bytes, FIRE_MAP_CELLS, FIRE_MAP_CELLS, RGFormat);
  private paintedTick = -Infinity;
  private isBlank = true;
  private eyeColumn = 0;
  private eyeRow = 0;

  constructor(private readonly game: GameView) {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    this.texture.wrapS = this.texture.wrapT = RepeatWrapping;
    this.texture.needsUpdate = true;
  }

  update(eye: Vec3): void {
    const { tick, props } = this.game.state;
    const { flames, scorchedCells, scorchedTicks, growthTicks } = props.fire;
    const isBlank = flames.length + scorchedCells.length === 0;
    const restTicks = flames.length > 0 ? REPAINT_TICKS.burning : REPAINT_TICKS.growing;
    if ((isBlank && this.isBlank) || tick - this.paintedTick < restTicks) return;
    const { cells, cellMetres } = this.game.level.heightfield;
    this.eyeColumn = Math.round(eye.x / cellMetres + cells / 2);
    this.eyeRow = Math.round(eye.z / cellMetres + cells / 2);
    this.isBlank = isBlank;
    this.paintedTick = tick;
    this.bytes.fill(0);
    for (let i = 0; i < scorchedCells.length; i++) {
      const age = growthTicks - scorchedTicks[i];
      const at = this.offsetOf(scorchedCells[i]);
      if (at < 0) continue;
      this.bytes[at] = 255 * Math.min((1 - age / REGROWTH_TICKS) / (1 - BLACK_SHARE), 1);
      this.bytes[at + 1] = 255 * SMOULDER.heat * Math.max(1 - age / SMOULDER.ticks, 0);
    }
    for (let i = 0; i < flames.length; i++) {
      const { cell, litTick, endTick } = flames[i];
      const at = this.offsetOf(cell);
      if (at < 0) continue;
      const burnt = Math.min((tick - litTick) / Math.max(endTick - litTick, 1), 1);
      this.bytes[at] = 255 * Math.min(burnt * 1.6, 1);
      this.bytes[at + 1] = 255 * Math.max(flareOf(flames[i], tick), SMOULDER.heat * burnt);
    }
    this.texture.needsUpdate = true;
  }

  /** Where a cell's bytes are, or -1 if it is too far off. */
  private offsetOf(cell: number): number {
    const side = this.game.level.heightfield.cells + 1;
    const row = Math.floor(cell / side);
    const column = cell - row * side;
    if (Math.max(Math.abs(column - this.eyeColumn), Math.abs(row - this.eyeRow)) >= FIRE_MAP_CELLS / 2) return -1;
    return ((row & WRAP) * FIRE_MAP_CELLS + (column & WRAP)) * 2;
  }
}
