import { z } from 'zod';
import { MAX_MONSTER_LEVEL } from '../content/camp.ts';
import { ELEMENTS } from '../content/elements.ts';
import { amount, triple } from '../content/fields.ts';
import { descentCommandSchemas } from './descent/commands.ts';
import { quarrySchema } from './guide/quarry.ts';
import { itemsCommandSchemas } from './items/commands.ts';
import { partyCommandSchemas } from './party/commands.ts';
import { questsCommandSchemas } from './quests/commands.ts';
import { shrinesCommandSchemas } from './shrines/commands.ts';
import { tradesCommandSchemas } from './trades/commands.ts';
import { HOURS_A_DAY, WEATHER_KINDS } from './world/weather.ts';

/** The commands that a part of the world carries out itself, by its name there. */
const COMMANDS_BY_PART = {
  party: partyCommandSchemas,
  items: itemsCommandSchemas,
  trades: tradesCommandSchemas,
  quests: questsCommandSchemas,
  shrines: shrinesCommandSchemas,
  descent: descentCommandSchemas,
};
type Part = keyof typeof COMMANDS_BY_PART;
type PartCommand = z.output<(typeof COMMANDS_BY_PART)[Part][number]>;

/** The part that each of those kinds of command goes to. */
export const PART_OF = Object.fromEntries(
  Object.entries(COMMANDS_BY_PART).flatMap(([part, schemas]) => schemas.map(({ shape }) => [shape.type.value, part])),
) as Record<PartCommand['type'], Part>;

/** What menus and the console ask of the game. Commands are recorded, so they are checked like any file. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pause'), on: z.boolean() }),
  /** Closes the sign being read. */
  z.strictObject({ type: z.literal('stopReading') }),
  z.strictObject({
    type: z.literal('spawn'),
    kind: z.string(),
    x: z.number(),
    z: z.number(),
    level: z.int().min(1).max(MAX_MONSTER_LEVEL).optional(),
    elite: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('hit'),
    id: z.int(),
    element: z.enum([...ELEMENTS, 'physical']).optional(),
    gauge: amount.max(100).optional(),
    damage: amount.max(1e9).optional(),
    cooldownTag: z.string().max(100).optional(),
  }),
  /** A blow from the hero on the props, grass and cores at a point. */
  z.strictObject({
    type: z.literal('touch'),
    at: triple,
    element: z.enum([...ELEMENTS, 'physical']).optional(),
    gauge: amount.max(100).optional(),
  }),
  /** With a `yaw` she faces that way, and the camera comes round behind her. */
  z.strictObject({ type: z.literal('teleport'), x: z.number(), z: z.number(), yaw: z.number().optional() }),
  z.strictObject({ type: z.literal('time'), hours: amount.max(HOURS_A_DAY) }),
  z.strictObject({ type: z.literal('weather'), kind: z.enum(WEATHER_KINDS) }),
  z.strictObject({ type: z.literal('invulnerable'), on: z.boolean() }),
  ...Object.values(COMMANDS_BY_PART).flat(),
  /** Sets the map's destination. */
  z.strictObject({ type: z.literal('ping'), x: z.number(), z: z.number() }),
  /** Marks the camps that have the quarry, and pings the nearest by walking. */
  z.strictObject({ type: z.literal('find'), quarry: quarrySchema }),
  /** Forgets the ping and the quarry. */
  z.strictObject({ type: z.literal('clearPing') }),
  /** Moves the hero to an awakened waystone of this level. */
  z.strictObject({ type: z.literal('warp'), waystone: z.string() }),
  /**
   * Enters a level anew, which must have been provided to the game: unhurt and at its start or,
   * `byGate`, as the party is and before the gate that leads back.
   */
  z.strictObject({ type: z.literal('travel'), level: z.string(), byGate: z.boolean().optional() }),
]);
export type Command = z.output<typeof commandSchema>;
