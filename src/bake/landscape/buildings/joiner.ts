import { Color, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { type Motion, packStyle } from '../../../content/pieces.ts';
import { radians, TAU } from '../../../core/maths.ts';
import { pick, type Random, randomBetween } from '../../../core/random.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Spot } from '../areas.ts';
import type { Mason } from '../mason.ts';
import { CUBE_CORNERS } from '../shapes/stonework.ts';
import type { Pose, Site } from '../site.ts';
import type { Stuff } from './stuffs.ts';

type PieceShape = 'slab' | 'trim' | 'round' | 'ball' | 'sails';

export interface PieceOptions {
  /** The size of its top over that of its foot: one share, or one along x and one along z. */
  top?: number | [x: number, z: number];
  motion?: Motion;
  solid?: boolean;
}

export const SIGNS = [-1, 1];
export const SOLID: PieceOptions = { solid: true };

const UP = new Vector3(0, 1, 0);
const ROUND_CORNERS = Array.from({ length: 16 }, (_, corner) =>
  new Vector3().setFromCylindricalCoords(0.5, (corner >> 1) * (TAU / 8), (corner & 1) - 0.5),
);

const STICK = { thickestMetres: 0.4, leastSlenderness: 3.5 };

function isStick(size: Vector3): boolean {
  const [, width, length] = size.toArray().sort((a, b) => a - b);
  return width < STICK.thickestMetres && length > width * STICK.leastSlenderness;
}

/** The numbers from 0 up to, but not including, `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The middles of `count` equal parts of a length that is centred on 0. */
export const spread = (count: number, metres: number): number[] =>
  upTo(count).map((index) => ((index + 0.5) / count - 0.5) * metres);

/** Each item with the one after it. */
export const pairs = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.slice(1).map((item, index) => [items[index], item]);

/** Puts painted pieces together in a space that can be moved, turned and scaled: a wall, a roof, a whole landmark. */
export class Joiner {
  private constructor(
    readonly site: Site,
    private readonly random: Random,
    private readonly origin: Vector3,
    private readonly turn: Quaternion,
    private readonly scale: number,
  ) {}

  /** In the structure's own space. */
  static of(mason: Mason, random = mason.random): Joiner {
    const { position, turn } = mason.pose([0, 0, 0], [1, 1, 1]);
    return new Joiner(mason.site, random, position, turn, 1);
  }

  between(min: number, max: number): number {
    return randomBetween(this.random, min, max);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return pick(this.random, items);
  }

  /** A space whose origin is at a point of this one. A positive pitch dips +z, and a positive roll lifts +x. */
  at(point: Triple, yawDegrees = 0, pitchDegrees = 0, rollDegrees = 0): Joiner {
    const angles = new Euler(radians(pitchDegrees), radians(yawDegrees), radians(rollDegrees), 'YXZ');
    return this.within(point, new Quaternion().setFromEuler(angles));
  }

  turned(yawDegrees: number): Joiner {
    return this.at([0, 0, 0], yawDegrees);
  }

  /** A space for each of `count` directions round the y axis. */
  around(count: number, firstDegrees = 0): Joiner[] {
    return upTo(count).map((index) => this.turned(firstDegrees + (index * 360) / count));
  }

  scaled(times: number): Joiner {
    return new Joiner(this.site, this.random, this.origin, this.turn, this.scale * times);
  }

  pose(centre: Triple, size: Triple): Pose {
    return { position: this.toWorld(centre), turn: this.turn, size: new Vector3(...size).multiplyScalar(this.scale) };
  }

  spot(x: number, z: number): Spot {
    const point = this.toWorld([x, 0, z]);
    return [point.x, point.z];
  }

  /** The terrain's height, in an upright space. */
  groundAt(x: number, z: number): number {
    return (this.site.heightAt(this.spot(x, z)) - this.origin.y) / this.scale;
  }

  /** The water's height, in an upright space. */
  get waterLevel(): number {
    return (this.site.landscape.waterLevelMetres - this.origin.y) / this.scale;
  }

  /** The lowest ground within a radius of the origin, or 0 if that is lower. */
  footing(radius: number): number {
    const { low } = this.site.heightsRound(this.spot(0, 0), radius * this.scale);
    return Math.min((low - this.origin.y) / this.scale, 0) - 0.2 / this.scale;
  }

  /** Keeps scattered things off a circle round the origin, and shades the ground at its edge. */
  occupy(radius: number): void {
    const area = { at: this.spot(0, 0), radiusMetres: radius * this.scale };
    this.site.claim({ ...area, radiusMetres: area.radiusMetres + 1 });
    this.site.ground.shade(area, 0.8 + area.radiusMetres * 0.3, 0.45);
  }

  /** Clears a circle round the origin of grass. */
  bare(radius: number): void {
    this.site.ground.bare('path', { at: this.spot(0, 0), radiusMetres: radius * this.scale });
  }

  box(centre: Triple, size: Triple, stuff: Stuff, options?: PieceOptions): void {
    this.put('slab', centre, size, stuff, options);
  }

  /** A box that stands on `foot`. */
  post([x, y, z]: Triple, size: Triple, stuff: Stuff, options?: PieceOptions): void {
    this.put('slab', [x, y + size[1] / 2, z], size, stuff, options);
  }

  /** A box that stands out by its depth from a wall at z = 0. It is the cheapest piece, but has no back. */
  trim([x, y]: Spot, size: Triple, stuff: Stuff): void {
    this.put('trim', [x, y, size[2] / 2], size, stuff);
  }

  /** A cylinder that stands on `foot`. */
  drum([x, y, z]: Triple, radius: number, height: number, stuff: Stuff, options?: PieceOptions): void {
    this.put('round', [x, y + height / 2, z], [radius * 2, height, radius * 2], stuff, options);
  }

  ball(centre: Triple, size: number | Triple, stuff: Stuff, options?: PieceOptions): void {
    this.put('ball', centre, typeof size === 'number' ? [size, size, size] : size, stuff, options);
  }

  /** A box between the middles of its ends, which must not be one above the other. Its width stays level. */
  beam(from: Triple, to: Triple, [width, depth]: Spot, stuff: Stuff, options?: PieceOptions): void {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const turn = new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(along, new Vector3(), UP));
    this.within(from, turn).box([0, 0, along.length() / 2], [width, depth, along.length()], stuff, options);
  }

  /** A cylinder between two points. It may narrow, but not widen. */
  pole(from: Triple, to: Triple, [radius, endRadius]: Spot, stuff: Stuff, options?: PieceOptions): void {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const turn = new Quaternion().setFromUnitVectors(UP, along.clone().normalize());
    this.within(from, turn).drum([0, 0, 0], radius, along.length(), stuff, { ...options, top: endRadius / radius });
  }

  /** A form turned about the y axis, from `[radius, y]` pairs that rise. */
  lathe(profile: Spot[], stuff: Stuff, options?: PieceOptions): void {
    for (const [[low, from], [high, to]] of pairs(profile)) {
      if (low >= high) this.pole([0, from, 0], [0, to, 0], [low, high], stuff, options);
      else this.pole([0, to, 0], [0, from, 0], [high, low], stuff, options);
    }
  }

  /** Makes the convex hull of some points solid, without drawing it. */
  hull(points: Triple[]): void {
    const corners = points.map((point) => new Vector3(...point));
    this.site.addHull(corners, this.pose([0, 0, 0], [1, 1, 1]));
  }

  /** Makes a box solid, without drawing it. */
  solidBox(centre: Triple, size: Triple): void {
    this.makeSolid('slab', this.pose(centre, size), [1, 1]);
  }

  /** Makes a cylinder that stands on `foot` solid, without drawing it. */
  solidDrum([x, y, z]: Triple, radius: number, height: number): void {
    this.makeSolid('round', this.pose([x, y + height / 2, z], [radius * 2, height, radius * 2]), [1, 1]);
  }

  put(shape: PieceShape, centre: Triple, size: Triple, { paint, colour }: Stuff, options: PieceOptions = {}): void {
    const { top: share = 1, motion = 'still', solid = false } = options;
    const top: Spot = typeof share === 'number' ? [share, share] : share;
    const pose = this.pose(centre, size);
    const mould = shape === 'slab' && isStick(pose.size) ? 'stick' : shape;
    this.site.place(mould, pose, new Color(colour), packStyle({ paint, motion, top, wrapped: shape === 'round' }));
    if (solid) this.makeSolid(shape, pose, top);
  }

  private makeSolid(shape: PieceShape, pose: Pose, [topX, topZ]: Spot): void {
    const { position, turn, size } = pose;
    const boxy = shape === 'slab' || shape === 'trim';
    if (topX < 1 || topZ < 1 || UP.clone().applyQuaternion(turn).y < 1 - 1e-9) {
      const tapered = (boxy ? CUBE_CORNERS : ROUND_CORNERS).map(({ x, y, z }) =>
        y > 0 ? new Vector3(x * topX, y, z * topZ) : new Vector3(x, y, z),
      );
      this.site.addHull([...new Map(tapered.map((corner) => [corner.toArray().join(), corner])).values()], pose);
      return;
    }
    const base: Triple = [position.x, position.y - size.y / 2, position.z];
    if (boxy) this.site.solids.push({ shape: 'box', base, size: size.toArray(), yaw: 2 * Math.atan2(turn.y, turn.w) });
    else this.site.solids.push({ shape: 'cylinder', base, radius: size.x / 2, height: size.y });
  }

  private within(point: Triple, turn: Quaternion): Joiner {
    return new Joiner(this.site, this.random, this.toWorld(point), this.turn.clone().multiply(turn), this.scale);
  }

  private toWorld(point: Triple): Vector3 {
    return new Vector3(...point).multiplyScalar(this.scale).applyQuaternion(this.turn).add(this.origin);
  }
}
