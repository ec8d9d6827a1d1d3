import { allOrProblems } from '../../../content/problems.ts';
import type { WorldState } from '../../../sim/state.ts';
import type { View, ViewContext } from '../../view.ts';
import { Cast } from './cast.ts';
import { DetailGovernor, triangleBudget } from './detail.ts';
import { FIXTURE_KINDS, Fixtures } from './fixtures.ts';
import { Lookout } from './lookout.ts';
import { Monsters } from './monsters.ts';
import { PropFigures } from './props.ts';
import { requireClips } from './repertoire.ts';

/** Draws every monster and fixture, instanced by model. */
export async function createCrowd(context: ViewContext, cast = new Cast(context)): Promise<View> {
  const { game } = context;
  const { batches } = cast;
  await loadFirstPicture(cast, game.state);
  const lookout = new Lookout(context);
  const monsters = new Monsters(cast.species, lookout, game.level.heightfield);
  const fixtures = new Fixtures(cast.models.loaded, lookout, game);
  const props = new PropFigures(cast.models, lookout, game);
  const governor = new DetailGovernor();
  const stopListening = game.events.on('damaged', (event) => monsters.hurt(event, game.state));

  return {
    update(frame) {
      cast.lookAhead(game.state);
      lookout.begin(frame);
      monsters.show(game.state, frame);
      fixtures.show(game.state, frame);
      props.show(frame);
      const density = governor.density(batches, triangleBudget(context.quality, lookout.figures));
      for (let i = 0; i < batches.length; i++) batches[i].commit(density);
    },
    dispose() {
      stopListening();
      cast.dispose();
    },
  };
}

/** Loads the monsters that are about already, and the fixtures: at least one, so that the shaders compile before play. */
async function loadFirstPicture({ species, models }: Cast, { monsters, fixtures }: WorldState): Promise<void> {
  const kinds = [...new Set(fixtures.map(({ rules }) => rules.kind))];
  await allOrProblems([
    ...[...new Set(monsters.map(({ kind }) => kind))].map((kind) => species.load(kind)),
    ...(kinds.length > 0 ? kinds : (['ore'] as const)).map(async (kind) =>
      requireClips((await models.load(kind)).model, FIXTURE_KINDS[kind].clips, `A ${kind}`),
    ),
  ]);
}
