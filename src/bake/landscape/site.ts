import { Color, Quaternion, Vector3 } from 'three';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import type { Area, Landscape } from '../../content/landscape.ts';
import type { Scenery, Shape } from '../../content/scenery.ts';
import type { StoredSolid } from '../../content/solids.ts';
import { memoised } from '../../core/memo.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { cellsUnder } from '../navmesh/bounds.ts';
import { distanceOutside, type Spot } from './areas.ts';
import { GroundMap } from './ground.ts';
import type { ShapeName } from './shapes/index.ts';
import { roundTo } from './shapes/mesh-builder.ts';

/** Where a shape stands. */
export interface Pose {
  position: Vector3;
  turn: Quaternion;
  size: Vector3;
}

const UP = new Vector3(0, 1, 0);
const COMPASS = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4).map((yaw) => ({
  east: Math.sin(yaw),
  south: Math.cos(yaw),
}));

const mouldOf = memoised((corners: readonly Vector3[]) => corners.flatMap((corner) => corner.toArray()));

export function yawTurn(yaw: number): Quaternion {
  return new Quaternion().setFromAxisAngle(UP, yaw);
}

/** A level being dressed: what is drawn, what is solid, and which ground is taken. */
export class Site {
  readonly solids: StoredSolid[] = [];
  readonly ground: GroundMap;
  private readonly placements = new Map<ShapeName, number[]>([['block', []]]);
  private readonly claims = new Map<number, Area[]>();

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
    let low = heightAt(this.field, x, z);
    let high = low;
    for (const { east, south } of COMPASS) {
      const height = heightAt(this.field, x + east * radiusMetres, z + south * radiusMetres);
      low = Math.min(low, height);
      high = Math.max(high, height);
    }
    return { low, high };
  }

  place(name: ShapeName, { position, turn, size }: Pose, tint = new Color(), style = 0): void {
    const floats = this.placements.get(name) ?? [];
    this.placements.set(name, floats);
    floats.push(roundTo(128, position.x), roundTo(128, position.y), roundTo(128, position.z));
    floats.push(roundTo(1024, turn.x), roundTo(1024, turn.y), roundTo(1024, turn.z), roundTo(1024, turn.w));
    floats.push(roundTo(128, size.x), roundTo(128, size.y), roundTo(128, size.z));
    floats.push(roundTo(64, tint.r), roundTo(64, tint.g), roundTo(64, tint.b), style);
  }

  /** Makes a convex shape solid, from the corners that it is drawn with. */
  addHull(corners: readonly Vector3[], { position, turn, size }: Pose): void {
    this.solids.push({
      shape: 'moulded',
      mould: mouldOf(corners),
      position: position.toArray(),
      size: size.toArray(),
      turn: turn.toArray(),
    });
  }

  /** Keeps scattered things out of an area. */
  claim(area: Area): void {
    for (const key of claimedCells(area)) if (!this.claims.get(key)?.push(area)) this.claims.set(key, [area]);
  }

  /** Whether a circle is clear of paths and of all that was claimed. */
  isFree(at: Spot, radiusMetres: number): boolean {
    const half = this.landscape.sizeMetres / 2;
    if (Math.max(Math.abs(at[0]), Math.abs(at[1])) > half) return false;
    if (this.ground.metresFrom('path', at) < Math.min(radiusMetres + 0.7, 3.9)) return false;
    return claimedCells({ at, radiusMetres }).every((key) =>
      (this.claims.get(key) ?? []).every((area) => distanceOutside(area, ...at) >= radiusMetres),
    );
  }

  /** The shapes that were placed, and always the block, from which the view builds moving platforms. */
  shapes(kit: Scenery): Shape[] {
    return [...this.placements].map(([name, floats]) => ({
      ...(kit.shapes.find((shape) => shape.name === name) as Shape),
      placements: new Float32Array(floats),
    }));
  }
}

function claimedCells({ at, to = at, radiusMetres }: Area): number[] {
  return cellsUnder({
    minX: Math.min(at[0], to[0]) - radiusMetres,
    maxX: Math.max(at[0], to[0]) + radiusMetres,
    minZ: Math.min(at[1], to[1]) - radiusMetres,
    maxZ: Math.max(at[1], to[1]) + radiusMetres,
  });
}
