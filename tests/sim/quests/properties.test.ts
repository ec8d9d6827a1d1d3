import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { whoAwaits } from '../../../src/sim/quests/standing.ts';
import { playQuest, playStep } from '../../../tools/autopilot/quests/index.ts';
import { approach } from '../../../tools/autopilot/quests/people.ts';
import { during } from '../../support/game.ts';
import { reload } from '../../support/saving.ts';
import { onIsland, PAST_THE_OPENING } from './support.ts';

/** More runs and other seeds: `QUEST_RUNS=200 QUEST_SEED=7 npx vitest run quests/properties`. */
const RUNS = {
  numRuns: Number(process.env.QUEST_RUNS ?? 5),
  seed: Number(process.env.QUEST_SEED ?? 1),
  endOnFailure: true,
};

/** What a player may do between any two steps. */
const MISHAPS = {
  nothing() {},
  reload: ({ game }) => reload(game),
  die(hands) {
    const { game } = hands;
    game.run({ type: 'invulnerable', on: false });
    for (const { id, membership } of game.state.characters)
      if (membership === 'member') game.run({ type: 'hit', id, damage: 1e6 });
    hands.until('waking', () => hands.hero.health.life === 'alive');
  },
  sellUp({ game: { content, state } }) {
    for (const item of Object.keys(state.progress.bag))
      if (content.items.list.get(item).price > 0) delete state.progress.bag[item];
  },
  /** Whatever is there is dead before it is asked for. */
  rout: (hands) => hands.clear(),
  solvePuzzles({ game }) {
    game.state.progress.props.solved = game.level.signals.map(({ id }) => `island/${id}`);
    game.state.progress.bosses.defeated = ['golem'];
    reload(game);
  },
  leave: (hands) => hands.go(hands.by('village-waystone', 3)),
  /** The tab is closed in the middle of a talk, after the answer. */
  hangUp(hands, quest) {
    const { game } = hands;
    const person = whoAwaits(game.state, quest);
    if (!person) return;
    approach(hands, person);
    hands.press(Button.interact);
    for (let turn = 0; turn < 2 && game.state.quests.talk?.choices.length; turn++) {
      game.run({ type: 'skipLines' });
      const { id } = game.state.quests.talk.choices.find(({ id, look }) => id === quest.id || look === 'reply');
      game.run({ type: 'answer', choice: id });
    }
    reload(game);
  },
};

test('no order of steps and mishaps jams a quest, and each reward is given exactly once', async () => {
  const { content } = (await onIsland()).game;
  const quests = content.quests.list.filter(({ line }) => line !== 'main');
  const pairs = fc.shuffledSubarray(
    quests.map(({ id }) => id),
    { minLength: 2, maxLength: 2 },
  );
  const turns = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MISHAPS)), fc.nat(1)), {
    minLength: 6,
    maxLength: 10,
  });
  const property = fc.asyncProperty(pairs, turns, async (ids, script) => {
    const pair = ids.map((id) => content.quests.byId.get(id));
    const before = pair.flatMap(({ requires }) => requires.finished ?? []).filter((id) => !ids.includes(id));
    const finished = [...PAST_THE_OPENING.quests.finished, ...before];
    const { game, hands } = await onIsland({ coins: 500, quests: { finished } });
    const heard = during(game, ['stepPassed', 'coinsGained', 'questFinished'], () => {
      for (const [mishap, index] of script) {
        MISHAPS[mishap](hands, pair[index]);
        game.run({ type: 'invulnerable', on: true });
        playStep(hands, ids[index]);
      }
      for (const id of [...ids, ...ids]) playQuest(hands, id);
      reload(game);
      for (const id of ids) playQuest(hands, id);
    });
    const of = (type) => heard.filter((event) => event.type === type);
    const steps = pair.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, key: `${id} ${step.id}` })));
    const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    expect(
      of('questFinished')
        .map(({ quest }) => quest)
        .sort(),
    ).toEqual(ids.toSorted());
    expect(
      of('stepPassed')
        .map(({ quest, step }) => `${quest} ${step}`)
        .sort(),
    ).toEqual(steps.map(({ key }) => key).sort());
    expect(sum(of('coinsGained').map(({ source, coins }) => (source === 'reward' ? coins : 0)))).toBe(
      sum(steps.map(({ reward }) => reward?.coins ?? 0)),
    );
  });
  await fc.assert(property, RUNS);
}, 3_600_000);

test('the opening comes to its end whatever befalls between its lessons', async () => {
  const mishaps = fc.array(fc.constantFrom('nothing', 'nothing', 'reload', 'die', 'sellUp', 'rout'), {
    minLength: 15,
    maxLength: 15,
  });
  const property = fc.asyncProperty(mishaps, async (script) => {
    const { game, hands } = await onIsland();
    const heard = during(game, ['stepPassed'], () => {
      for (const mishap of script) {
        MISHAPS[mishap](hands);
        playStep(hands, 'arrival');
      }
    });
    expect(game.state.progress.quests.finished).toEqual(['arrival']);
    expect(new Set(heard.map(({ step }) => step)).size).toBe(heard.length);
  });
  await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 8) });
}, 3_600_000);
