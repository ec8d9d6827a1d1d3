import { isMobile } from '../../content/placed-props.ts';
import { cos, radians, sin } from '../../core/maths.ts';
import { isWithin } from '../../core/unboxed.ts';
import type { Triple } from '../../core/vector.ts';
import { type Actor, heroOf, type Monster } from '../state.ts';
import type { Site } from '../world/site.ts';
import { isInside, shouldBeSolid } from './bodies.ts';
import type { Prop } from './state.ts';

const WATCHED_METRES = 40;
/** More than any monster walks in a tick. */
const MOST_SHOVE_METRES = 0.2;
const MOST_AT_ONCE = 16;

const near: Actor[] = [];

/** A solid that moves or floats has no cut in the navmesh, and monsters have no colliders. */
export function isUncut({ rules: { traits } }: Prop): boolean {
  return traits.solid !== undefined && (isMobile(traits) || traits.floating !== undefined);
}

/** Shoves any monster that is inside one of those towards its nearest corner, so that one who walks at it slides round. */
export function shoulderMonsters(site: Site, uncut: readonly Prop[]): void {
  const { position } = heroOf(site.state);
  for (let i = 0; i < uncut.length; i++) {
    const prop = uncut[i];
    const size = prop.rules.traits.solid?.sizeMetres;
    if (!size || !isWithin(prop.position, position, WATCHED_METRES) || !shouldBeSolid(prop)) continue;
    // A whole number, so that it is not boxed, and more than the way to a corner.
    const reachMetres = Math.ceil(Math.max(size[0], size[2]));
    const count = site.crowd.gather(prop.position, reachMetres, near, MOST_AT_ONCE, null);
    for (let j = 0; j < count; j++) if (isInside(prop, near[j])) shove(site, prop, size, near[j] as Monster);
  }
}

function shove({ navigator }: Site, { position, rules }: Prop, size: Triple, monster: Monster): void {
  const sine = sin(radians(rules.yawDegrees));
  const cosine = cos(radians(rules.yawDegrees));
  const x = monster.position.x - position.x;
  const z = monster.position.z - position.z;
  const across = x * cosine - z * sine;
  const along = x * sine + z * cosine;
  const toSide = size[0] / 2 - Math.abs(across);
  const toEnd = size[2] / 2 - Math.abs(along);
  const metres = Math.min(Math.min(toSide, toEnd) + monster.rules.radiusMetres, MOST_SHOVE_METRES);
  const stepAcross = across < 0 ? -metres : metres;
  const stepAlong = along < 0 ? -metres : metres;
  navigator.step(monster, stepAcross * cosine + stepAlong * sine, stepAlong * cosine - stepAcross * sine);
}
