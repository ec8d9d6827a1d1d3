import { isInside } from '../../src/content/check/bounds.ts';
import { ELEMENTS } from '../../src/content/elements.ts';
import type { Level } from '../../src/content/level.ts';
import { companionKinds, HERO_KIND } from '../../src/content/load.ts';
import { type Condition, HOME_LEVEL } from '../../src/content/quests/conditions.ts';
import type { Effects, Quest, Step, StepOf } from '../../src/content/quests/quest.ts';
import { REACTIONS } from '../../src/content/reactions.ts';
import { nearest, unknown as unknownAmong } from '../../src/content/unknown.ts';
import { LEAVE } from '../../src/sim/quests/scripts.ts';
import { type Everything, type Fault, inEach, inKeys, within } from './everything.ts';
import { unknownItem, unknownItems } from './items.ts';

/** With `known` undefined, the file that would tell was not read, and the name is given the benefit of the doubt. */
function unknown(what: string, name: string | undefined, known: Iterable<string> | undefined): Fault {
  return known && unknownAmong(what, name, known);
}

const idsOf = (things: readonly { id: string }[] | undefined): string[] | undefined => things?.map(({ id }) => id);
const objectsOf = (level: Level | undefined, kind: string): string[] | undefined =>
  idsOf(level?.objects.filter((object) => object.kind === kind));

/** Every name in a quest, or in a condition, that names nothing, and every place that is outside its level. */
export class References {
  constructor(private readonly all: Everything) {}

  inQuest(quest: Quest): string[] {
    const { species } = this.all.content;
    const gates = objectsOf(this.level(HOME_LEVEL), 'gate');
    const inPack = (pack: string): string[] =>
      inEach('members', quest.packs[pack].members, (each) =>
        within('species', unknown('species', each.species, species.keys())),
      );
    return [
      ...within('requires', ...this.inCondition(quest.requires)),
      ...inEach('lapsesIf', quest.lapsesIf, (each) => this.inCondition(each)),
      ...inKeys('packs', quest.packs, inPack),
      ...inKeys('locks', quest.locks, (gate) => [unknown('gate', gate, gates), ...this.inCondition(quest.locks[gate])]),
      ...inEach('steps', quest.steps, (step) => this.inStep(quest, step)),
    ];
  }

  inCondition(condition: Condition): string[] {
    const { finished, passed, chose, shrines, defeated, recruited, solved, opened, awakened } = condition;
    const { quests, species } = this.all.content;
    const quest = (id: string | undefined): Fault => unknown('quest', id, quests.byId.keys());
    const stepsOf = (id: string): Step[] | undefined =>
      this.all.isLegible(`assets/data/quests/${id}.json`) ? quests.byId.get(id)?.steps : undefined;
    const choices = chose && stepsOf(chose[0])?.flatMap((step) => (step.kind === 'talk' ? step.choices : []));
    const bosses = [...species].flatMap(([kind, { boss }]) =>
      boss || !this.all.isLegible(`assets/data/species/${kind}.json`) ? kind : [],
    );
    return [
      ...within('finished', quest(finished)),
      ...within('passed[0]', quest(passed?.[0])),
      ...within('passed[1]', passed && unknown('step', passed[1], idsOf(stepsOf(passed[0])))),
      ...within('chose[0]', quest(chose?.[0])),
      ...within('chose[1]', chose && unknown('choice', chose[1], idsOf(choices))),
      ...within('shrines', shrines && shrines > ELEMENTS.length ? `There are only ${ELEMENTS.length} shrines` : null),
      ...within('defeated', unknown('boss', defeated, bosses)),
      ...within('recruited', this.companion(recruited)),
      ...within(
        'solved',
        this.placed('puzzle', solved, (level) => idsOf(level?.signals.filter(({ puzzle }) => puzzle))),
      ),
      ...within(
        'opened',
        this.placed('chest', opened, (level) => objectsOf(level, 'chest')),
      ),
      ...within(
        'awakened',
        this.placed('waystone', awakened, (level) => objectsOf(level, 'waystone')),
      ),
      ...(['near', 'beyond'] as const).flatMap((side) =>
        within(`${side}.level`, this.levelNamed(condition[side]?.level)),
      ),
      ...within('near.at', condition.near && this.outside(condition.near.at, condition.near.level)),
    ];
  }

