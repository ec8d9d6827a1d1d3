import type { Quaternion } from 'three';
import { lathe, type Part, type Point, type Profile, place, type Shape } from '../kit/index.ts';

/** A part of a thing that is carried, built round the origin. */
export type GearPart = Omit<Part, 'skin'>;

/** A profile turned about +z, measured in metres along it. */
export function turned(profile: Profile, sides: number, flatten = 1): Shape {
  return lathe([0, 0, 0], [0, 0, 1], profile, { sides, flatten });
}

/** Puts a thing where its bone is. */
export function carried(parts: GearPart[], skin: Part['skin'], at: Point, turn?: Quaternion): Part[] {
  return parts.map((part) => ({ ...part, skin, shape: place(part.shape, { at, turn }) }));
}
