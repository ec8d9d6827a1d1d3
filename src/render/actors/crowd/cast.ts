import type { Species } from '../../../content/species.ts';
import { length2 } from '../../../core/maths.ts';
import { heroOf, type WorldState } from '../../../sim/state.ts';
import { FORESIGHT_FROM_TICK, OnDemand } from '../../on-demand.ts';
import type { ViewContext } from '../../view.ts';
import { loadModel, uploadAtlas } from '../model.ts';
import { Batch } from './batch.ts';
import type { Casting } from './monsters.ts';
import { bakeReels } from './reels.ts';
import { createRepertoire } from './repertoire.ts';

/** A camp's models are fetched this far off: ten seconds at a sprint before it wakes. */
const FORESIGHT_METRES = 140;
const CAMPS_A_FRAME = 8;

/** The models of the crowd. Each is fetched when it is first wanted, and stays until the level is left. */
export class Cast {
  /** Those that have come. */
  readonly batches: Batch[] = [];
  readonly models: OnDemand<Batch>;
  readonly species: OnDemand<Casting>;
  private nextCamp = 0;

  constructor({ game, resources, lighting, scene, renderer, later }: ViewContext) {
    this.models = new OnDemand(later, async (name) => {
      const model = await loadModel(resources, name, `The level "${game.level.name}"`);
      const batch = new Batch(lighting, model, await bakeReels(model));
      await uploadAtlas(renderer, model);
      // The reels hold all that the crowd needs of the clips.
      for (const clip of model.clips.values()) clip.frames = [];
      this.batches.push(batch);
      scene.add(batch.group);
      return batch;
    });
    this.species = new OnDemand(later, async (kind) => {
      const rules = game.content.species.get(kind) as Species;
      const batch = await this.models.load(rules.model);
      batch.curtained.value = false;
      return { batch, repertoire: createRepertoire(kind, rules, batch.model, batch.reels) };
    });
  }

  /** Asks for the members of the camps that the hero is nearing. */
  lookAhead(state: WorldState): void {
    if (state.tick < FORESIGHT_FROM_TICK) return;
    const { x, z } = heroOf(state).position;
    for (let left = Math.min(CAMPS_A_FRAME, state.camps.length); left > 0; left--) {
      this.nextCamp = (this.nextCamp + 1) % state.camps.length;
      const { at, members } = state.camps[this.nextCamp].rules;
      if (length2(at[0] - x, at[1] - z) > FORESIGHT_METRES) continue;
      for (let i = 0; i < members.length; i++) this.species.get(members[i].species);
    }
  }

  dispose(): void {
    this.models.each((batch) => batch.dispose());
  }
}
