import { z } from 'zod';
import { colour, name, ticks } from '../fields.ts';
import { modifierSchema } from '../stats.ts';
import { effectSchema, perkSchema } from './effect.ts';

/** The bag's pages, in order. */
export const TABS = ['weapon', 'armour', 'charm', 'food', 'material', 'quest'] as const;
export type Tab = (typeof TABS)[number];

/** The page that each tag belongs on. The bag sorts tags in this order. */
const TAB_OF_TAG = {
  weapon: 'weapon',
  armour: 'armour',
  charm: 'charm',
  potion: 'food',
  food: 'food',
  whetstone: 'material',
  ore: 'material',
  element: 'material',
  part: 'material',
  herb: 'material',
  ingredient: 'material',
  quest: 'quest',
} as const satisfies Record<string, Tab>;
export type Tag = keyof typeof TAB_OF_TAG;
export const TAGS = Object.keys(TAB_OF_TAG) as Tag[];

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export const SLOTS = ['weapon', 'head', 'body', 'feet', 'charm'] as const;
export type Slot = (typeof SLOTS)[number];
const TAB_OF_SLOT: Record<Slot, Tab> = {
  weapon: 'weapon',
  head: 'armour',
  body: 'armour',
  feet: 'armour',
  charm: 'charm',
};

export const MAX_ENHANCEMENT = 10;
/** In per cent. */
export const MAX_TEMPER = 30;
/** What she sets out with. Its blade is part of her model. */
export const FIRST_SWORD = 'wayfarer-sword';

/** An override would not add up with other gear, whatever order it was put on in. */
const modifiers = z
  .array(modifierSchema.refine(({ operation }) => operation !== 'override', 'Gear and food may only add or multiply'))
  .default([]);

const gearSchema = z.strictObject({
  slot: z.enum(SLOTS),
  modifiers,
  /** Added once for each level of enhancement. */
  perEnhancement: modifiers,
  set: name.optional(),
  perk: perkSchema.optional(),
  /** A weapon's model, in place of the first sword. */
  model: name.optional(),
});

/** An entry of a file in `data/items/list/`. */
export const itemSchema = z
  .strictObject({
    /** The first decides its page in the bag. */
    tags: z.array(z.enum(TAGS)).min(1),
    rarity: z.enum(RARITIES).default('common'),
    /** The hero's level at about which it is found. Anything can be used at any level. */
    level: z.int().min(1).max(99).default(1),
    /** What a shop would ask. At 0 it cannot be sold. */
    price: z.int().min(0).max(1_000_000).default(0),
    /** A name from game-icons, and the colours of its top and its foot. */
    icon: name,
    colours: z.tuple([colour, colour]),
    /** The next rank, which three of it make. */
    next: name.optional(),
    use: effectSchema.optional(),
    /** What using it does for the whole party. It ends the last meal that had the same first tag. */
    meal: z.strictObject({ modifiers, ticks: ticks.min(1) }).optional(),
    gear: gearSchema.optional(),
  })
  .transform((item) => ({ ...item, tab: TAB_OF_TAG[item.tags[0]] as Tab }))
  .superRefine(({ tab, tags, gear, use, meal }, context) => {
    const complain = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (gear && TAB_OF_SLOT[gear.slot] !== tab)
      complain('tags', `The first tag must be "${TAB_OF_SLOT[gear.slot]}", for its slot`);
    if (!gear && Object.values(TAB_OF_SLOT).includes(tab))
      complain('gear', `An item tagged "${tags[0]}" needs this field`);
    if (!use && (meal || tab === 'food')) complain('use', 'Food and potions need this field, even if it is {}');
    if (use && gear) complain('use', 'Gear cannot be used up');
  });
export type Item = z.output<typeof itemSchema> & {
  id: string /** The name of the file that lists it. */;
  file: string;
};

/** `data/items/sets.json`: what wearing so many pieces of each set gives. */
export const setsSchema = z.record(
  name,
  z
    .array(
      z.strictObject({ pieces: z.int().min(2).max(SLOTS.length), modifiers, perks: z.array(perkSchema).default([]) }),
    )
    .min(1),
);
export type Sets = z.output<typeof setsSchema>;

/** `data/items/growth.json`. */
export const growthSchema = z.strictObject({
  /** The experience in all that level 2 takes, then level 3, and so on. */
  experience: z
    .array(z.int().min(1))
    .refine(
      (totals) => totals.every((total, i) => i === 0 || total > totals[i - 1]),
      'Each total must be above the last',
    ),
  /** Added once for each level above the first. */
  perLevel: modifiers,
  /** The share by which a monster's experience and coins grow with each of its levels. */
  lootPerLevel: z.number().min(0),
  /** An elite's table is rolled this often, as if it were this many levels higher. */
  elite: z.strictObject({ rolls: z.int().min(1).max(9), levels: z.int().min(0) }),
  /** The experience for awakening a waystone and for looking out from a viewpoint. */
  discoveries: z.strictObject({ waystone: z.int().min(0), viewpoint: z.int().min(0) }),
});
export type Growth = z.output<typeof growthSchema>;
