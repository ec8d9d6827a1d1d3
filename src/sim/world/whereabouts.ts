import { z } from 'zod';
import type { LoadedLevel } from '../../content/content.ts';
import { amount, name, point } from '../../content/fields.ts';
import { positionOf } from '../../content/level.ts';
import { cos, radians, sin, wrapAngle } from '../../core/maths.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { heroOf, type WorldState } from '../state.ts';
import type { Systems } from './systems.ts';

/** How the party stands in the current level. */
export const whereaboutsSchema = z.strictObject({
  /** The last safe ground of the one being played. `null` is the level's start. */
  place: z.strictObject({ at: point, yawRadians: z.number() }).nullable().default(null),
  /** By fighter. One that is absent is unhurt. */
  hp: z.record(name, amount).default({}),
});
export type Whereabouts = z.output<typeof whereaboutsSchema>;
type Place = NonNullable<Whereabouts['place']>;

/** Just out of its reach, so that a second press does not lead straight back. */
const BEFORE_GATE_METRES = 3.5;
/** The ground may have changed since a place was noted: a raft has left, or a later build has put a house there. */
const GROUND = { slackMetres: 0.3, headMetres: 1.5, nudgeMetres: 6 };
const FALLEN_HP_SHARE = 0.35;

/** Brings progress up to date with the party. */
export function noteWhereabouts(state: WorldState): void {
  const { whereabouts } = state.progress;
  const { control, yaw } = heroOf(state);
  whereabouts.place ??= { at: [0, 0, 0], yawRadians: 0 };
  const { place, hp } = whereabouts;
  place.at[0] = control.safePosition.x;
  place.at[1] = control.safePosition.y;
  place.at[2] = control.safePosition.z;
  place.yawRadians = yaw;
  for (let i = 0; i < state.characters.length; i++) {
    const { kind, membership, health } = state.characters[i];
    if (membership === 'member') hp[kind] = Math.max(health.hp, 0);
  }
}

/** Puts a party that has just been made where and as progress left it. One that had fallen wakes at its waystone. */
export function resumeWhereabouts(site: Systems): void {
  const { state, landmarks, party } = site;
  const { place, hp } = state.progress.whereabouts;
  const members = state.characters.filter(({ kind, membership }) => membership === 'member' && Object.hasOwn(hp, kind));
  const hasFallen = members.length > 0 && members.every(({ kind }) => hp[kind] === 0);
  for (const { kind, health, stats } of hasFallen ? [] : members)
    health.hp = Math.min(hp[kind] || stats.values.maxHp * FALLEN_HP_SHARE, stats.values.maxHp);
  if (!place) return;
  const feet = hasFallen ? null : footingAt(site, place);
  heroOf(state).yaw = feet ? place.yawRadians : landmarks.waking.yaw;
  party.teleport(feet ?? landmarks.waking.position);
}

/** Before the gate that leads back to the level `left`, facing away from it. */
export function placeBeforeGate(level: LoadedLevel, left: string): Place | null {
  const gate = level.objects.find((object) => object.kind === 'gate' && object.to === left);
  if (!gate) return null;
  const yaw = wrapAngle(radians(gate.yawDegrees));
  const { x, y, z } = positionOf(gate, level.heightfield);
  return { at: [x + sin(yaw) * BEFORE_GATE_METRES, y, z + cos(yaw) * BEFORE_GATE_METRES], yawRadians: yaw };
}

function footingAt({ terrain, navigator: { surface } }: Systems, { at: [x, y, z] }: Place): Vec3 | null {
  const feet = vec3(x, y, z);
  // A ray that starts inside a solid meets it at once, at the height of the head.
  const ground = terrain.groundBelow(x, y + GROUND.headMetres, z);
  if (Math.abs(ground - y) < GROUND.slackMetres) return feet;
  return surface.locate(surface.createSpot(), feet, GROUND.nudgeMetres)?.position ?? null;
}
