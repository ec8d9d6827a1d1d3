import { actorById, type WorldState } from '../../sim/state.ts';

/** Whether an id is that of a fighter who is not being played. The views give such a one less of the screen. */
export function isCompanion(state: WorldState, id: number): boolean {
  return id !== state.heroId && actorById(state, id)?.type === 'character';
}
