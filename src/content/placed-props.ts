import { radians } from '../core/maths.ts';
import { type Vec3, vec3 } from '../core/vector.ts';
import { type Heightfield, heightAt } from './heightfield.ts';
import type { Level } from './level.ts';
import type { Barrier } from './navmesh.ts';
import type { PlacedProp, PoolRules, PropKind, Traits } from './props.ts';
import { noSuch } from './unknown.ts';

/** The body of a level object that carries traits. */
const OBJECT_BODY = { radiusMetres: 0.6, heightMetres: 1.2 };

/** A placed prop joined to its kind, or a level object that carries traits, which has no model. */
export type PropRules = PlacedProp & PropKind;

export type PropKinds = ReadonlyMap<string, PropKind>;

/** Everything in a level that has traits: its props, and then its objects. */
export function propsOf({ props, objects }: Level, kinds: PropKinds): PropRules[] {
  const placed = props.map((prop, index): PropRules => {
    const kind = kinds.get(prop.kind);
    if (!kind) throw new Error(`props[${index}].kind: ${noSuch('kind of prop', prop.kind, kinds.keys())}`);
    return { ...prop, ...kind, traits: { ...kind.traits, ...prop.traits } };
  });
  const carried = objects.flatMap(({ kind, id, at, yawDegrees, elevationMetres, traits }): PropRules[] =>
    traits ? [{ kind, id, at, yawDegrees, elevationMetres, traits, on: false, model: null, ...OBJECT_BODY }] : [],
  );
  return [...placed, ...carried];
}

/** Where a prop stands, or floats, until something moves it. */
export function homeOf(rules: PropRules, heightfield: Heightfield, waterLevelMetres: number): Vec3 {
  const [x, z] = rules.at;
  const ground = heightAt(heightfield, x, z) + rules.elevationMetres;
  return vec3(x, rules.traits.floating ? Math.max(ground, waterLevelMetres) : ground, z);
}

export function isInPool({ at, sizeMetres }: PoolRules, x: number, z: number): boolean {
  return Math.abs(x - at[0]) <= sizeMetres[0] / 2 && Math.abs(z - at[1]) <= sizeMetres[1] / 2;
}

export function isMobile({ pushed, lift, railed, buoyant, hovering, floating }: Traits): boolean {
  return Boolean(pushed || lift || railed || buoyant || hovering || floating?.rises);
}

/** The ground that a prop keeps walkers off while it is solid, or `null` if it moves or floats. */
export function barrierOf({ at: [x, z], yawDegrees, traits }: PropRules): Barrier | null {
  if (!traits.solid || traits.floating || isMobile(traits)) return null;
  const [widthMetres, , depthMetres] = traits.solid.sizeMetres;
  return { x, z, yaw: radians(yawDegrees), widthMetres, depthMetres };
}

export function barriersOf(level: Level, kinds: PropKinds): Barrier[] {
  return propsOf(level, kinds).flatMap((rules) => barrierOf(rules) ?? []);
}