  /** Someone who can be found in a level. */
  person(kind: string | undefined, levelName = HOME_LEVEL): Fault {
    const level = this.level(levelName);
    const known = [...this.all.content.village.villagers.keys(), ...this.all.content.fighters.keys()];
    if (kind === undefined || !level) return unknown('person', kind, known);
    const placed = [...level.village.people, ...level.companions].map((each) => each.kind);
    // One who is misspelt in the level has been reported there.
    if (
      placed.includes(kind) ||
      nearest(
        kind,
        placed.filter((each) => !known.includes(each)),
      )
    )
      return null;
    return unknown('person', kind, known) ?? `"${kind}" is not placed in the level "${levelName}"`;
  }

  private inStep(quest: Quest, step: Step): Fault[] {
    const isRepeated = quest.steps.find(({ id }) => id === step.id) !== step;
    const { villagers } = this.all.content.village;
    const outside = (place: string | readonly number[] | undefined): Fault =>
      typeof place === 'object' ? this.outside(place, step.level) : null;
    const packAt = step.pack && Object.hasOwn(quest.packs, step.pack) ? quest.packs[step.pack].at : undefined;
    return [
      ...within('id', isRepeated ? `The id "${step.id}" is used twice` : null),
      ...within('level', this.levelNamed(step.level)),
      ...within('lead', outside(step.lead)),
      ...within('pack', unknown('pack', step.pack, Object.keys(quest.packs)), outside(packAt)),
      ...within('remark', this.speaker(step.remark)),
      ...inKeys(
        'errands',
        step.errands,
        (kind) => unknown('villager', kind, villagers.keys()) ?? outside(step.errands[kind]),
      ),
      ...inEach('skipIf', step.skipIf, (each) => this.inCondition(each)),
      ...this.inEffects(step),
      ...this.inTask(step),
    ];
  }

  private inTask(step: Step): Fault[] {
    const level = this.level(step.level);
    switch (step.kind) {
      case 'talk':
        return this.inTalk(step);
      case 'reach':
        return within('at', this.outside(step.at, step.level));
      case 'race':
        return inEach('rings', step.rings, (ring) => this.outside(ring, step.level));
      case 'defeat':
        return within('camp', unknown('camp', step.camp, idsOf(level?.camps)));
      case 'switch':
        return inEach('props', step.props, (id) => unknown('prop', id, idsOf(level?.props)));
      case 'until':
        return within('condition', ...this.inCondition(step.condition));
      case 'deed':
        return [
          ...within('with', this.person(step.with, step.level)),
          ...within(
            'of',
            step.deed === 'reaction' ? unknown('reaction', step.of, REACTIONS) : unknownItem(this.all.content, step.of),
          ),
        ];
    }
  }

  private inTalk({ to, source, timed, level, lines, takes, choices }: StepOf<'talk'>): Fault[] {
    const speakers = (kinds: string[]): string[] => inEach('lines', kinds, (kind) => this.speaker(kind));
    const hasTwin = new Set([LEAVE, ...choices.map(({ id }) => id)]).size <= choices.length;
    return [
      ...within('to', this.person(to, level)),
      ...within('source', this.person(source, level)),
      ...within('timed.from', this.person(timed?.from, level)),
      ...speakers(lines),
      ...unknownItems(this.all.content, 'takes', takes),
      ...inEach('choices', choices, (choice) => [...speakers(choice.lines), ...this.inEffects(choice)]),
      ...within('choices', hasTwin ? `Each choice needs an id of its own, and "${LEAVE}" is taken` : null),
    ];
  }

  private inEffects({ reward, drop, recruit }: Effects): string[] {
    return [
      ...unknownItems(this.all.content, 'reward.items', reward?.items),
      ...unknownItems(this.all.content, 'drop.items', drop?.items),
      ...within('recruit', this.companion(recruit)),
    ];
  }

  private speaker(kind: string | undefined): Fault {
    return kind === HERO_KIND ? null : this.person(kind);
  }

  private companion(kind: string | undefined): Fault {
    return unknown('companion', kind, companionKinds(this.all.content)) ?? this.person(kind);
  }

  private placed(what: string, key: string | undefined, known: (level?: Level) => string[] | undefined): Fault {
    const [level, id] = key?.split('/') ?? [];
    return this.levelNamed(level) ?? unknown(what, id, known(this.level(level)));
  }

  private outside(place: readonly number[], levelName: string): Fault {
    const half = (this.level(levelName)?.landscape.sizeMetres ?? Infinity) / 2;
    return isInside(place, half)
      ? null
      : `This is outside the level "${levelName}", which runs from ${-half} to ${half} m`;
  }

  private levelNamed(name: string | undefined): Fault {
    return unknown('level', name, this.all.levelNames);
  }

  private level(name: string): Level | undefined {
    return this.all.levels.get(name)?.level;
  }
}
