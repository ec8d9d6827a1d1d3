import { Color, Quaternion, Vector3 } from 'three';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import type { Area, Landscape } from '../../content/landscape.ts';
import type { Shape } from '../../content/scenery.ts';
import type { StoredSolid } from '../../content/solids.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { distanceOutside, type Spot } from './areas.ts';
import { GroundMap } from './ground.ts';
import { MOULDS, type ShapeName } from './shapes/index.ts';
import { roundTo } from './shapes/mesh-builder.ts';

/** Where a shape stands. */
export interface Pose {
  position: Vector3;
  turn: Quaternion;
  size: Vector3;
}

const UP = new Vector3(0, 1, 0);
const CLAIM_CELL_METRES = 16;

export function yawTurn(yaw: number): Quaternion {
  return new Quaternion().setFromAxisAngle(UP, yaw);
}

/** A level being dressed: what is drawn, what is solid, and which ground is taken. */
export class Site {
  readonly solids: StoredSolid[] = [];
  readonly ground: GroundMap;
  private readonly placements = new Map<ShapeName, number[]>([['block', []]]);
  private readonly claims = new Map<string, Area[]>();

  constructor(
    readonly landscape: Landscape,
    readonly field: Heightfield,
  ) {
    this.ground = new GroundMap(field, landscape);
  }

  /** A stream of its own for each thing, so that editing one does not reshuffle the rest. */
  random(kind: string, at: Spot): Random {
    return createRandom(this.landscape.seed, `${kind} ${at}`);
  }

  heightAt([x, z]: Spot): number {
    return heightAt(this.field, x, z);
  }

  /** The lowest and highest ground on a circle and at its centre. */
  heightsRound([x, z]: Spot, radiusMetres: number): { low: number; high: number } {
    const heights = Array.from({ length: 8 }, (_, step) => {
      const yaw = (step * Math.PI) / 4;
      return this.heightAt([x + Math.sin(yaw) * radiusMetres, z + Math.cos(yaw) * radiusMetres]);
    }).concat(this.heightAt([x, z]));
    return { low: Math.min(...heights), high: Math.max(...heights) };
  }

  place(name: ShapeName, { position, turn, size }: Pose, tint = new Color(), style = 0): void {
    const floats = this.placements.get(name) ?? [];
    this.placements.set(name, floats);
    floats.push(
      ...position.toArray().map((metres) => roundTo(128, metres)),
      ...turn.toArray().map((part) => roundTo(1024, part)),
      ...size.toArray().map((scale) => roundTo(128, scale)),
      ...tint.toArray().map((part) => roundTo(64, part)),
      style,
    );
  }

  /** Makes a convex shape solid, from the corners that it is drawn with. */
  addHull(corners: readonly Vector3[], { position, turn, size }: Pose): void {
    const mould = corners.flatMap((corner) => corner.toArray());
    this.solids.push({
      shape: 'moulded',
      mould,
      position: position.toArray(),
      size: size.toArray(),
      turn: turn.toArray(),
    });
  }

  /** Keeps scattered things out of an area. */
  claim(area: Area): void {
    for (const key of cellsUnder(area)) this.claims.set(key, [...(this.claims.get(key) ?? []), area]);
  }

  /** Whether a circle is clear of paths and of all that was claimed. */
  isFree(at: Spot, radiusMetres: number): boolean {
    const half = this.landscape.sizeMetres / 2;
    if (Math.max(Math.abs(at[0]), Math.abs(at[1])) > half) return false;
    if (this.ground.metresFrom('path', at) < Math.min(radiusMetres + 0.7, 3.9)) return false;
    return cellsUnder({ at, radiusMetres }).every((key) =>
      (this.claims.get(key) ?? []).every((area) => distanceOutside(area, ...at) >= radiusMetres),
    );
  }

  /** The shapes that were placed, and always the block, from which the view builds moving platforms. */
  shapes(): Shape[] {
    return [...this.placements].map(([name, floats]) => ({
      name,
      ...MOULDS[name](name),
      placements: new Float32Array(floats),
    }));
  }
}

function cellsUnder({ at, to = at, radiusMetres }: Area): string[] {
  const along = (axis: number): number[] => {
    const first = Math.floor((Math.min(at[axis], to[axis]) - radiusMetres) / CLAIM_CELL_METRES);
    const last = Math.floor((Math.max(at[axis], to[axis]) + radiusMetres) / CLAIM_CELL_METRES);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  return along(0).flatMap((x) => along(1).map((z) => `${x},${z}`));
}
