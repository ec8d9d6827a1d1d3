import { z } from 'zod';
import { ELEMENTS } from '../content/elements.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { commandSchema } from './commands.ts';
import { progressSchema } from './progress.ts';
import { BUTTON_BITS, MOVE_STEPS, RECORDING_VERSION, YAW_STEPS } from './recorder.ts';

export const MAX_RECORDING_BYTES = 64 * 1024 * 1024;

const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;

const move = z.int().min(-MOVE_STEPS).max(MOVE_STEPS);
const buttons = z.int().min(0).max(BUTTON_BITS);
const runSchema = z.tuple([
  z.int().min(1),
  move,
  move,
  z.int().min(-YAW_STEPS).max(YAW_STEPS),
  buttons,
  buttons,
  z.int().min(0).max(1),
  z.int().min(0).max(ELEMENTS.length),
  z.int(),
]);

/** A replay file: one visit to a level, from its start. Only readers of replays import this, so no player downloads it. */
export const recordingSchema = z
  .strictObject({
    version: z.literal(RECORDING_VERSION, `This build reads recordings of version ${RECORDING_VERSION}`),
    buildId: z.string(),
    level: z.string(),
    seed: z.int(),
    progress: progressSchema,
    ticks: z.int().min(0).max(MAX_TICKS),
    intents: z.array(runSchema),
    /** Each comes before the tick that it names. */
    commands: z.array(z.strictObject({ tick: z.int().min(0), command: commandSchema })),
    /** After each whole second, before that moment's commands. */
    hashes: z.array(z.string()),
    finalHash: z.string(),
  })
  .superRefine(({ ticks, intents, commands, hashes }, context) => {
    const complain = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const covered = intents.reduce((sum, [count]) => sum + count, 0);
    if (covered !== ticks) complain(['intents'], `These cover ${covered} ticks, but the recording has ${ticks}`);
    const seconds = Math.floor(ticks / TICKS_PER_SECOND);
    if (hashes.length !== seconds)
      complain(['hashes'], `There are ${hashes.length}, but the recording has ${seconds} whole seconds`);
    commands.forEach(({ tick, command }, index) => {
      if (tick > ticks || tick < commands[index - 1]?.tick)
        complain(['commands', index, 'tick'], 'This is out of order, or after the end');
      if (command.type === 'travel') complain(['commands', index], 'A recording covers one level, so it cannot travel');
    });
  });
export type Recording = z.output<typeof recordingSchema>;
