import { length2 } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Crowd } from '../battlefield.ts';
import type { Actor, Monster, WorldState } from '../state.ts';

const CELL_METRES = 2;
/** The grid wraps round, so it serves a level of any size. A power of two. */
const CELLS_ACROSS = 128;
const WRAP = CELLS_ACROSS - 1;
/** The most that a monster moves between two filings. */
const DRIFT_METRES = 0.25;

function reaches(actor: Actor, centre: Vec3, radiusMetres: number): boolean {
  const { position, rules, health } = actor;
  return (
    length2(position.x - centre.x, position.z - centre.z) <= radiusMetres + rules.radiusMetres && health.life !== 'dead'
  );
}

/** Finds who is near a point. Monsters are filed by cell; the few characters are always looked at. */
export class CrowdGrid implements Crowd {
  /** Linked lists of indices into `state.monsters`, ending in -1. */
  private readonly firstInCell = new Int32Array(CELLS_ACROSS * CELLS_ACROSS);
  private nextInCell = new Int32Array(0);
  private widestMetres = 0;
  private stale = true;

  constructor(private readonly state: WorldState) {}

  /** To be called after monsters have moved, come or gone. */
  invalidate(): void {
    this.stale = true;
  }

  within(centre: Vec3, radiusMetres: number, out: Actor[]): Actor[] {
    const { characters } = this.state;
    let count = this.gather(centre, radiusMetres, out, Infinity, null);
    for (let i = 0; i < characters.length; i++)
      if (reaches(characters[i], centre, radiusMetres)) out[count++] = characters[i];
    out.length = count;
    return out;
  }

  /** Writes up to `limit` living monsters, other than `except`, to the start of `out`, and returns how many. */
  gather(centre: Vec3, radiusMetres: number, out: Actor[], limit: number, except: Monster | null): number {
    if (this.stale) this.file();
    const { monsters } = this.state;
    const reach = radiusMetres + this.widestMetres + DRIFT_METRES;
    const firstColumn = Math.floor((centre.x - reach) / CELL_METRES);
    const lastColumn = Math.min(Math.floor((centre.x + reach) / CELL_METRES), firstColumn + WRAP);
    const firstRow = Math.floor((centre.z - reach) / CELL_METRES);
    const lastRow = Math.min(Math.floor((centre.z + reach) / CELL_METRES), firstRow + WRAP);
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let i = this.firstInCell[(row & WRAP) * CELLS_ACROSS + (column & WRAP)]; i >= 0; i = this.nextInCell[i]) {
          if (monsters[i] === except || !reaches(monsters[i], centre, radiusMetres)) continue;
          out[count++] = monsters[i];
          if (count === limit) return count;
        }
      }
    }
    return count;
  }

  private file(): void {
    const { monsters } = this.state;
    if (this.nextInCell.length < monsters.length) this.nextInCell = new Int32Array(monsters.length * 2);
    this.firstInCell.fill(-1);
    this.widestMetres = 0;
    for (let i = monsters.length - 1; i >= 0; i--) {
      const { position, rules } = monsters[i];
      const cell =
        (Math.floor(position.z / CELL_METRES) & WRAP) * CELLS_ACROSS + (Math.floor(position.x / CELL_METRES) & WRAP);
      this.nextInCell[i] = this.firstInCell[cell];
      this.firstInCell[cell] = i;
      this.widestMetres = Math.max(this.widestMetres, rules.radiusMetres);
    }
    this.stale = false;
  }
}
