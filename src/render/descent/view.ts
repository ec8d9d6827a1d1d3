import { allOrProblems } from '../../content/problems.ts';
import type { Batch } from '../actors/crowd/batch.ts';
import { Cast } from '../actors/crowd/cast.ts';
import type { View, ViewContext } from '../view.ts';
import { BOARD_MODELS, BoardFigures } from './board.ts';
import { FLOOR_MODELS, FloorFigures, showStair } from './floor.ts';
import { Placer } from './placer.ts';

/** As for a crowd within its budget. */
const TRIANGLES_PER_PIXEL = 10;
/** The board lies over the inlays of the threshold's floor. */
const BOARD_LIFT_METRES = 0.03;

/** The stair, and a floor's walls and food or the board's tiles and die, instanced by model. */
export async function createView(context: ViewContext): Promise<View> {
  const { state } = context.game;
  const cast = new Cast(context);
  const placer = new Placer(context, state.descent.board ? BOARD_LIFT_METRES : 0);
  const load = async <Role extends string>(models: Record<Role, string>): Promise<Record<Role, Batch>> => {
    const loading = Object.entries<string>(models).map(async ([role, name]) => [role, await cast.models.load(name)]);
    return Object.fromEntries(await allOrProblems(loading));
  };
  const loadFigures = async (): Promise<BoardFigures | FloorFigures | null> => {
    if (state.descent.stage === 'threshold') return null;
    if (state.descent.stage === 'floor') return new FloorFigures(placer, await load(FLOOR_MODELS));
    return new BoardFigures(placer, await load(BOARD_MODELS));
  };
  const [stair, figures] = await allOrProblems([cast.models.load('descent-stair'), loadFigures()]).catch((error) => {
    cast.dispose();
    throw error;
  });

  return {
    update(frame) {
      placer.begin(frame);
      showStair(placer, stair, state.descent, frame);
      figures?.show(state, frame);
      for (let i = 0; i < cast.batches.length; i++) cast.batches[i].commit(TRIANGLES_PER_PIXEL);
    },
    dispose: () => cast.dispose(),
  };
}
