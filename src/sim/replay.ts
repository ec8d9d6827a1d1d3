import { z } from 'zod';
import { parseFile } from '../content/parse.ts';
import { problemsOf } from '../content/problems.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Game } from './game.ts';
import { createIntent } from './intent.ts';
import { readIntent } from './recorder.ts';
import { MAX_RECORDING_BYTES, type Recording, recordingSchema } from './recording.ts';

/** Reads a replay file. One from another build is refused for that alone, since its commands may differ too. */
export function readRecording(bytes: Uint8Array, file: string, buildId: string): Recording {
  const fromThisBuild = z.looseObject({
    version: recordingSchema.shape.version,
    buildId: z.string().refine((id) => id === buildId, {
      error: ({ input }) =>
        `It was recorded on build ${input} and this is ${buildId}. The rules or the content differ, so it would not play out the same`,
    }),
  });
  const schema = fromThisBuild.transform((value): unknown => value).pipe(recordingSchema);
  return parseFile(bytes, file, schema, { maxBytes: MAX_RECORDING_BYTES });
}

/** Feeds a recording, tick by tick, to a game made from its level, seed and progress. It throws at the first hash that differs. */
export class Playback {
  /** Of the latest tick. */
  readonly intent = createIntent();
  private run = 0;
  private ticksIntoRun = 0;
  private nextCommand = 0;

  constructor(
    private readonly game: Game,
    private readonly recording: Recording,
  ) {
    this.giveCommands();
  }

  get isOver(): boolean {
    return this.run === this.recording.intents.length;
  }

  /** One tick, and the commands that followed it. */
  advance(): void {
    const { game, recording } = this;
    const run = recording.intents[this.run];
    if (game.state.paused)
      throw new Error(`The replay differs at tick ${game.state.tick}: the game is paused, but the recording goes on`);
    game.step(readIntent(run, 0, this.intent));
    if (++this.ticksIntoRun === run[0]) {
      this.run += 1;
      this.ticksIntoRun = 0;
    }
    const { tick } = game.state;
    if (tick % TICKS_PER_SECOND === 0) this.expectHash(recording.hashes[tick / TICKS_PER_SECOND - 1]);
    this.giveCommands();
  }

  private giveCommands(): void {
    const { game } = this;
    const { commands, finalHash } = this.recording;
    for (; commands[this.nextCommand]?.tick === game.state.tick; this.nextCommand++) {
      const { command } = commands[this.nextCommand];
      try {
        // A pause changes nothing, and whoever watches has pauses of their own.
        if (command.type !== 'pause') game.run(command);
      } catch (error) {
        throw new Error(`commands[${this.nextCommand}], at tick ${game.state.tick}, was refused: ${problemsOf(error)}`);
      }
    }
    if (this.isOver) this.expectHash(finalHash);
  }

  private expectHash(recorded: string): void {
    const hash = this.game.hash();
    if (hash !== recorded)
      throw new Error(`The hash differs at tick ${this.game.state.tick}: it is ${hash}, but ${recorded} was recorded`);
  }
}

/** Plays a whole recording. */
export function replay(game: Game, recording: Recording): void {
  const playback = new Playback(game, recording);
  while (!playback.isOver) playback.advance();
}
