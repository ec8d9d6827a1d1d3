import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelSchema } from '../../src/content/level.ts';
import { questSchema } from '../../src/content/quests/quest.ts';
import { checkQuests } from '../../tools/check/quests.ts';
import { checkStrings } from '../../tools/check/strings.ts';
import { shippedSurroundings } from '../support/content.ts';

const { content, levelNames } = await shippedSurroundings();
const island = {
  file: 'levels/island.json',
  level: levelSchema.parse(JSON.parse(readFileSync('levels/island.json', 'utf8'))),
};
const OFFER = { id: 'offer', kind: 'talk', to: 'guard', lines: ['guard'] };

/** The problems that a check finds once a quest has been added. */
function problemsWith(fields, check = checkQuests) {
  const list = [
    ...content.quests.list,
    { id: 'new', ...questSchema.parse({ line: 'side', steps: [OFFER], ...fields }) },
  ];
  const quests = { ...content.quests, list, byId: new Map(list.map((quest) => [quest.id, quest])) };
  const levels = new Map([['island', island]]);
  return check({ content: { ...content, quests }, levels, levelNames, isLegible: () => true });
}

const second = (step) => ({ steps: [OFFER, { id: 'next', ...step }] });
const talk = (fields) => second({ ...OFFER, id: 'next', ...fields });

test.each([
  [talk({ to: 'miller' }), 'steps[1].to: There is no person "miller"'],
  [talk({ id: 'offer' }), 'steps[1].id: The id "offer" is used twice'],
  [talk({ reward: { items: { potoin: 1 } } }), 'There is no item "potoin"'],
  [talk({ takes: { 'golem-core': 1 } }), '"golem-core" cannot be had again once it is gone'],
  [talk({ takes: { 'iones-letter': 1 } }), '"iones-letter" cannot be had again once it is gone'],
  [talk({ choices: [{ id: 'no', stays: true }] }), 'No choice leads on'],
  [talk({ choices: [{ id: 'leave' }] }), 'Each choice needs an id of its own'],
  [second({ kind: 'defeat', camp: 'nowhere' }), 'There is no camp "nowhere"'],
  [second({ kind: 'defeat', camp: 'practice' }), '"dummy" never dies'],
  [second({ kind: 'defeat', camp: 'golem' }), '"golem" is a boss'],
  [second({ kind: 'defeat' }), 'Give it either a camp or a pack'],
  [second({ kind: 'switch', props: ['quench-1'], to: 'on' }), '"quench-1" is part of a puzzle'],
  [second({ kind: 'deed', deed: 'reaction', of: 'melt' }), 'There is no reaction "melt"'],
  [second({ kind: 'until', condition: { solved: 'island/maze' } }), 'There is no puzzle "maze"'],
  [second({ kind: 'until', condition: { shrines: 6 } }), 'There are only 5 shrines'],
  [second({ kind: 'until', condition: { finished: 'new' } }), 'steps[1]: It waits for something that waits for it'],
  [
    second({
      kind: 'race',
      rings: [
        [0, 50, 0],
        [90, 50, 0],
      ],
      seconds: 5,
    }),
    'Gliding through these rings takes 10 s',
  ],
  [{ requires: { passed: ['new', 'offer'] } }, 'steps[0]: It waits for something that waits for it'],
  [{ requires: { chose: ['pumpkin', 'mine'] } }, 'requires.chose[1]: There is no choice "mine"'],
  [second({ kind: 'reach', level: 'ilsand', at: [0, 0] }), 'level: There is no level "ilsand". Did you mean "island"?'],
  [second({ kind: 'reach', at: [0, 3000] }), 'steps[1].at: This is outside the level "island"'],
  [{ locks: { 'back-door': {} } }, 'locks.back-door: There is no gate "back-door"'],
  [{ steps: [{ id: 'go', kind: 'reach', at: [0, 0] }] }, 'An offer is a talk'],
])('a quest’s fault is named: %#', (fields, cause) => {
  const problems = problemsWith(fields);
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(problems[0]).toMatch(/^assets\/data\/quests\/new\.json: /);
});

test('every string that a quest lacks is named', () => {
  const keys = problemsWith({}, (all) => checkStrings(all, new Map())).flatMap(
    (problem) => /new\.json.*"(.+)"/.exec(problem)?.[1] ?? [],
  );
  expect(keys).toEqual(['quest.new', 'quest.new.about', 'quest.new.reminder', 'quest.new.offer', 'quest.new.offer.1']);
});
