import RAPIER from '@dimforge/rapier3d-compat';
import type { LoadedLevel } from '../../content/content.ts';
import type { Fighter } from '../../content/fighter.ts';
import { distance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Terrain } from '../battlefield.ts';
import type { Platform } from '../state.ts';
import { SOLID_QUERY, solidShape, terrainShapes, UNROTATED } from './colliders.ts';
import { Mover } from './mover.ts';

const DEEPEST_PROBE_METRES = 2000;

let ready: Promise<void> | undefined;

/** Must have finished before any `Physics` is made. */
export function initPhysics(): Promise<void> {
  ready ??= RAPIER.init();
  return ready;
}

/** A level's colliders. They are all added at once and in a fixed order, because Rapier's results depend on it. */
export class Physics implements Terrain {
  private readonly world = new RAPIER.World(vec3());
  private readonly platformColliders: RAPIER.Collider[];
  private readonly ray = new RAPIER.Ray(vec3(), vec3());
  private readonly ball = new RAPIER.Ball(1);
  private readonly centre = vec3();

  constructor(
    level: LoadedLevel,
    private readonly platforms: readonly Platform[],
  ) {
    // Stepping would otherwise visit every collider in JavaScript, looking for soft bodies that this game never has.
    this.world.mapNewSoftBodies = () => {};
    for (const shape of terrainShapes(level.heightfield)) this.world.createCollider(shape);
    for (const solid of level.solids) this.world.createCollider(solidShape(solid));
    this.platformColliders = platforms.map(({ rules: { sizeMetres: size } }) =>
      this.world.createCollider(RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2)),
    );
    this.update();
  }

  /** Brings the platforms' colliders to where the platforms are. Queries see new or moved colliders only after this. */
  update(): void {
    for (let i = 0; i < this.platforms.length; i++) {
      const { position, rules } = this.platforms[i];
      setVec(this.centre, position.x, position.y - rules.sizeMetres[1] / 2, position.z);
      this.platformColliders[i].setTranslation(this.centre);
    }
    this.world.step();
  }

  createMover(rules: Fighter): Mover {
    return new Mover(this.world, rules, this.platformColliders);
  }

  groundBelow(x: number, y: number, z: number): number {
    setVec(this.ray.origin, x, y, z);
    setVec(this.ray.dir, 0, -1, 0);
    const hit = this.world.castRay(this.ray, DEEPEST_PROBE_METRES, true, undefined, SOLID_QUERY);
    return hit ? y - hit.timeOfImpact : -Infinity;
  }

  sweep(from: Vec3, to: Vec3, radiusMetres: number): number {
    if (distance(from, to) === 0) return 1;
    const way = setVec(this.ray.dir, to.x - from.x, to.y - from.y, to.z - from.z);
    if (radiusMetres === 0) {
      setVec(this.ray.origin, from.x, from.y, from.z);
      return this.world.castRay(this.ray, 1, true, undefined, SOLID_QUERY)?.timeOfImpact ?? 1;
    }
    this.ball.radius = radiusMetres;
    return (
      this.world.castShape(from, UNROTATED, way, this.ball, 0, 1, false, undefined, SOLID_QUERY)?.time_of_impact ?? 1
    );
  }

  /** Nothing may be asked of it afterwards. */
  dispose(): void {
    this.world.free();
  }
}
