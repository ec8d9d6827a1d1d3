import { z } from 'zod';
import { campSchema } from '../camp.ts';
import { ELEMENTS } from '../elements.ts';
import { name, place, point, positive } from '../fields.ts';
import { rewardSchema } from '../items/reward.ts';
import { conditionSchema, HOME_LEVEL } from './conditions.ts';

/** What a player can be asked to do, anywhere and as often as she likes. */
// biome-ignore format: a list of words
export const DEEDS = [
  'look', 'combo', 'blink', 'skill', 'switch', 'reaction', 'pickUp', 'quickSlot',
  'find', 'buy', 'sell', 'enhance', 'synthesise', 'cook',
] as const;
export type Deed = (typeof DEEDS)[number];

/** The controls that a step can point out. */
// biome-ignore format: a list of words
export const LESSONS = [
  'move', 'look', 'attack', 'blink', 'sprint', 'skill', 'switch', 'reaction', 'quickSlot', 'interact', 'glide', 'finder',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** What happens, once, as a step is passed or a choice is made. */
const effects = {
  reward: rewardSchema.optional(),
  /** A reward that pops out on the ground near the hero. */
  drop: rewardSchema.optional(),
  recruit: name.optional(),
  screen: z.literal('credits').optional(),
};

/** Who speaks each line. The words are strings, numbered from 1. */
const speakers = z.array(name).max(20);

const choiceSchema = z.strictObject({
  id: name,
  lines: speakers.default([]),
  /** A wrong answer: the step stays, to be tried again. */
  stays: z.boolean().default(false),
  ...effects,
});
export type StepChoice = z.output<typeof choiceSchema>;
export type Effects = Pick<StepChoice, keyof typeof effects>;

const common = {
  id: name,
  level: name.default(HOME_LEVEL),
  /** Where the guide leads, in place of where the step itself would have it. A riddle has `nowhere`. */
  lead: z.union([z.literal('nowhere'), place]).optional(),
  /** It is passed over, with none of its effects, once any of these holds. */
  skipIf: z.array(conditionSchema).default([]),
  /** It is passed by itself after this long. */
  patienceSeconds: positive.optional(),
  lesson: z.enum(LESSONS).optional(),
  /** What the lesson needs in hand. Until she has it, the switch is pointed out instead. */
  element: z.enum(ELEMENTS).optional(),
  /** Who has something to say as it begins, if they are near. */
  remark: name.optional(),
  /** One of the quest's packs, which is about for as long as the step lasts. */
  pack: name.optional(),
  /** By villager, where they wait meanwhile, or that they `follow`. */
  errands: z.record(name, z.union([z.literal('follow'), place])).default({}),
  ...effects,
};

const stepSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('talk'),
    ...common,
    to: name,
    lines: speakers.min(1),
    choices: z.array(choiceSchema).max(3).default([]),
    /** What she must bring, and hands over; and who has it, if it neither grows nor drops. */
    takes: z.record(name, z.int().min(1)).default({}),
    source: name.optional(),
    /** Once the time is up, `from` starts the clock again. */
    timed: z.strictObject({ seconds: positive, from: name }).optional(),
  }),
  z.strictObject({ kind: z.literal('reach'), ...common, at: place, metres: positive.default(5) }),
  /** A camp of the level, or else the step's pack. */
  z.strictObject({ kind: z.literal('defeat'), ...common, camp: name.optional() }),
  /** `with` is the person that the guide leads to. */
  z.strictObject({
    kind: z.literal('deed'),
    ...common,
    deed: z.enum(DEEDS),
    count: z.int().min(1).max(100).default(1),
    /** Only this reaction, or this item, counts. */
    of: name.optional(),
    with: name.optional(),
  }),
  z.strictObject({ kind: z.literal('until'), ...common, condition: conditionSchema }),
  /** Each must be switched once. Those that are to go `off` are switched on for it. */
  z.strictObject({ kind: z.literal('switch'), ...common, props: z.array(name).min(1), to: z.enum(['on', 'off']) }),
  /** The clock starts at the first ring. */
  z.strictObject({ kind: z.literal('race'), ...common, rings: z.array(point).min(2).max(16), seconds: positive }),
]);
export type Step = z.output<typeof stepSchema>;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

/** `assets/data/quests/NAME.json`. */
export const questSchema = z.strictObject({
  /** A `main` quest starts by itself. Any other is offered in its first step, which is a talk. */
  line: z.enum(['main', 'companion', 'side']),
  requires: conditionSchema.default({}),
  /** It ends without a word or a reward once any of these holds. */
  lapsesIf: z.array(conditionSchema).default([]),
  packs: z.record(name, campSchema.omit({ id: true, calm: true })).default({}),
  /** By id, the gates of the home level that refuse the hero until a condition holds. */
  locks: z.record(name, conditionSchema).default({}),
  steps: z.array(stepSchema).min(1).max(100),
});
export type Quest = z.output<typeof questSchema> & { id: string };

/** `assets/data/chatter.json`: what each person says when no quest has a use for them. */
export const chatterSchema = z.record(
  name,
  /** The last whose condition holds is said, in turn with every `aside` whose condition does. */
  z.array(z.strictObject({ id: name, when: conditionSchema.default({}), aside: z.boolean().default(false) })).min(1),
);
export type Chatter = z.output<typeof chatterSchema>;
