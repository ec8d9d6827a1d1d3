import { allOrProblems } from '../../content/problems.ts';
import type { Batch } from '../actors/crowd/batch.ts';
import { Cast } from '../actors/crowd/cast.ts';
import type { View, ViewContext } from '../view.ts';
import { BoardFigures } from './board.ts';
import { FloorFigures, showStair } from './floor.ts';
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
  const load = (...names: string[]): Promise<Batch[]> => allOrProblems(names.map((name) => cast.models.load(name)));
  const loadFigures = async (): Promise<BoardFigures | FloorFigures | null> => {
    if (state.descent.stage === 'threshold') return null;
    if (state.descent.stage === 'floor') return new FloorFigures(placer, await load('descent-wall', 'descent-food'));
    return new BoardFigures(
      placer,
      await load('descent-tile', 'descent-link', 'descent-token', 'chest', 'descent-die', 'descent-table'),
    );
  };
  const [[stair], figures] = await allOrProblems([load('descent-stair'), loadFigures()]).catch((error) => {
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
