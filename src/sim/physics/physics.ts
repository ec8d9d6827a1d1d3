import RAPIER from '@dimforge/rapier3d-compat';
import type { LoadedLevel } from '../../content/content.ts';
import type { Fighter } from '../../content/fighter.ts';
import { type FloorPlan, planOf } from '../../content/floor-plan.ts';
import type { Solid } from '../../content/solids.ts';
import { copyVec, distance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Terrain } from '../battlefield.ts';
import type { Platform } from '../state.ts';
import {
  BULKY,
  DOOR,
  SLIPPERY,
  SMOOTH,
  SOLID_QUERY,
  solidGroups,
  solidShape,
  terrainShapes,
  UNSEEN,
  VIEW_QUERY,
  WALL_QUERY,
} from './colliders.ts';
import { Mover } from './mover.ts';
import { Queries } from './queries.ts';

/** To the metre. Rapier's ray misses the terrain a hair off a cell's edge, and finds it exactly on one. */
const PROBE_STEPS = 1024;
const UNDER_CEILING_METRES = 0.1;
const DEEPEST_PROBE_METRES = 2000;

let ready: Promise<void> | undefined;

/** Must have finished before any `Physics` is made. A failed download is tried again by the next call. */
export function initPhysics(): Promise<void> {
  ready ??= RAPIER.init().catch((error) => {
    ready = undefined;
    throw error;
  });
  return ready;
}

/** A solid that comes and goes, such as brambles or a door. Queries feel the change at once. */
export interface Shutter {
  setSolid(isSolid: boolean): void;
}

/** Whether a prop's solid gives a climber a hold, whether it counts as a wall, and whether it stops the camera. */
export interface Build {
  climbable: boolean;
  isWall: boolean;
  isBulky?: boolean;
}

/** A level's colliders. They are all added before its first tick and in a fixed order, because Rapier's results depend on it. */
export class Physics implements Terrain {
  /** Goes up whenever a solid moves, comes or goes. */
  revision = 0;
  private readonly world = new RAPIER.World(vec3());
  private readonly platformColliders: RAPIER.Collider[];
  private readonly queries = new Queries(this.world);
  private readonly ray = this.queries.ray;
  private readonly ball = { shape: new RAPIER.Ball(1), gapMetres: 0 };
  private readonly centre = vec3();
  /** Where each platform's collider was last put. */
  private readonly deckPositions: Vec3[] = [];
  private readonly plan: FloorPlan | undefined;
  private isStale = true;

  constructor(
    level: LoadedLevel,
    private readonly platforms: Platform[],
  ) {
    this.plan = level.landscape.interior && planOf(level.landscape.interior);
    // Stepping would otherwise visit every collider in JavaScript, looking for soft bodies that this game never has.
    this.world.mapNewSoftBodies = () => {};
    // No query has a predicate, but Rapier would call back into JavaScript for each collider that one meets.
    Object.assign(this.world.colliders, { castClosure: () => undefined });
    // Each collider would keep a copy of its heights or corners.
    const add = (shape: RAPIER.ColliderDesc): void =>
      this.world.createCollider(level.climbing === 'props' ? shape.setFriction(SMOOTH) : shape).clearShapeCache();
    for (const shape of terrainShapes(level.heightfield)) add(shape);
    for (const shape of solidGroups(level.solids)) add(shape);
    this.platformColliders = platforms.map((platform) => this.createDeck(platform, 0));
    for (const collider of this.platformColliders) collider.setFriction(SLIPPERY);
    this.update();
  }

  /** Adds a platform to the level's, before its first tick. */
  addPlatform(platform: Platform, yaw: number, build: Build): Shutter {
    const collider = this.createDeck(platform, yaw);
    this.platforms.push(platform);
    this.platformColliders.push(collider);
    return this.shutterOf(collider, build);
  }

  /** Adds a solid that can come and go, before the level's first tick. */
  addShutter(solid: Solid, build: Build): Shutter {
    this.isStale = true;
    return this.shutterOf(this.world.createCollider(solidShape(solid)), build);
  }

  private shutterOf(collider: RAPIER.Collider, { climbable, isWall, isBulky = true }: Build): Shutter {
    const propGroups = isBulky ? BULKY : SOLID_QUERY;
    const groups = isWall ? DOOR : propGroups;
    if (!climbable) collider.setFriction(SLIPPERY);
    return {
      setSolid: (isSolid) => {
        collider.setCollisionGroups(isSolid ? groups : UNSEEN);
        this.revision += 1;
      },
    };
  }

  private createDeck({ rules: { sizeMetres } }: Platform, yaw: number): RAPIER.Collider {
    this.deckPositions.push(vec3(Infinity));
    return this.world.createCollider(solidShape({ shape: 'box', base: [0, 0, 0], size: sizeMetres, yaw }));
  }

  /** Brings the platforms' colliders to where the platforms are. Queries see new or moved colliders only after this. */
  update(): void {
    for (let i = 0; i < this.platforms.length; i++) {
      const { position, rules } = this.platforms[i];
      if (distance(position, this.deckPositions[i]) === 0) continue;
      copyVec(this.deckPositions[i], position);
      this.isStale = true;
      setVec(this.centre, position.x, position.y - rules.sizeMetres[1] / 2, position.z);
      this.platformColliders[i].setTranslation(this.centre);
    }
    if (!this.isStale) return;
    this.world.step();
    this.revision += 1;
    this.isStale = false;
  }

  createMover(rules: Fighter): Mover {
    return new Mover(this.world, rules, this.platformColliders, this);
  }

  /** Indoors, a ray from above the ceiling starts under it. */
  groundBelow(x: number, fromY: number, z: number): number {
    const y = Math.min(fromY, (this.plan?.cellAt(x, z)?.ceilingMetres ?? Infinity) - UNDER_CEILING_METRES);
    setVec(this.ray.origin, Math.round(x * PROBE_STEPS) / PROBE_STEPS, y, Math.round(z * PROBE_STEPS) / PROBE_STEPS);
    setVec(this.ray.dir, 0, -1, 0);
    return y - this.queries.measureRay(DEEPEST_PROBE_METRES, SOLID_QUERY);
  }

  sweep(from: Vec3, to: Vec3, radiusMetres: number): number {
    return this.cast(from, to, radiusMetres, SOLID_QUERY);
  }

  sweepView(from: Vec3, to: Vec3, radiusMetres: number): number {
    return this.cast(from, to, radiusMetres, VIEW_QUERY);
  }

  private cast(from: Vec3, to: Vec3, radiusMetres: number, groups: number): number {
    if (distance(from, to) === 0) return 1;
    const way = setVec(this.ray.dir, to.x - from.x, to.y - from.y, to.z - from.z);
    if (radiusMetres === 0) {
      setVec(this.ray.origin, from.x, from.y, from.z);
      return Math.min(this.queries.measureRay(1, groups), 1);
    }
    this.ball.shape.radius = radiusMetres;
    return this.queries.castShape(this.ball, from, way, 1, groups)?.time_of_impact ?? 1;
  }

  /** How much of a straight way is free of walls and shut doors, from 0 to 1. Other props do not count. */
  sweepWalls(from: Vec3, to: Vec3): number {
    copyVec(this.ray.origin, from);
    setVec(this.ray.dir, to.x - from.x, to.y - from.y, to.z - from.z);
    return Math.min(this.queries.measureRay(1, WALL_QUERY), 1);
  }

  /** Nothing may be asked of it afterwards. */
  dispose(): void {
    this.world.free();
  }
}
