import type { LoadedLevel } from '../../content/content.ts';
import { heightAt } from '../../content/heightfield.ts';
import { flatDistance } from '../../core/vector.ts';
import type { Command } from '../commands.ts';
import { heroOf, type WorldState } from '../state.ts';
import type { Site } from './site.ts';
import type { Whereabouts } from './whereabouts.ts';

const UNMOVED_METRES = 0.01;

/** Where the hero stands, in an edited version of her level: she rises or sinks with the ground. */
export function placeOnNewGround({ state, level }: Site, edited: LoadedLevel): Whereabouts['place'] {
  const { position, yaw } = heroOf(state);
  const { x, y, z } = position;
  const rise = heightAt(edited.heightfield, x, z) - heightAt(level.heightfield, x, z);
  return { at: [x, y + rise, z], yawRadians: yaw };
}

/** What makes a level that has started afresh like the one it replaces. As commands, these are in its recording. */
export function commandsToCarryOn(
  before: WorldState,
  now: WorldState,
  spawned: ReadonlyMap<number, Command>,
): Command[] {
  const { position, yaw, health } = heroOf(before);
  const living = before.monsters.filter((monster) => monster.health.life !== 'dead');
  const commands = living.flatMap(({ id }) => spawned.get(id) ?? []);
  if (health.ward === 'immune') commands.unshift({ type: 'invulnerable', on: true });
  // A shrine or the Descent has put her at its start, or she had no footing: in the air, afloat, or now inside a wall.
  if (flatDistance(position, heroOf(now).position) > UNMOVED_METRES)
    commands.unshift({ type: 'teleport', x: position.x, z: position.z, yaw });
  return commands;
}
