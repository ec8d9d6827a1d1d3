import { DataTexture, FloatType, RedFormat } from 'three';
import type { Vec3 } from '../../core/vector.ts';
import type { Terrain } from '../../sim/battlefield.ts';

/** The map wraps round, and holds the cells within half this many of the middle of the rain. A power of two. */
export const SHELTER_CELLS = 32;
export const SHELTER_CELL_METRES = 0.75;
const WRAP = SHELTER_CELLS - 1;
/** Enough to keep up with a sprint or a turn of the camera, and to spread a teleport over a few frames. */
const SOUNDINGS_PER_SECOND = 4000;
const SKY_METRES = 60;
const OPEN = -1e4;

/** The height at which rain lands near the camera: on a roof, a bridge or the ground. */
export class ShelterMap {
  readonly tops = new Float32Array(SHELTER_CELLS * SHELTER_CELLS).fill(OPEN);
  readonly texture = new DataTexture(this.tops, SHELTER_CELLS, SHELTER_CELLS, RedFormat, FloatType);
  /** The column and the row that each entry was sounded for. */
  private readonly sounded = new Float32Array(this.tops.length * 2).fill(Number.NaN);

  constructor(private readonly terrain: Pick<Terrain, 'groundBelow'>) {
    this.texture.needsUpdate = true;
  }

  /** Sounds the cells that have come into the map. Those that must wait their turn are open to the sky. */
  update(middle: Vec3, deltaSeconds: number): void {
    const { tops, sounded } = this;
    const firstColumn = Math.floor(middle.x / SHELTER_CELL_METRES) - SHELTER_CELLS / 2;
    const firstRow = Math.floor(middle.z / SHELTER_CELL_METRES) - SHELTER_CELLS / 2;
    let soundings = Math.ceil(deltaSeconds * SOUNDINGS_PER_SECOND);
    for (let row = firstRow; row < firstRow + SHELTER_CELLS; row++) {
      for (let column = firstColumn; column < firstColumn + SHELTER_CELLS; column++) {
        const at = (row & WRAP) * SHELTER_CELLS + (column & WRAP);
        if (sounded[at * 2] === column && sounded[at * 2 + 1] === row) continue;
        const waits = soundings-- <= 0;
        tops[at] = waits ? OPEN : this.sound(column, row, middle);
        sounded[at * 2] = waits ? Number.NaN : column;
        sounded[at * 2 + 1] = row;
        this.texture.needsUpdate = true;
      }
    }
  }

  private sound(column: number, row: number, { y }: Vec3): number {
    const x = (column + 0.5) * SHELTER_CELL_METRES;
    return Math.max(this.terrain.groundBelow(x, y + SKY_METRES, (row + 0.5) * SHELTER_CELL_METRES), OPEN);
  }
}
