import type { Fighter } from '../../content/fighter.ts';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { WADING_METRES } from '../../content/solids.ts';
import { length2, radians } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';

const CELL_METRES = 2;
const STEPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((z) => ({ x, z, metres: Math.hypot(x, z) * CELL_METRES })))
  .filter(({ metres }) => metres > 0);
/** Smaller gains are not worth passing on. */
const WORTHWHILE = 0.5;

/** The figures that decide where a fighter can get to. */
export type Traveller = Pick<Fighter, 'slopeLimitDegrees' | 'jump' | 'climb' | 'swim' | 'glide' | 'stamina'>;

/**
 * Where a fighter can get to on the terrain, by walking, dropping, climbing, swimming and gliding. Stamina refills on
 * any ground that can be stood on. It knows no solids, so bridges and decks must be among the places that it starts from.
 */
export class Reach {
  private readonly across: number;
  /** The ground, or the water over it. */
  private readonly heights: Float32Array;
  private readonly swum: Uint8Array;
  /** The least stamina spent on arriving. */
  private readonly spent: Float32Array;
  private readonly standing: Uint8Array;
  private readonly walkableGradient: number;

  constructor(
    heightfield: Heightfield,
    waterLevel: number,
    private readonly rules: Traveller,
    starts: readonly Vec3[],
  ) {
    this.across = (heightfield.cells * heightfield.cellMetres) / CELL_METRES + 1;
    const { across } = this;
    const middle = (across - 1) / 2;
    this.heights = new Float32Array(across * across);
    this.swum = new Uint8Array(across * across);
    for (let row = 0, cell = 0; row < across; row++) {
      for (let column = 0; column < across; column++, cell++) {
        const ground = heightAt(heightfield, (column - middle) * CELL_METRES, (row - middle) * CELL_METRES);
        this.swum[cell] = Number(ground < waterLevel - WADING_METRES);
        this.heights[cell] = Math.max(ground, waterLevel - WADING_METRES);
      }
    }
    this.spent = new Float32Array(across * across).fill(Infinity);
    this.walkableGradient = Math.tan(radians(rules.slopeLimitDegrees));
    this.standing = this.findStanding();
    const cells = [...new Set(starts.map(({ x, z }) => this.cellAt(x, z)))];
    for (const cell of cells) this.spent[cell] = 0;
    this.spread(cells);
  }

  /** Whether she can get to a place, and then climb so far up whatever it stands on. Glides are tried only if need be. */
  reaches(x: number, z: number, upMetres: number): boolean {
    const { climb, stamina } = this.rules;
    const cell = this.cellAt(x, z);
    const lastClimb = (upMetres / climb.metresPerSecond) * climb.staminaPerSecond;
    while (this.spent[cell] === Infinity) if (!this.glide()) return false;
    return this.spent[cell] + lastClimb <= stamina.max;
  }

  private cellAt(x: number, z: number): number {
    const middle = (this.across - 1) / 2;
    return Math.round(z / CELL_METRES + middle) * this.across + Math.round(x / CELL_METRES + middle);
  }

  /** Visits the cells round one, and queues those for which `improves` says so, until none is left. */
  private flood(first: number[], improves: (from: number, to: number, metres: number) => boolean): void {
    const { across } = this;
    const queuedIn = new Int32Array(across * across);
    for (let wave = first, count = 1; wave.length > 0; count++) {
      const next: number[] = [];
      for (let i = 0; i < wave.length; i++) {
        const from = wave[i];
        const column = from % across;
        for (let step = 0; step < STEPS.length; step++) {
          const { x, z, metres } = STEPS[step];
          const to = from + z * across + x;
          const isWithin = column + x >= 0 && column + x < across && to >= 0 && to < across * across;
          if (!isWithin || !improves(from, to, metres) || queuedIn[to] === count) continue;
          queuedIn[to] = count;
          next.push(to);
        }
      }
      wave = next;
    }
  }

  private spread(first: number[]): void {
    const { heights, swum, rules } = this;
    this.flood(first, (from, to, metres) => {
      if (this.spent[to] === 0) return false;
      const rise = heights[to] - heights[from];
      const climbs = rise > 0 && !this.standing[to];
      const effort = swum[to] ? rules.swim : climbs || rise > metres * this.walkableGradient ? rules.climb : null;
      const cost = effort ? (length2(metres, rise) / effort.metresPerSecond) * effort.staminaPerSecond : 0;
      return this.arrive(to, this.spent[from] + cost);
    });
  }

  private arrive(cell: number, spent: number): boolean {
    const after = this.standing[cell] ? 0 : spent;
    if (
      spent > this.rules.stamina.max ||
      after > this.spent[cell] - (after === 0 ? 0 : WORTHWHILE) ||
      after === this.spent[cell]
    )
      return false;
    this.spent[cell] = after;
    return true;
  }

  private findStanding(): Uint8Array {
    const { heights, across, swum } = this;
    const standing = new Uint8Array(heights.length);
    for (let cell = 0; cell < heights.length; cell++) {
      const gradient = length2(this.slope(cell, 1), this.slope(cell, across));
      standing[cell] = Number(!swum[cell] && gradient <= this.walkableGradient);
    }
    return standing;
  }

  private slope(cell: number, step: number): number {
    const { heights } = this;
    const ahead = cell + step < heights.length ? cell + step : cell;
    return (heights[ahead] - heights[cell >= step ? cell - step : cell]) / (2 * CELL_METRES);
  }

  /** Glides from everywhere that she can stand, and goes on from where she lands. Returns whether that got anywhere new. */
  private glide(): boolean {
    const { heights, rules } = this;
    const { metresPerSecond, sinkMetresPerSecond, staminaPerSecond, minHeightMetres } = rules.glide;
    const altitudes = heights.map((height, cell) =>
      this.spent[cell] === 0 ? height + rules.jump.heightMetres : -Infinity,
    );
    const spentAloft = new Float32Array(heights.length);
    const landings: number[] = [];
    const takeOffs = [...altitudes.keys()].filter((cell) => altitudes[cell] > -Infinity);
    this.flood(takeOffs, (from, to, metres) => {
      const seconds = metres / metresPerSecond;
      const altitude = altitudes[from] - sinkMetresPerSecond * seconds;
      const spent = spentAloft[from] + staminaPerSecond * seconds;
      if (altitude < heights[to] || altitude < altitudes[to] + minHeightMetres / 2 || spent > rules.stamina.max)
        return false;
      altitudes[to] = altitude;
      spentAloft[to] = spent;
      if (this.arrive(to, spent)) landings.push(to);
      return true;
    });
    this.spread(landings);
    return landings.length > 0;
  }
}
