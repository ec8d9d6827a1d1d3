import type { LoadedLevel } from '../../content/content.ts';
import { heightAt } from '../../content/heightfield.ts';
import { heroOf } from '../state.ts';
import type { Site } from './site.ts';
import type { Whereabouts } from './whereabouts.ts';

/** Where the hero stands, in an edited version of her level: she rises or sinks with the ground. Off it, she goes to her last safe place. */
export function placeOnNewGround({ state, level }: Site, edited: LoadedLevel): Whereabouts['place'] {
  const { grounded, position, control, yaw } = heroOf(state);
  const { x, y, z } = grounded ? position : control.safePosition;
  const rise = heightAt(edited.heightfield, x, z) - heightAt(level.heightfield, x, z);
  return { at: [x, y + rise, z], yawRadians: yaw };
}
