import type { ViewContext } from '../../view.ts';
import { FIGHTER_CLIPS, FIGHTER_LOOPS } from '../clip-names.ts';
import { loadModel, type Model, uploadAtlas, withStandIns } from '../model.ts';
import { type Sweep, traceSweeps } from './sweep.ts';

/** A fighter's model, with every clip and the trails that they leave. */
export interface FighterModel extends Model {
  sweeps: ReadonlyMap<string, Sweep>;
}

/** It does the slow work a slice at a time, so that none is left for the fighter's first frame. The caller disposes of it. */
export async function loadFighterModel({ resources, renderer }: ViewContext, name: string): Promise<FighterModel> {
  const model = withStandIns(await loadModel(resources, name, 'A fighter'), FIGHTER_CLIPS, FIGHTER_LOOPS);
  const sweeps = await traceSweeps(model);
  await uploadAtlas(renderer, model);
  return {
    ...model,
    sweeps,
    dispose() {
      model.dispose();
      for (const { geometry } of sweeps.values()) geometry.dispose();
    },
  };
}
