import { flatDistance, yawTowards } from '../../../core/vector.ts';
import type { BoardState } from '../../descent/state.ts';
import { createIntent } from '../../intent.ts';
import type { Character } from '../../state.ts';
import type { Strategy } from './strategy.ts';
import { head } from './wayfinding.ts';

/** She comes to rest within this of a tile's middle. */
const ARRIVED_METRES = 0.3;

const intent = createIntent();

/** Whether the piece has come to the tile that it was sent to. */
export function hasArrived({ position }: Character, { tiles, goal }: BoardState): boolean {
  return flatDistance(position, tiles[goal].position) < ARRIVED_METRES;
}

/** A piece on the Descent's board: it walks to the tile that it is sent to, and waits there. */
export const board: Strategy = (character, _player, { state }) => {
  const { board: play } = state.descent;
  if (!play || hasArrived(character, play)) head(intent, character.yaw, 0);
  else head(intent, yawTowards(character.position, play.tiles[play.goal].position), 1);
  return intent;
};
