import { Color, Euler, Quaternion, Vector3 } from 'three';
import { radians } from '../../core/maths.ts';
import { type Random, randomBetween } from '../../core/random.ts';
import type { Triple } from '../../core/vector.ts';
import type { Spot } from './areas.ts';
import type { ShapeName } from './shapes/index.ts';
import { type Pose, type Site, yawTurn } from './site.ts';

const STONE = new Color('#e8ddc2');
const WARM_STONE = new Color('#ead4a6');
const STRIP_METRES = 0.7;

/** Where a structure stands. */
export interface Plot {
  id: string;
  at: Spot;
  yawDegrees: number;
  elevationMetres: number;
}

/** Builds in a structure's own space: x across, y up from its base, z along its yaw. */
export class Mason {
  readonly random: Random;
  private readonly origin: Vector3;
  private readonly yaw: number;

  constructor(
    readonly site: Site,
    private readonly plot: Plot,
  ) {
    const { at, elevationMetres, yawDegrees } = plot;
    this.random = site.random(plot.id, at);
    this.origin = new Vector3(at[0], site.heightAt(at) + elevationMetres, at[1]);
    this.yaw = radians(yawDegrees);
  }

  between(min: number, max: number): number {
    return randomBetween(this.random, min, max);
  }

  pose(centre: Triple, size: Triple, tilt: Triple = [0, 0, 0]): Pose {
    const turn = yawTurn(this.yaw);
    const position = new Vector3(...centre).applyQuaternion(turn).add(this.origin);
    return {
      position,
      turn: turn.multiply(new Quaternion().setFromEuler(new Euler(...tilt))),
      size: new Vector3(...size),
    };
  }

  spot(x: number, z: number): Spot {
    const { position } = this.pose([x, 0, z], [1, 1, 1]);
    return [position.x, position.z];
  }

  /** The terrain's height, from the base. */
  groundAt(x: number, z: number): number {
    return this.site.heightAt(this.spot(x, z)) - this.origin.y;
  }

  /** How far down from the base the stone must go to meet the ground all round a spot. Nothing, if it was lifted. */
  footing(x: number, z: number, radiusMetres: number): number {
    if (this.plot.elevationMetres > 0) return 0;
    return Math.min(this.site.heightsRound(this.spot(x, z), radiusMetres).low - this.origin.y, 0);
  }

  /** Lays one stone, in a colour of its own. */
  lay(pose: Pose, shape: ShapeName = 'block', brightness = this.between(0.84, 1.06)): void {
    this.site.place(
      shape,
      pose,
      STONE.clone()
        .lerp(WARM_STONE, this.between(0, 1) ** 3)
        .multiplyScalar(brightness),
    );
  }

  solidBox([x, y, z]: Triple, size: Triple): void {
    const base = this.pose([x, y - size[1] / 2, z], size).position.toArray();
    this.site.solids.push({ shape: 'box', base, size, yaw: this.yaw });
  }

  solidCylinder(foot: Triple, radius: number, height: number): void {
    this.site.solids.push({ shape: 'cylinder', base: this.pose(foot, [1, 1, 1]).position.toArray(), radius, height });
  }

  /** Takes a rectangle of ground: no grass or scattered thing grows there, and its edges are in shade. */
  occupy(x: number, widthMetres: number, lengthMetres: number): void {
    const strips = Math.ceil(widthMetres / STRIP_METRES);
    const radiusMetres = widthMetres / strips / 2;
    const end = Math.max(lengthMetres / 2 - radiusMetres, 0);
    for (let strip = 0; strip < strips; strip++) {
      const across = x - widthMetres / 2 + (2 * strip + 1) * radiusMetres;
      const area = { at: this.spot(across, -end), to: this.spot(across, end), radiusMetres };
      this.site.claim({ ...area, radiusMetres: radiusMetres + 1.5 });
      this.site.ground.shade(area, 1.8, 0.55);
      if (Math.min(widthMetres, lengthMetres) > 2)
        this.site.ground.bare('path', { ...area, radiusMetres: radiusMetres + 0.2 });
    }
  }
}
