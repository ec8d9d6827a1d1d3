import { toTriple } from '../../src/core/vector.ts';
import { heroOf } from '../../src/sim/state.ts';
import type { Playable } from './player.ts';

/** What was tried did not come about in the time that it should take. Its message says where she was. */
export class Stuck extends Error {
  constructor(why: string, { state }: Playable) {
    const { kind, position, state: doing } = heroOf(state);
    const place = toTriple(position).map((metres) => metres.toFixed(1));
    super(`${why}: the ${kind} is in state ${doing} at [${place.join(', ')}] in ${state.level}`);
  }
}
