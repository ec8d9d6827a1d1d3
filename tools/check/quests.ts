import { dataFile } from '../../src/content/check/data-files.ts';
import type { Fighter } from '../../src/content/fighter.ts';
import { itemsIn } from '../../src/content/items/loot.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import { type Condition, HOME_LEVEL } from '../../src/content/quests/conditions.ts';
import type { Quest, Step, StepOf } from '../../src/content/quests/quest.ts';
import { distance, vec3 } from '../../src/core/vector.ts';
import { obtainable } from './economy.ts';
import { type Everything, type Fault, inEach, inKeys, within } from './everything.ts';
import { itemMeant } from './items.ts';
import { References } from './quest-references.ts';

/** Broken references, and quests that could not be finished or could be jammed. */
export function checkQuests(all: Everything): string[] {
  const { list, chatter } = all.content.quests;
  const references = new References(all);
  const stuck = stuckSteps(list.filter(({ id }) => all.isLegible(dataFile(`quests/${id}`))));
  const inChatter = (person: string): Fault[] => [
    references.person(person),
    ...inEach('', chatter[person], ({ when }) => within('when', ...references.inCondition(when))),
  ];
  return [
    ...list.flatMap((quest) =>
      within(dataFile(`quests/${quest.id}`), ...references.inQuest(quest), ...jamsOf(all, quest, stuck.get(quest))),
    ),
    ...within(dataFile('chatter'), ...inKeys('', chatter, inChatter)),
  ];
}

function jamsOf(all: Everything, quest: Quest, stuckIndex: number | undefined): string[] {
  const [first] = quest.steps;
  const canBeOffered = first.kind === 'talk' && !first.timed && Object.keys(first.takes).length === 0;
  return [
    ...within(
      'steps[0]',
      quest.line === 'main' || canBeOffered ? null : 'An offer is a talk that takes nothing and is not timed',
    ),
    ...quest.steps.flatMap((step, index) =>
      within(
        `steps[${index}]`,
        index === stuckIndex ? 'It waits for something that waits for it' : null,
        ...jamsOfStep(all, quest, step),
      ),
    ),
  ];
}

function jamsOfStep(all: Everything, quest: Quest, step: Step): Fault[] {
  const level = all.levels.get(step.level)?.level;
  if (step.kind === 'talk') return jamsOfTalk(all, quest, step);
  if (step.kind === 'race') return [jamOfRace(all, step)];
  if (step.kind === 'switch') {
    const wired = level?.signals.flatMap(({ all, none, order }) => [...all, ...none, ...order]) ?? [];
    return step.props.map((id) =>
      wired.includes(id) ? `"${id}" is part of a puzzle: wait until that is solved` : null,
    );
  }
  if (step.kind !== 'defeat') return [];
  if (!step.camp === !step.pack) return ['Give it either a camp or a pack'];
  const camp = step.pack
    ? new Map(Object.entries(quest.packs)).get(step.pack)
    : level?.camps.find(({ id }) => id === step.camp);
  return (camp?.members ?? []).map(({ species: kind }) => {
    const species = all.content.species.get(kind);
    if (species?.boss) return `"${kind}" is a boss: wait until it is defeated`;
    return species?.temper === 'inert' ? `"${kind}" never dies` : null;
  });
}

/** What a talk takes must be to be had again if it has been sold, or be given before and have no price. */
function jamsOfTalk(all: Everything, quest: Quest, step: StepOf<'talk'>): Fault[] {
  const earlier = quest.steps.slice(0, quest.steps.indexOf(step)).filter(({ skipIf }) => skipIf.length === 0);
  const isKept = (item: string, count: number): boolean =>
    all.content.items.list.get(item)?.price === 0 &&
    earlier.some(({ reward }) => (reward?.items?.[item] ?? 0) >= count);
  const renewable = renewableItems(all);
  return [
    step.choices.length > 0 && step.choices.every(({ stays }) => stays) ? 'No choice leads on' : null,
    ...Object.entries(step.takes).map(([item, count]) =>
      !renewable || !all.content.items.list.has(item) || renewable.has(item) || isKept(item, count)
        ? null
        : `"${item}" cannot be had again once it is gone`,
    ),
  ];
}

function renewableItems({ content, levels, isLegible }: Everything): Set<string> | null {
  const home = levels.get(HOME_LEVEL)?.level;
  if (!home || !isLegible('assets/data/species', 'assets/data/items', 'assets/data/trades')) return null;
  const grown = home.objects.flatMap((object) => ('item' in object ? object.item : []));
  const dropped = home.camps.flatMap(({ members, level }) =>
    members.flatMap(({ species }) => {
      const { loot, boss } = content.species.get(species) ?? {};
      return loot && !boss ? itemsIn(loot, level) : [];
    }),
  );
  return obtainable(
    content.trades,
    content.items.list,
    [...grown, ...dropped].map((id) => itemMeant(content, id)),
  );
}

function jamOfRace({ content }: Everything, { rings, seconds }: StepOf<'race'>): Fault {
  const { glide } = content.fighters.get(HERO_KIND) as Fighter;
  const metres = rings.slice(1).reduce((sum, ring, index) => sum + distance(vec3(...ring), vec3(...rings[index])), 0);
  const least = Math.ceil(metres / glide.metresPerSecond);
  return seconds < least ? `Gliding through these rings takes ${least} s` : null;
}

/** Plays the story on paper, taking all that is not one of these quests as done, and returns where each quest that never ends stops. */
function stuckSteps(quests: readonly Quest[]): Map<Quest, number> {
  const reached = new Map(quests.map(({ id }) => [id, 0]));
  const isPast = (id: string, isIt: (step: Step) => boolean): boolean =>
    (quests.find((quest) => quest.id === id)?.steps.findLastIndex(isIt) ?? -1) < (reached.get(id) ?? 0);
  const mayHold = ({ finished, passed, chose }: Condition): boolean =>
    (!finished || isPast(finished, () => true)) &&
    (!passed || isPast(passed[0], ({ id }) => id === passed[1])) &&
    (!chose || isPast(chose[0], (step) => step.kind === 'talk' && step.choices.some(({ id }) => id === chose[1])));
  const canGoOn = ({ id, requires, steps }: Quest): boolean => {
    const step = steps[reached.get(id) as number];
    return step !== undefined && mayHold(requires) && (step.kind !== 'until' || mayHold(step.condition));
  };
  for (let quest = quests.find(canGoOn); quest; quest = quests.find(canGoOn))
    reached.set(quest.id, (reached.get(quest.id) as number) + 1);
  const stops = quests.map((quest): [Quest, number] => [quest, reached.get(quest.id) as number]);
  return new Map(stops.filter(([{ steps }, index]) => index < steps.length));
}
