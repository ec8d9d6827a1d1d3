import { flatDistance } from '../../../core/vector.ts';
import { createIntent } from '../../intent.ts';
import type { Strategy } from './strategy.ts';

/** Jostled further than this from her place, she steps back to it, at this share of a jog. */
const SLACK_METRES = 0.05;
const PACE = 0.25;

const working = createIntent();

/** Keeps to her place at the anvil, and is deaf to the player's buttons: the hammer game takes its strikes as commands. */
export const hammer: Strategy = ({ position, yaw }, _player, { state }) => {
  const stand = state.trades.smithing?.stand ?? position;
  const metres = flatDistance(position, stand);
  const pace = metres > SLACK_METRES ? PACE / metres : 0;
  working.moveX = (stand.x - position.x) * pace;
  working.moveZ = (stand.z - position.z) * pace;
  working.viewYaw = yaw;
  return working;
};
