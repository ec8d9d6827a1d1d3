import { createIntent } from '../../intent.ts';
import type { Strategy } from './strategy.ts';

const standing = createIntent();

/** Stands, looking ahead. */
export const idle: Strategy = (character) => {
  standing.viewYaw = character.yaw;
  return standing;
};
