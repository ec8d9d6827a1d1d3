import { allOrProblems } from '../../../content/problems.ts';
import type { View, ViewContext } from '../../view.ts';
import { loadModel } from '../model.ts';
import { Batch } from './batch.ts';
import { DetailGovernor, triangleBudget } from './detail.ts';
import { FIXTURE_KINDS, Fixtures } from './fixtures.ts';
import { Lookout } from './lookout.ts';
import { type Casting, Monsters } from './monsters.ts';
import { createRepertoire, requireClips } from './repertoire.ts';

/** Draws every monster and fixture, instanced by model. */
export async function createCrowd(context: ViewContext): Promise<View> {
  const { game, scene } = context;
  const { castings, byModel } = await loadCast(context);
  const batches = [...byModel.values()];
  const lookout = new Lookout(context);
  const monsters = new Monsters(castings, lookout, game.level.heightfield);
  const fixtures = new Fixtures(byModel, lookout, game);
  const governor = new DetailGovernor();
  for (const batch of batches) scene.add(batch.group);
  const stopListening = game.events.on('damaged', (event) => monsters.hurt(event));

  return {
    update(frame) {
      lookout.begin(frame);
      monsters.show(game.state.monsters, frame);
      fixtures.show(game.state, frame);
      const density = governor.density(batches, triangleBudget(context.quality, lookout.figures));
      for (let i = 0; i < batches.length; i++) batches[i].commit(density);
    },
    dispose() {
      stopListening();
      for (const batch of batches) batch.dispose();
    },
  };
}

/** Any species can be spawned at any time, so all are loaded. Every missing model and clip is reported at once. */
async function loadCast({ game, resources, lighting }: ViewContext): Promise<{
  castings: Map<string, Casting>;
  byModel: Map<string, Batch>;
}> {
  const loading = new Map<string, Promise<Batch>>();
  const byModel = new Map<string, Batch>();
  const batchOf = async (model: string, usedBy: string): Promise<Batch> => {
    const batch =
      loading.get(model) ?? loadModel(resources, model, usedBy).then((loaded) => new Batch(lighting, loaded));
    loading.set(model, batch);
    byModel.set(model, await batch);
    return batch;
  };

  const castings = new Map<string, Casting>();
  const species = [...game.content.species].map(async ([name, rules]) => {
    const batch = await batchOf(rules.model, `The species "${name}"`);
    castings.set(name, { batch, repertoire: createRepertoire(name, rules, batch.model, batch.reels) });
  });
  const fixtures = [...new Set(game.state.fixtures.map(({ rules }) => rules.kind))].map(async (kind) => {
    const { model } = await batchOf(kind, `A ${kind}`);
    requireClips(model, FIXTURE_KINDS[kind].clips, `A ${kind}`);
  });
  await allOrProblems([...species, ...fixtures]);
  return { castings, byModel };
}
