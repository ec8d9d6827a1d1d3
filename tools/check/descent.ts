import strings from '../../assets/strings/descent.en.json' with { type: 'json' };
import type { Content } from '../../src/content/content.ts';
import { WALL_KIND } from '../../src/sim/descent/layout.ts';
import type { Everything } from './everything.ts';
import { unknownItem } from './items.ts';

const FILE = 'assets/data/descent.json';
const BOONS_FILE = 'assets/data/descent-boons.json';

/** What the Descent's data names in other files: species, items, boons, strings and its wall. */
export function checkDescent(all: Everything): string[] {
  const { content } = all;
  const wall = content.props.has(WALL_KIND) ? [] : [`assets/data/props/${WALL_KIND}.json: The Descent needs this file`];
  return [...checkSpecies(content), ...checkChests(content), ...checkPowers(content), ...wall];
}

function checkSpecies({ descent, species }: Content): string[] {
  const check = (place: string, kind: string, isBoss: boolean): string[] => {
    if (!species.has(kind))
      return [`${FILE}: ${place}: There is no species "${kind}". There are: ${[...species.keys()].join(', ')}`];
    const { boss, temper } = species.get(kind) ?? {};
    if (temper === 'inert') return [`${FILE}: ${place}: "${kind}" never falls, so the floor could not be cleared`];
    return Boolean(boss) === isBoss ? [] : [`${FILE}: ${place}: "${kind}" must ${isBoss ? '' : 'not '}be a boss`];
  };
  const packs = (['plainPacks', 'elitePacks'] as const).flatMap((list) =>
    descent[list].flatMap(({ members }, index) =>
      members.flatMap((kind, rank) => check(`${list}[${index}].members[${rank}]`, kind, false)),
    ),
  );
  return [...packs, ...descent.guardians.flatMap((kind, index) => check(`guardians[${index}]`, kind, true))];
}

function checkChests(content: Content): string[] {
  return content.descent.board.chests.flatMap(({ reward }, index) =>
    Object.keys(reward.items ?? {}).flatMap((id) => {
      const problem = unknownItem(content, id);
      return problem ? `${FILE}: board.chests[${index}].reward.items: ${problem}` : [];
    }),
  );
}

function checkPowers({ descent: { boons, curses, upgrades } }: Content): string[] {
  const ids = [...boons.keys(), ...curses.keys(), ...upgrades.keys()];
  const repeated = ids.filter((id, index) => ids.indexOf(id) < index);
  const unwritten = ids.flatMap((id) => [`power.${id}`, `power.${id}.words`]).filter((key) => !(key in strings));
  const unknown = [...boons].flatMap(([id, { needs }]) =>
    needs.flat().flatMap((need) => (boons.has(need) ? [] : `${BOONS_FILE}: ${id}.needs: There is no boon "${need}"`)),
  );
  return [
    ...repeated.map((id) => `${FILE}: "${id}" names more than one boon, curse or upgrade`),
    ...unwritten.map((key) => `assets/strings/descent.en.json: The string "${key}" is missing`),
    ...unknown,
  ];
}
