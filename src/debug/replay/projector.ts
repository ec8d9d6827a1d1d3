import { signal } from '@preact/signals';
import { checkSize } from '../../content/parse.ts';
import { problemsOf } from '../../content/problems.ts';
import { noSuch } from '../../content/unknown.ts';
import { clamp, wrapAngle } from '../../core/maths.ts';
import type { SavedGame } from '../../sim/game.ts';
import { MAX_RECORDING_BYTES, type Recording } from '../../sim/recording.ts';
import { readRecording } from '../../sim/replay.ts';
import type { Bench } from '../workbench/bench.ts';
import { Screening, type Voice } from './screening.ts';

/** A seek gives the page a turn this often, so that the slider stays in hand. */
const SLICE_MILLISECONDS = 30;

/** A recording that is loaded. */
export interface Reel {
  name: string;
  recording: Recording;
}

/** Shows recordings in the page's game, and gives the player's own game back afterwards. */
export class Projector {
  readonly reel = signal<Reel | null>(null);
  /** The tick that a seek is making for. */
  readonly sought = signal<number | null>(null);
  /** Why a file was refused, or why the showing stopped. */
  readonly problems = signal<readonly string[]>([]);
  private screening: Screening | null = null;
  private isRewinding = false;

  /** `bench` is the workbench that was opened last. */
  constructor(public bench: Bench) {
    bench.game.events.on('levelEntered', () => this.levelEntered());
  }

  /** A file that is refused changes nothing. */
  async load(file: File): Promise<void> {
    const { game, loader, passages } = this.bench.host;
    try {
      checkSize(file.name, file.size, MAX_RECORDING_BYTES);
      const recording = readRecording(new Uint8Array(await file.arrayBuffer()), file.name, game.buildId);
      if (!loader.levels.includes(recording.level))
        throw new Error(`${file.name}: ${noSuch('level', recording.level, loader.levels)}`);
      await passages.visit(recording.level, file.name, () => this.rewind({ name: file.name, recording }));
    } catch (error) {
      this.problems.value = problemsOf(error);
    }
  }

  /** Goes to a tick: forwards by simulating on, backwards by simulating again. A later call takes over from this one. */
  async seek(tick: number): Promise<void> {
    const { reel, sought, bench } = this;
    if (!reel.value) return;
    const isSeeking = sought.value !== null;
    sought.value = clamp(Math.round(tick), 0, reel.value.recording.ticks);
    if (isSeeking) return;
    const { game, passages } = bench.host;
    try {
      while (reel.value && sought.value !== game.state.tick) {
        const shown = reel.value;
        if (sought.value < game.state.tick) {
          await passages.rebuild(async () => {
            this.rewind(shown);
            await this.hurry();
          });
        } else if (this.canAdvance) await this.hurry();
        else break;
      }
    } catch (error) {
      this.problems.value = problemsOf(error);
    } finally {
      sought.value = null;
    }
  }

  /** Gives the player's own game back, as a reload would. */
  async eject(): Promise<void> {
    const own = this.bench.game.usher?.own;
    this.sought.value &&= this.bench.game.state.tick;
    try {
      if (own) await this.bench.host.passages.restore(own, () => {});
    } catch (error) {
      this.problems.value = ['Your own game did not load, so the recording stays. Try again.', ...problemsOf(error)];
    }
  }

  /** Ends the showing as the workbench closes. If the own game will not load, the tab comes back, to say so and try again. */
  async leave(): Promise<void> {
    await this.eject();
    if (this.reel.value) this.bench.host.inspect('replay');
  }

  /** The game's state has been replaced: unless that was a rewind, the showing is over. */
  private levelEntered(): void {
    if (this.isRewinding) return;
    this.screening = null;
    this.reel.value = null;
    this.problems.value = [];
    this.bench.host.pilot.standIn = null;
  }

  private get canAdvance(): boolean {
    return this.screening?.canAdvance === true;
  }

  private rewind(reel: Reel): void {
    const { game, pilot } = this.bench.host;
    const own: SavedGame = structuredClone(game.saved);
    this.isRewinding = true;
    try {
      game.restore(reel.recording);
    } finally {
      this.isRewinding = false;
    }
    this.screening = new Screening(game, reel.recording, own);
    this.problems.value = this.screening.fault ? [this.screening.fault] : [];
    this.reel.value = reel;
    pilot.standIn = () => this.tick();
  }

  private tick(): void {
    if (this.sought.value !== null || this.bench.game.state.paused) return;
    if (this.canAdvance) this.advance('aloud');
    else this.bench.clock.held.value = true;
  }

  /** Simulates on towards the tick that is sought, unheard. */
  private async hurry(): Promise<void> {
    const { game, pilot, presenter } = this.bench.host;
    const isShort = (): boolean => this.canAdvance && game.state.tick < (this.sought.value ?? 0);
    while (isShort()) {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (isShort() && performance.now() < until) this.advance('quiet');
      pilot.camera.cut(false);
      presenter.invalidate();
      this.bench.refresh();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** The camera faces where the player's did. */
  private advance(voice: Voice): void {
    const { screening } = this;
    const { camera } = this.bench.host.pilot;
    if (!screening) return;
    screening.advance(voice);
    camera.look({ yaw: wrapAngle(screening.viewYaw - camera.yaw), pitch: 0, zoom: 0 });
    if (screening.fault) this.problems.value = [screening.fault];
  }
}
