import { ELEMENTS } from '../../src/content/elements.ts';
import type { Level } from '../../src/content/level.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import { type Condition, HOME_LEVEL } from '../../src/content/quests/conditions.ts';
import type { Effects, Quest, Step } from '../../src/content/quests/quest.ts';
import { REACTIONS } from '../../src/content/reactions.ts';
import { LEAVE } from '../../src/sim/quests/scripts.ts';
import type { Everything } from './everything.ts';
import { unknownItem } from './items.ts';

/** A fault, or `null` or `undefined` where there is none. */
export type Fault = string | null | undefined;

/** Puts a field's path before each fault that there is. */
export function within(path: string, ...faults: Fault[]): string[] {
  return faults.flatMap((fault) => (fault ? `${path}${/^[a-z]/.test(fault) ? '.' : ': '}${fault}` : []));
}

/** With `known` undefined, the level that would tell was not read, and the name is given the benefit of the doubt. */
function unknown(what: string, name: string | undefined, known: Iterable<string> | undefined): Fault {
  return name !== undefined && known && ![...known].includes(name) ? `There is no ${what} "${name}"` : null;
}

const idsOf = (things: readonly { id: string }[] | undefined): string[] | undefined => things?.map(({ id }) => id);
const objectsOf = (level: Level | undefined, kind: string): string[] | undefined =>
  idsOf(level?.objects.filter((object) => object.kind === kind));

/** Every name in a quest, or in a condition, that names nothing. */
export class References {
  constructor(private readonly all: Everything) {}

  inQuest(quest: Quest): string[] {
    const home = this.level(HOME_LEVEL);
    const species = Object.values(quest.packs).flatMap(({ members }) => members.map(({ species }) => species));
    return [
      ...within('requires', ...this.inCondition(quest.requires)),
      ...within('lapsesIf', ...quest.lapsesIf.flatMap((each) => this.inCondition(each))),
      ...within('packs', ...species.map((kind) => unknown('species', kind, this.all.content.species.keys()))),
      ...Object.entries(quest.locks).flatMap(([gate, until]) =>
        within('locks', unknown('gate', gate, objectsOf(home, 'gate')), ...this.inCondition(until)),
      ),
      ...quest.steps.flatMap((step, index) => within(`steps[${index}]`, ...this.inStep(quest, step))),
    ];
  }

  inCondition({ finished, passed, chose, shrines, defeated, recruited, solved, opened, awakened }: Condition): Fault[] {
    const { quests, species } = this.all.content;
    const stepsOf = (quest: string): Step[] | undefined => quests.byId.get(quest)?.steps;
    const choices = chose && stepsOf(chose[0])?.flatMap((step) => (step.kind === 'talk' ? step.choices : []));
    const bosses = [...species].flatMap(([kind, { boss }]) => (boss ? kind : []));
    return [
      ...[finished, passed?.[0], chose?.[0]].map((quest) => unknown('quest', quest, quests.byId.keys())),
      passed && unknown('step', passed[1], idsOf(stepsOf(passed[0]))),
      chose && unknown('choice', chose[1], idsOf(choices)),
      shrines && shrines > ELEMENTS.length ? `There are only ${ELEMENTS.length} shrines` : null,
      unknown('boss', defeated, bosses),
      this.companion(recruited),
      this.placed('puzzle', solved, (level) => idsOf(level?.signals.filter(({ puzzle }) => puzzle))),
      this.placed('chest', opened, (level) => objectsOf(level, 'chest')),
      this.placed('waystone', awakened, (level) => objectsOf(level, 'waystone')),
    ];
  }

  /** Someone who can be found in a level. */
  person(kind: string | undefined, levelName = HOME_LEVEL): Fault {
    const level = this.level(levelName);
    const { villagers } = this.all.content.village;
    const placed = level && [...level.village.people, ...level.companions].map(({ kind }) => kind);
    return unknown('person', kind, placed ?? [...villagers.keys(), ...this.all.content.fighters.keys()]);
  }

  private inStep(quest: Quest, step: Step): Fault[] {
    const isRepeated = quest.steps.find(({ id }) => id === step.id) !== step;
    return [
      isRepeated ? `The id "${step.id}" is used twice` : null,
      unknown('pack', step.pack, Object.keys(quest.packs)),
      this.speaker(step.remark),
      ...Object.keys(step.errands).map((kind) => unknown('villager', kind, this.all.content.village.villagers.keys())),
      ...step.skipIf.flatMap((each) => this.inCondition(each)),
      ...this.inEffects(step),
      ...this.inTask(step),
    ];
  }

  private inTask(step: Step): Fault[] {
    const level = this.level(step.level);
    switch (step.kind) {
      case 'talk':
        return [
          ...[step.to, step.source, step.timed?.from].map((kind) => this.person(kind, step.level)),
          ...[...step.lines, ...step.choices.flatMap(({ lines }) => lines)].map((kind) => this.speaker(kind)),
          ...Object.keys(step.takes).map((item) => unknownItem(this.all.content, item)),
          ...step.choices.flatMap((choice) => this.inEffects(choice)),
          new Set([LEAVE, ...step.choices.map(({ id }) => id)]).size <= step.choices.length
            ? `Each choice needs an id of its own, and "${LEAVE}" is taken`
            : null,
        ];
      case 'defeat':
        return [unknown('camp', step.camp, idsOf(level?.camps))];
      case 'switch':
        return step.props.map((id) => unknown('prop', id, idsOf(level?.props)));
      case 'until':
        return this.inCondition(step.condition);
      case 'deed':
        if (step.deed === 'reaction') return [unknown('reaction', step.of, REACTIONS)];
        return [this.person(step.with, step.level), step.of && unknownItem(this.all.content, step.of)];
      default:
        return [];
    }
  }

  private inEffects({ reward, drop, recruit }: Effects): Fault[] {
    const items = Object.keys({ ...reward?.items, ...drop?.items });
    return [...items.map((item) => unknownItem(this.all.content, item)), this.companion(recruit)];
  }

  private speaker(kind: string | undefined): Fault {
    return kind === HERO_KIND ? null : this.person(kind);
  }

  private companion(kind: string | undefined): Fault {
    return unknown(
      'companion',
      kind,
      this.level(HOME_LEVEL)?.companions.map((each) => each.kind),
    );
  }

  private placed(what: string, key: string | undefined, known: (level?: Level) => string[] | undefined): Fault {
    const [level, id] = key?.split('/') ?? [];
    return unknown(what, id, known(this.level(level)));
  }

  private level(name: string): Level | undefined {
    return this.all.levels.get(name)?.level;
  }
}
