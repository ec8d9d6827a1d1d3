import { z } from 'zod';
import { dataFile } from '../../src/content/check/data-files.ts';
import type { Findings } from '../../src/content/check/findings.ts';
import type { Content } from '../../src/content/content.ts';
import { fileOf } from '../../src/content/items/index.ts';
import { chatterKey, questKey } from '../../src/content/quests/keys.ts';
import type { Quest, Step } from '../../src/content/quests/quest.ts';
import { nearest } from '../../src/content/unknown.ts';
import type { Everything } from './everything.ts';

const OPTIONAL_PARTS = ['hint', 'lacking'];
/** Every string with such a key is asked for by the data. */
const FROM_DATA = /^(quest|chatter|item|perk|set|power|villager)\./;
/** One of these that nothing asks for is a line that nobody speaks. */
const SPOKEN = /^(quest|chatter)\./;

/** A file of `assets/strings/`: words by their keys. */
export const stringsSchema = z.record(z.string(), z.string());

/** The key of a string, and the file and field that ask for it. */
type Need = [key: string, file: string, path: string];

/** Reads the strings of every language. It returns the file of each English one, by its key. */
export function readStrings(
  findings: Findings,
  files: string[],
  read: (file: string) => Uint8Array,
): Map<string, string> {
  return new Map(
    files.flatMap((file) => {
      const strings = findings.read(
        file,
        stringsSchema,
        findings.open(file, () => read(file)),
      );
      return /[./]en\.json$/.test(file) ? Object.keys(strings).map((key): [string, string] => [key, file]) : [];
    }),
  );
}

/** Strings that are needed and missing, and lines that are written but that nobody speaks. */
export function checkStrings({ content, isLegible }: Everything, strings: ReadonlyMap<string, string>): string[] {
  const { list } = content.quests;
  const needs = [
    ...list.flatMap(needsOfQuest),
    ...needsOfPeople(content),
    ...needsOfItems(content),
    ...needsOfPowers(content),
    ...content.trades.hammer.finishes.map(
      ({ name }, index): Need => [`hammer.finish.${name}`, dataFile('trades'), `hammer.finishes[${index}].name`],
    ),
  ];
  const optional = list.flatMap((quest) =>
    quest.steps.flatMap(({ id }) => OPTIONAL_PARTS.map((part) => questKey(quest, id, part))),
  );
  const used = new Set([...needs.map(([key]) => key), ...optional]);
  const spare = new Set([...strings.keys()].filter((key) => FROM_DATA.test(key) && !used.has(key)));
  const missing = needs.filter(([key]) => !strings.has(key));
  const lacks = missing.map(([key, file, path]) => {
    const twin = nearest(key, spare);
    if (twin) spare.delete(twin);
    const hint = twin ? `. Is it "${twin}" in ${strings.get(twin)}?` : '';
    return `${file}: ${path && `${path}: `}There is no string "${key}" in assets/strings${hint}`;
  });
  const unspoken = isLegible('assets/data') ? [...spare].filter((key) => SPOKEN.test(key)) : [];
  return [...lacks, ...unspoken.map((key) => `${strings.get(key)}: ["${key}"]: Nothing uses this string`)];
}

function needsOfQuest(quest: Quest): Need[] {
  const file = dataFile(`quests/${quest.id}`);
  const own = [[], ['about'], ...(quest.line === 'main' ? [] : [['reminder']])];
  return [
    ...own.map((parts): Need => [questKey(quest, ...parts), file, 'line']),
    ...quest.steps.flatMap((step, index) =>
      partsOf(step).map((parts): Need => [questKey(quest, step.id, ...parts), file, `steps[${index}]`]),
    ),
    ...Object.keys(quest.locks).map((gate): Need => [`lock.${gate}`, file, `locks.${gate}`]),
  ];
}

function partsOf(step: Step): (string | number)[][] {
  const numbered = (lines: string[], ...before: string[]): (string | number)[][] =>
    lines.map((_, index) => [...before, index + 1]);
  const parts: (string | number)[][] = [[], ...(step.remark ? [['remark']] : [])];
  if (step.kind === 'talk') {
    parts.push(...numbered(step.lines), ...step.choices.flatMap(({ id, lines }) => [[id], ...numbered(lines, id)]));
    if (step.timed) parts.push(['late'], ['again']);
  }
  return parts;
}

function needsOfPeople({ village, fighters, quests }: Content): Need[] {
  return [
    ...[...village.villagers.keys()].flatMap((kind) =>
      [`villager.${kind}`, `villager.${kind}.role`].map((key): Need => [key, dataFile(`villagers/${kind}`), '']),
    ),
    ...[...fighters.keys()].map((kind): Need => [`fighter.${kind}`, dataFile(`fighters/${kind}`), '']),
    ...Object.entries(quests.chatter).flatMap(([person, says]) =>
      says.map(({ id }, index): Need => [chatterKey(person, id), dataFile('chatter'), `${person}[${index}].id`]),
    ),
  ];
}

function needsOfItems({ items: { list, sets } }: Content): Need[] {
  const setsFile = dataFile('items/sets');
  return [
    ...[...list.values()].flatMap((item): Need[] => [
      [`item.${item.id}`, fileOf(item), item.id],
      [`item.${item.id}.flavour`, fileOf(item), item.id],
      ...(item.gear?.perk ? [[`perk.${item.gear.perk.name}`, fileOf(item), `${item.id}.gear.perk.name`] as Need] : []),
    ]),
    ...Object.entries(sets).flatMap(([set, bonuses]): Need[] => [
      [`set.${set}`, setsFile, set],
      ...bonuses.map(({ pieces }, index): Need => [`set.${set}.${pieces}`, setsFile, `${set}[${index}].pieces`]),
    ]),
  ];
}

function needsOfPowers({ descent: { boons, curses, upgrades } }: Content): Need[] {
  const needsOf = (powers: ReadonlyMap<string, unknown>, key: string, before = ''): Need[] =>
    [...powers.keys()].flatMap((id) =>
      ['', '.words'].map((end): Need => [`power.${id}${end}`, dataFile(key), before + id]),
    );
  return [
    ...needsOf(boons, 'descent-boons'),
    ...needsOf(curses, 'descent-curses'),
    ...needsOf(upgrades, 'descent', 'upgrades.'),
  ];
}
