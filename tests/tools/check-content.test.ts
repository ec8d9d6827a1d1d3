import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeContent, encodeContent } from '../../src/content/digest.ts';
import { bake } from '../../tools/bake/bake.ts';
import { checkContent } from '../../tools/check/index.ts';
import { checkPlaces } from '../../tools/check/places.ts';
import { editedFile } from '../support/content.ts';

const data = (key) => `assets/data/${key}.json`;
const textOf = (file) => readFileSync(file, 'utf8');
const replaced = (file, ...pairs) => [file, pairs.reduce((text, pair) => text.replace(...pair), textOf(file))];
const edited = (file, change) => [file, editedFile(file, change)];

/** The problems with some files changed, each without its line and column, which must be where its field is. */
function problemsWith(...changes) {
  const drafts = new Map(changes);
  return checkContent({ drafts })
    .problems()
    .map((problem) => {
      const [, file, line, rest] = /^(.+?\.json)(?::(\d+):\d+)?: (.*)$/.exec(problem);
      const name = /There is no (?!string)[^"]+("[^"]+")/.exec(rest)?.[1];
      if (name && line) expect((drafts.get(file) ?? textOf(file)).split('\n')[line - 1], problem).toContain(name);
      return `${file.replace('assets/data/', '')}: ${rest}`;
    });
}

test('the game’s content has no problems, with a BOM, CRLF and a $schema too, and a page reads the same as the check', () => {
  const windows = (file) => [file, `\uFEFF${textOf(file).replace('{', '{ "$schema": "x",').replaceAll('\n', '\r\n')}`];
  const files = ['species/slime', 'items/list/food', 'quests/arrival', 'stats', 'chatter'].map(data);
  const { content, problems } = checkContent({ drafts: new Map([...files, 'assets/strings/en.json'].map(windows)) });
  expect(problems()).toEqual([]);
  expect(decodeContent(encodeContent(content))).toEqual(content);
});

test('faults of every kind in many files are all named at once, each once, with the nearest match', () => {
  expect(
    problemsWith(
      replaced(data('species/slime'), ['"poise"', '"poize"'], ['"slime-gel"', '"slime-jel"']),
      replaced(data('species/golem'), [/"weight": \d+/, '"weight": "heavy"'], [/("attacks": \[)"slam"/, '$1"slma"']),
      replaced(data('props/torch'), ['"torch",', '"trch",']),
      replaced(data('quests/pumpkin'), ['"side"', '"sdie"'], ['"to": "farmer"', '"to": "famer"']),
      edited(data('trades'), (trades) =>
        Object.assign(trades, {
          withinMetres: -1,
          cooking: { ...trades.cooking, apple: { items: { appel: 1 } } },
        }),
      ),
      replaced('assets/strings/items.en.json', ['"item.apple":', '"item.aple":']),
      edited('levels/arena.json', (level) => {
        Object.assign(level.camps[0], { level: 0, members: [{ species: 'mushrom' }] });
        level.objects = [
          { kind: 'chset', id: 'a', at: [0, 0], coins: 1 },
          { kind: 'gate', id: 'a2', at: [0, 900], to: 'iland' },
          ...level.objects,
        ];
      }),
      [data('specie/imp'), '{}'],
    ),
  ).toMatchInlineSnapshot(`
    [
      "specie/imp.json: Nothing reads this file. There is no kind of data "specie/imp". Did you mean "species/imp"?",
      "species/golem.json: weight: Expected a number, but this is the text "heavy"",
      "species/golem.json: boss.phases[0].attacks[0]: There is no attack named "slma". Did you mean "slam"?",
      "species/slime.json: poize: There is no field "poize". Did you mean "poise"?",
      "species/slime.json: loot.drops.slime-jel: There is no item "slime-jel". Did you mean "slime-gel"?",
      "props/torch.json: model: There is no model "trch". Did you mean "torch"?",
      "items/list/food.json: apple: There is no string "item.apple" in assets/strings. Is it "item.aple" in assets/strings/items.en.json?",
      "trades.json: withinMetres: Too small: expected number to be >0",
      "trades.json: cooking.apple.items.appel: There is no item "appel". Did you mean "apple"?",
      "quests/pumpkin.json: line: There is no option "sdie". Did you mean "side"?",
      "quests/pumpkin.json: steps[0].to: There is no person "famer". Did you mean "farmer"?",
      "levels/arena.json: camps[0].members[0].species: There is no species "mushrom". Did you mean "mushroom"?",
      "levels/arena.json: camps[0].level: Too small: expected number to be >=1",
      "levels/arena.json: objects[0].kind: There is no option "chset". Did you mean "chest"?",
      "levels/arena.json: objects[1].at: This is outside the level, which runs from -96 to 96 m",
      "levels/arena.json: objects[1].to: There is no level "iland". Did you mean "island"?",
    ]
  `);
});

test('a slip of syntax is named alone: what its file defines is not missed elsewhere', () => {
  expect(
    problemsWith(
      replaced(data('items/list/materials'), ['},', ',']),
      replaced(data('species/slime'), ['"model":', '"model"']),
      replaced('assets/strings/quests.en.json', ['",', ',']),
      replaced('levels/island.json', ['"start": {', '"start": ']),
      replaced(data('quests/arrival'), ['",', '"'], ['"guide"', '"giude"']),
    ),
  ).toMatchInlineSnapshot(`
    [
      "species/slime.json: not valid JSON: colon expected",
      "items/list/materials.json: not valid JSON: this { is not closed (close brace expected on line 409)",
      "quests/arrival.json: not valid JSON: comma expected at the end of line 2",
      "quests/arrival.json: steps[0].errands.giude: There is no villager "giude". Did you mean "guide"?",
      "assets/strings/quests.en.json: not valid JSON: unexpected end of string",
      "levels/island.json: not valid JSON: comma expected",
    ]
  `);
});

test('the places that quests and companions need must be walkable', async () => {
  const drafts = new Map([
    edited('levels/arena.json', (level) => Object.assign(level.companions[0], { at: [94, 94] })),
    edited(data('quests/pumpkin'), (quest) =>
      Object.assign(quest.steps[0], { level: 'arena', errands: { farmer: [-94, 94] } }),
    ),
  ]);
  const { problems } = await bake({
    levelFiles: ['levels/arena.json'],
    drafts,
    models: false,
    checkBaked: checkPlaces,
  });
  expect(problems.filter((problem) => problem.includes('walkable'))).toEqual([
    expect.stringMatching(/pumpkin.json:\d+:\d+: steps\[0\].errands.farmer: There is no walkable ground for "farmer"/),
    expect.stringMatching(/^levels\/arena.json:\d+:\d+: companions\[0\].at: There is no walkable ground/),
  ]);
});
