import type { EffectName } from '../../../assets/sounds/index.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, type Monster } from '../../sim/state.ts';
import type { Speaker } from '../speaker.ts';
import { type Voice, voiceOf } from '../voices.ts';

/** A companion is heard this much less than the played fighter. */
const COMPANION_GAIN = 0.55;

type OfType<Event, Type> = Event extends { type: infer Types } ? (Type extends Types ? Event : never) : never;
export type EventOf<Type extends GameEvent['type']> = OfType<GameEvent, Type>;

/**
 * What each type of event sounds like: a function, or the name of an effect, which is played at the event's position
 * or on its actor or target. `null` says that it is silent on purpose. A test finds any type that is left out.
 */
export type Cues = {
  [Type in GameEvent['type']]?: EffectName | ((event: EventOf<Type>, scene: Scene) => void) | null;
};

/** What a cue works with. */
export class Scene {
  constructor(
    readonly game: GameView,
    readonly speaker: Speaker,
  ) {}

  actor(id: number): Actor | undefined {
    return actorById(this.game.state, id);
  }

  isPlayed(id: number): boolean {
    return id === this.game.state.heroId;
  }

  /** How loudly the deeds of an actor are heard, before distance. */
  gainOf(actor: Actor | undefined): number {
    return actor?.type === 'character' && !this.isPlayed(actor.id) ? COMPANION_GAIN : 1;
  }

  /** Plays an effect where an actor is, if it still is. */
  on(id: number, name: EffectName, gain = 1, pitch = 1): void {
    const actor = this.actor(id);
    if (actor) this.speaker.play(name, this.isPlayed(id) ? null : actor.position, gain * this.gainOf(actor), pitch);
  }

  voiceOf({ kind, rules }: Monster): Voice {
    return voiceOf(kind, rules, this.game.content.species.get(kind));
  }

  /** A monster's own sound. Anyone else makes none. */
  utter(id: number, line: 'notice' | 'windUp' | 'hurt' | 'death' | 'step' | 'roar', gain = 1): void {
    const actor = this.actor(id);
    if (actor?.type !== 'monster') return;
    const voice = this.voiceOf(actor);
    this.speaker.play(voice[line], actor.position, gain, voice.pitch);
  }
}
