import { TICK_SECONDS } from '../core/time.ts';
import type { GameEvent } from '../sim/events.ts';
import { heroOf } from '../sim/state.ts';
import { Ambience } from './ambience/index.ts';
import { Bodies } from './bodies.ts';
import type { Catalogue } from './catalogue.ts';
import { Conductor } from './conductor.ts';
import { Scene } from './cues/cue.ts';
import { hear } from './cues/index.ts';
import { Ground } from './ground.ts';
import { type SoundHost, USUAL_VOLUME } from './host.ts';
import { Bus, Order, type Orders } from './orders.ts';
import { Speaker } from './speaker.ts';

/** The music, the beds and the volumes are all restated this often, so a synthesiser that starts late lacks nothing. */
const SURVEY_SECONDS = 0.1;
/** More ticks than this between frames were stepped by hand, and are not made up. */
const MOST_TICKS = 12;
/** Brings a fight to about -16 LUFS, which a phone can play. */
const MASTER_GAIN = 1.4;
/** How much is left of the music and of the ambience. */
const DUCKS = {
  paused: { music: 0.45, ambience: 0.25 },
  burst: { music: 0.3, ambience: 0.3 },
  fight: { music: 1, ambience: 0.7 },
  none: { music: 1, ambience: 1 },
};

/** A slider feels even when the gain is its square. */
function gainOf(percent: number): number {
  return (percent / USUAL_VOLUME) ** 2;
}

/** Listens to the game, and says on each frame what should be heard. It needs no browser. */
export class Soundscape {
  readonly speaker: Speaker;
  readonly conductor: Conductor;
  private readonly scene: Scene;
  /** Made on the first frame in a new place, when a level's scenery has come. */
  private place: { bodies: Bodies; ambience: Ambience } | null = null;
  private lastTick = 0;
  private unsurveyedTicks = 0;
  private surveySeconds = Number.NEGATIVE_INFINITY;
  private screen: 'play' | 'map' | 'menu' = 'play';

  constructor(
    private readonly host: SoundHost,
    catalogue: Catalogue,
  ) {
    this.speaker = new Speaker(host, catalogue);
    this.conductor = new Conductor(host.game);
    this.scene = new Scene(host.game, this.speaker);
    host.game.events.onAny((event) => this.hear(event));
  }

  /** Returns the frame's orders, which last until the next call. `seconds` is real time. */
  update(seconds: number): Orders {
    const { speaker } = this;
    const { tick } = this.host.game.state;
    speaker.orders.clear();
    speaker.ears.follow();
    this.place ??= this.arrive();
    const ticks = Math.min(tick - this.lastTick, MOST_TICKS);
    this.lastTick = tick;
    this.unsurveyedTicks += ticks;
    if (ticks > 0) this.place.bodies.update(ticks);
    this.followScreen();
    if (seconds - this.surveySeconds >= SURVEY_SECONDS) {
      this.surveySeconds = seconds;
      this.survey(this.place.ambience, this.unsurveyedTicks * TICK_SECONDS);
      this.unsurveyedTicks = 0;
    }
    speaker.flush(seconds);
    return speaker.orders;
  }

  private hear(event: GameEvent): void {
    if (event.type === 'levelEntered') {
      this.place = null;
      this.speaker.forget();
    }
    if ((event.type === 'levelEntered' && !event.renewed) || event.type === 'warped') this.conductor.startAfresh();
    if (event.type === 'teleported' && this.scene.isPlayed(event.actor)) this.place = null;
    if (event.type === 'campCleared') this.conductor.hearVictory();
    hear(event, this.scene);
  }

  private arrive(): NonNullable<Soundscape['place']> {
    const { host, scene, speaker } = this;
    speaker.orders.add(Order.hush, 0);
    this.lastTick = host.game.state.tick;
    return {
      bodies: new Bodies(scene, new Ground(host.game.level, host.soils())),
      ambience: new Ambience(host.game, speaker),
    };
  }

  private followScreen(): void {
    const { paused, readingIndex } = this.host.game.state;
    const screen = this.host.isMapOpen() ? 'map' : paused ? 'menu' : 'play';
    if (screen === this.screen) return;
    this.screen = screen;
    if (readingIndex < 0) this.speaker.play(screen === 'play' ? 'close' : screen === 'map' ? 'unfold' : 'open');
  }

  private survey(ambience: Ambience, seconds: number): void {
    const { speaker, conductor, host } = this;
    const { state } = host.game;
    conductor.update(seconds);
    speaker.theme(conductor.theme, conductor.mood === 'peace' ? 'onTheBar' : 'onTheBeat');
    ambience.update(seconds, !conductor.isFighting);

    speaker.orders.add(Order.echo, host.game.level.landscape.interior ? 1 : 0);

    const { masterVolume, musicVolume, effectsVolume, ambienceVolume } = host.settings.values;
    const master = gainOf(masterVolume) * MASTER_GAIN;
    const inPlay = heroOf(state).state === 'burst' ? DUCKS.burst : conductor.isFighting ? DUCKS.fight : DUCKS.none;
    const duck = state.paused ? DUCKS.paused : inPlay;
    speaker.volume(Bus.music, master * gainOf(musicVolume) * duck.music);
    speaker.volume(Bus.effects, master * gainOf(effectsVolume));
    speaker.volume(Bus.ambience, master * gainOf(ambienceVolume) * duck.ambience);
  }
}
