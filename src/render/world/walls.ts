import { Box3, Matrix4, Quaternion, Ray, Vector3 } from 'three';
import { PLACEMENT, type Shape } from '../../content/scenery.ts';

/** A storey of a house is one box. Posts, fences and furniture are smaller than this. */
const LEAST_SIDE_METRES = 2;
const BOXES = ['slab', 'block'];
const CUBE = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));

const ray = new Ray();
const end = new Vector3();
const hit = new Vector3();

/** A box of the scenery that is large enough to stop a lamp's light. */
export interface Wall {
  centre: Vector3;
  radius: number;
  /** From the world to where it is a cube of side 1. */
  toCube: Matrix4;
}

export function wallsOf(shapes: readonly Shape[]): Wall[] {
  const walls: Wall[] = [];
  const [size, turn] = [new Vector3(), new Quaternion()];
  for (const { placements } of shapes.filter(({ name }) => BOXES.includes(name))) {
    for (let at = 0; at < placements.length; at += PLACEMENT.floats) {
      size.fromArray(placements, at + PLACEMENT.size);
      if (Math.min(size.x, size.y, size.z) < LEAST_SIDE_METRES) continue;
      const centre = new Vector3().fromArray(placements, at + PLACEMENT.position);
      turn.fromArray(placements, at + PLACEMENT.turn).normalize();
      walls.push({ centre, radius: size.length() / 2, toCube: new Matrix4().compose(centre, turn, size).invert() });
    }
  }
  return walls;
}

/** Whether a wall comes between two points. One that holds the first, as a tapered pillar's box can, does not count. */
export function comesBetween({ toCube }: Wall, from: Vector3, to: Vector3): boolean {
  if (CUBE.containsPoint(ray.origin.copy(from).applyMatrix4(toCube))) return false;
  ray.lookAt(end.copy(to).applyMatrix4(toCube));
  return ray.intersectBox(CUBE, hit) !== null && hit.distanceTo(ray.origin) < end.distanceTo(ray.origin);
}
