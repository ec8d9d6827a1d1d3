import { z } from 'zod';
import { ELEMENTS } from '../content/elements.ts';
import { clamp, TAU, wrapAngle } from '../core/maths.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { type Command, commandSchema } from './commands.ts';
import type { Intent } from './intent.ts';
import { type Progress, progressSchema } from './progress.ts';

export const MAX_RECORDING_BYTES = 64 * 1024 * 1024;
const VERSION = 1;
const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;
const MOVE_STEPS = 1000;
const YAW_STEPS = 65_536;
const BUTTON_BITS = 0xffff;
/** A run of equal intents: how many, then move x and z, view yaw, held, pressed, pull-back, element and lock. */
const RUN_LENGTH = 9;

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

/** A replay file: one visit to a level, from its start. */
export const recordingSchema = z
  .strictObject({
    version: z.literal(VERSION, `This build reads recordings of version ${VERSION}`),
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

/** Reads the intent of the run that starts at `at`. */
export function readIntent(runs: readonly number[], at: number, out: Intent): Intent {
  out.moveX = runs[at + 1] / MOVE_STEPS;
  out.moveZ = runs[at + 2] / MOVE_STEPS;
  out.viewYaw = (runs[at + 3] / YAW_STEPS) * TAU;
  out.held = runs[at + 4];
  out.pressed = runs[at + 5];
  out.pullBackGuards = runs[at + 6] === 1;
  out.element = runs[at + 7] === 0 ? null : ELEMENTS[runs[at + 7] - 1];
  out.lockId = runs[at + 8];
  return out;
}

/** Keeps all that enters a level's simulation. */
export class Recorder {
  private readonly runs: number[] = [];
  private readonly run = new Int32Array(RUN_LENGTH);
  private readonly commands: Recording['commands'] = [];
  private readonly hashes: string[] = [];
  private readonly progress: Progress;

  constructor(
    private readonly start: Pick<Recording, 'buildId' | 'level' | 'seed'>,
    progress: Progress,
  ) {
    this.progress = structuredClone(progress);
  }

  /** Sets `out` to the intent as the file will hold it, which is what the simulation must be given. */
  addIntent(intent: Intent, out: Intent): Intent {
    const { run, runs } = this;
    run[0] = 1;
    run[1] = Math.round(clamp(intent.moveX, -1, 1) * MOVE_STEPS);
    run[2] = Math.round(clamp(intent.moveZ, -1, 1) * MOVE_STEPS);
    run[3] = Math.round((wrapAngle(intent.viewYaw) / TAU) * YAW_STEPS);
    run[4] = intent.held & BUTTON_BITS;
    run[5] = intent.pressed & BUTTON_BITS;
    run[6] = intent.pullBackGuards ? 1 : 0;
    run[7] = intent.element ? ELEMENTS.indexOf(intent.element) + 1 : 0;
    run[8] = intent.lockId;
    const last = runs.length - RUN_LENGTH;
    let repeats = last >= 0;
    for (let i = 1; repeats && i < RUN_LENGTH; i++) repeats = runs[last + i] === run[i];
    if (repeats) runs[last] += 1;
    else for (let i = 0; i < RUN_LENGTH; i++) runs.push(run[i]);
    return readIntent(runs, runs.length - RUN_LENGTH, out);
  }

  addCommand(tick: number, command: Command): void {
    this.commands.push({ tick, command });
  }

  addHash(hash: string): void {
    this.hashes.push(hash);
  }

  toText(ticks: number, finalHash: string): string {
    const { runs, progress, commands, hashes } = this;
    const intents = Array.from({ length: runs.length / RUN_LENGTH }, (_, i) =>
      runs.slice(i * RUN_LENGTH, (i + 1) * RUN_LENGTH),
    );
    return JSON.stringify({ version: VERSION, ...this.start, progress, ticks, intents, commands, hashes, finalHash });
  }
}
