import type { QuestsContent } from '../../src/content/quests/index.ts';
import { chatterKey, questKey } from '../../src/content/quests/keys.ts';
import type { Quest, Step } from '../../src/content/quests/quest.ts';

const OPTIONAL = ['hint', 'lacking'];
const STRINGS = 'assets/strings';
export const CHATTER_FILE = 'assets/data/chatter.json';

export const questFile = ({ id }: Quest): string => `assets/data/quests/${id}.json`;

/** Strings that are needed and missing, and lines that are written but that nobody speaks. */
export function checkStrings({ list, chatter }: QuestsContent, strings: ReadonlySet<string>): string[] {
  const needed = [
    ...list.flatMap((quest) => keysOf(quest).map((key) => [questFile(quest), key])),
    ...Object.entries(chatter).flatMap(([person, says]) =>
      says.map(({ id }) => [CHATTER_FILE, chatterKey(person, id)]),
    ),
  ];
  const optional = list.flatMap((quest) =>
    quest.steps.flatMap(({ id }) => OPTIONAL.map((part) => questKey(quest, id, part))),
  );
  const used = new Set([...needed.map(([, key]) => key), ...optional]);
  return [
    ...needed.flatMap(([file, key]) => (strings.has(key) ? [] : `${file}: There is no string "${key}" in ${STRINGS}`)),
    ...[...strings]
      .filter((key) => /^(quest|chatter)\./.test(key) && !used.has(key))
      .map((key) => `${STRINGS}: Nothing uses the string "${key}"`),
  ];
}

function keysOf(quest: Quest): string[] {
  const own = [[], ['about'], ...(quest.line === 'main' ? [] : [['reminder']]), ...quest.steps.flatMap(partsOf)];
  return [...own.map((parts) => questKey(quest, ...parts)), ...Object.keys(quest.locks).map((gate) => `lock.${gate}`)];
}

function partsOf(step: Step): (string | number)[][] {
  const numbered = (lines: string[], ...before: string[]): (string | number)[][] =>
    lines.map((_, index) => [...before, index + 1]);
  const parts: (string | number)[][] = [[], ...(step.remark ? [['remark']] : [])];
  if (step.kind === 'talk') {
    parts.push(...numbered(step.lines), ...step.choices.flatMap(({ id, lines }) => [[id], ...numbered(lines, id)]));
    if (step.timed) parts.push(['late'], ['again']);
  }
  return parts.map((rest) => [step.id, ...rest]);
}
