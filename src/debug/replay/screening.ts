import { problemsOf } from '../../content/problems.ts';
import type { Command } from '../../sim/commands.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Game, SavedGame, Usher } from '../../sim/game.ts';
import type { Recording } from '../../sim/recording.ts';
import { Playback } from '../../sim/replay.ts';

/** What the page does for itself, which changes nothing that a recording holds. */
const VIEWERS_COMMANDS: Command['type'][] = ['pause', 'stopReading'];
/** The page would answer these by leaving the level or opening a screen. The recording holds what the player did. */
const REQUESTS: GameEvent['type'][] = ['gateUsed', 'screenAsked'];

/** Whether the views and the sound hear a tick's events. */
export type Voice = 'aloud' | 'quiet';

/** One showing of a recording from its start, in a game that has just been restored to that start. */
export class Screening implements Usher {
  /** How the game came to differ from the recording, which ends the showing. */
  fault: string | null = null;
  private playback: Playback | null = null;
  /** Who is acting on the game: the page, or the recording with its events heard or not. */
  private turn: 'page' | Voice = 'page';

  constructor(
    private readonly game: Game,
    recording: Recording,
    readonly own: SavedGame,
  ) {
    game.usher = this;
    this.act('quiet', () => {
      this.playback = new Playback(game, recording);
    });
  }

  /** Whether a tick can be played now: there is one left, and no menu has the game paused. */
  get canAdvance(): boolean {
    return this.game.usher === this && !this.fault && this.playback?.isOver === false && !this.game.state.paused;
  }

  /** Where the player's camera faced on the latest tick. */
  get viewYaw(): number {
    return this.playback?.intent.viewYaw ?? 0;
  }

  advance(voice: Voice): void {
    this.act(voice, () => this.playback?.advance());
  }

  admit({ type }: Command): void {
    if (this.turn === 'page' && !VIEWERS_COMMANDS.includes(type))
      throw new Error('A recording is playing, and cannot be changed');
  }

  passes({ type }: GameEvent): boolean {
    return this.turn !== 'quiet' && !REQUESTS.includes(type);
  }

  private act(voice: Voice, action: () => void): void {
    this.turn = voice;
    try {
      action();
    } catch (error) {
      this.fault = problemsOf(error).join(' ');
    }
    this.turn = 'page';
  }
}
