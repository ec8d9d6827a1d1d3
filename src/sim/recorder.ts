import { ELEMENTS } from '../content/elements.ts';
import { clamp, TAU, wrapAngle } from '../core/maths.ts';
import type { Command } from './commands.ts';
import type { Intent } from './intent.ts';
import type { Progress } from './progress.ts';

export const RECORDING_VERSION = 1;
export const MOVE_STEPS = 1000;
export const YAW_STEPS = 65_536;
export const BUTTON_BITS = 0xffff;
/** A run of equal intents: how many, then move x and z, view yaw, held, pressed, pull-back, element and lock. */
const RUN_LENGTH = 9;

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
  private readonly commands: { tick: number; command: Command }[] = [];
  private readonly hashes: string[] = [];
  private readonly progress: Progress;

  constructor(
    private readonly start: { buildId: string; level: string; seed: number },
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
    return JSON.stringify({
      version: RECORDING_VERSION,
      ...this.start,
      progress,
      ticks,
      intents,
      commands,
      hashes,
      finalHash,
    });
  }
}
