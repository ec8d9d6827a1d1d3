import { dataFile } from '../../src/content/check/data-files.ts';
import type { Content } from '../../src/content/content.ts';
import { noSuch, unknown } from '../../src/content/unknown.ts';
import { WALL_KIND } from '../../src/sim/descent/layout.ts';
import { type Everything, type Fault, inEach, inKeys, within } from './everything.ts';
import { unknownItems } from './items.ts';

/** What the Descent's data names in other files: species, items, boons and its wall. */
export function checkDescent({ content }: Everything): string[] {
  const { board, boons, curses, upgrades } = content.descent;
  const repeated = (id: string, ...others: ReadonlyMap<string, unknown>[]): Fault =>
    others.some((each) => each.has(id)) ? `"${id}" names more than one boon, curse or upgrade` : null;
  const needsOf = (id: string): string[] =>
    inEach('needs', boons.get(id)?.needs ?? [], (list) =>
      inEach('', list, (need) => unknown('boon', need, boons.keys())),
    );
  return [
    ...within(
      dataFile('descent'),
      ...checkSpecies(content),
      ...inEach('board.chests', board.chests, ({ reward }) => unknownItems(content, 'reward.items', reward.items)),
      ...inKeys('upgrades', upgrades, (id) => repeated(id, boons, curses)),
    ),
    ...within(dataFile('descent-boons'), ...inKeys('', boons, needsOf)),
    ...within(dataFile('descent-curses'), ...inKeys('', curses, (id) => repeated(id, boons))),
    ...within(dataFile(`props/${WALL_KIND}`), content.props.has(WALL_KIND) ? null : 'The Descent needs this file'),
  ];
}

function checkSpecies({ descent, species }: Content): string[] {
  const check = (kind: string, isBoss: boolean): Fault => {
    if (!species.has(kind)) return noSuch('species', kind, species.keys());
    const { boss, temper } = species.get(kind) ?? {};
    if (temper === 'inert') return `"${kind}" never falls, so the floor could not be cleared`;
    return Boolean(boss) === isBoss ? null : `"${kind}" must ${isBoss ? '' : 'not '}be a boss`;
  };
  const packs = (['plainPacks', 'elitePacks'] as const).flatMap((list) =>
    inEach(list, descent[list], ({ members }) => inEach('members', members, (kind) => check(kind, false))),
  );
  return [...packs, ...inEach('guardians', descent.guardians, (kind) => check(kind, true))];
}
