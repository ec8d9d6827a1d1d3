import { z } from 'zod';
import { name, ticks } from '../../content/fields.ts';
import { FIRST_SWORD, MAX_ENHANCEMENT, MAX_TEMPER, SLOTS } from '../../content/items/item.ts';
import { tally } from '../tally.ts';

/** More pieces than this would not fit in a save. */
export const MAX_GEAR = 10_000;
const MAX_KINDS = 5000;

const serial = z.int().min(1);

/** One piece of gear. Its `uid` is the serial that it arrived with. */
const gearSchema = z.strictObject({
  uid: serial,
  item: name,
  enhancement: z.int().min(0).max(MAX_ENHANCEMENT).default(0),
  /** A bonus on all its numbers, in per cent. */
  temper: z.int().min(0).max(MAX_TEMPER).default(0),
  isNew: z.boolean().default(false),
});
export type Gear = z.output<typeof gearSchema>;

export const itemsProgressSchema = z
  .strictObject({
    experience: tally.default(0),
    gear: z
      .array(gearSchema)
      .max(MAX_GEAR)
      .prefault([{ uid: 1, item: FIRST_SWORD }]),
    /** By slot, the `uid` of what is worn there. */
    worn: z.partialRecord(z.enum(SLOTS), serial).prefault({ weapon: 1 }),
    quickSlots: z.tuple([name.nullable(), name.nullable()]).prefault(['potion', null]),
    /** Counts what has come into the bag, to order it by. */
    lastSerial: serial.default(1),
    /** The serial with which each stack last grew. One that has been used up keeps its entry, so it is new only once. */
    arrivals: z.record(name, serial).prefault({}),
    /** The stacks that have not been looked at. */
    unseen: z.array(name).max(MAX_KINDS).prefault([]),
    meals: z
      .array(z.strictObject({ item: name, ticksLeft: ticks }))
      .max(16)
      .prefault([]),
    /** What lies on the ground. It comes to the hero as the next level begins. */
    lying: z.strictObject({ coins: tally.default(0), items: z.record(name, tally.min(1)).prefault({}) }).prefault({}),
  })
  .superRefine(({ gear, worn, lastSerial }, context) => {
    const complain = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const uids = new Set<number>();
    gear.forEach(({ uid }, index) => {
      if (uids.has(uid)) complain(['gear', index, 'uid'], 'Another piece of gear has the same uid');
      if (uid > lastSerial) complain(['gear', index, 'uid'], 'This is above "lastSerial"');
      uids.add(uid);
    });
    for (const [slot, uid] of Object.entries(worn))
      if (!uids.has(uid)) complain(['worn', slot], `There is no piece of gear with the uid ${uid}`);
  });
