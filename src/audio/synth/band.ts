import type { SoundBank } from '../../content/sounds.ts';
import type { Random } from '../../core/random.ts';
import { patchOf } from './patch.ts';
import { Player, type Tune, tuneOf } from './player.ts';
import { BLOCK_SECONDS, type Stereo } from './units.ts';

/** How long the old theme rings on, after a change on the bar and after one on the beat. */
const RING_SECONDS = { bar: 1.6, beat: 0.5 };
const UNDER_STINGER = 0.16;
const SWELL_SECONDS = { down: 0.12, up: 1.4 };

/** Plays the themes and the stingers, and changes between them in time. */
export class Band {
  readonly theme: Player;
  readonly stinger: Player;
  private readonly themes: Tune[];
  private readonly stingers: Tune[];
  /** The passage at which each theme was left. */
  private readonly bookmarks = new Map<Tune, number>();
  private wanted: Tune | null = null;
  private changeOn: keyof typeof RING_SECONDS = 'bar';
  private wantedStinger: Tune | null = null;
  private level = 1;

  constructor(bank: SoundBank, random: Random) {
    const orchestra = new Map(
      Object.entries(bank.instruments).map(([name, recipe]) => [name, { ...recipe, patch: patchOf(recipe) }]),
    );
    this.theme = new Player(orchestra, random, 'loops');
    this.stinger = new Player(orchestra, random, 'stops');
    this.themes = Object.values(bank.themes).map(tuneOf);
    this.stingers = Object.values(bank.stingers).map(tuneOf);
  }

  /** An index that names no theme asks for none. */
  want(index: number, changeOn: keyof typeof RING_SECONDS): void {
    this.wanted = this.themes[index] ?? null;
    this.changeOn = changeOn;
  }

  /** One that is asked for while another plays follows it. */
  sting(index: number): void {
    if (this.stingers[index] !== this.stinger.tune) this.wantedStinger = this.stingers[index] ?? null;
  }

  render(out: Stereo, send: Float32Array, gain: number): void {
    const { theme, stinger } = this;
    if (this.wantedStinger && !stinger.tune && theme.onBeat) this.beginStinger(this.wantedStinger);
    if (this.wanted !== theme.tune && (this.changeOn === 'bar' ? theme.onBar : theme.onBeat)) this.changeTheme();
    theme.advance();
    stinger.advance();
    const goal = stinger.tune ? UNDER_STINGER : 1;
    this.level += ((goal - this.level) * BLOCK_SECONDS) / (goal < this.level ? SWELL_SECONDS.down : SWELL_SECONDS.up);
    theme.channel.render();
    theme.channel.mixInto(out, send, gain * this.level);
    stinger.channel.render();
    stinger.channel.mixInto(out, send, gain);
  }

  /** In the theme's key, by the nearest way. */
  private beginStinger(tune: Tune): void {
    const apart = ((this.wanted ?? tune).tonic - tune.tonic + 24) % 12;
    this.stinger.begin(tune, 0, apart > 6 ? apart - 12 : apart);
    this.wantedStinger = null;
  }

  private changeTheme(): void {
    const { theme, wanted, changeOn } = this;
    if (theme.tune) this.bookmarks.set(theme.tune, theme.passageIndex);
    theme.channel.fadeOut(RING_SECONDS[changeOn]);
    theme.tune = null;
    if (!wanted) return;
    // A fight opens afresh. A place takes up its tune where it left off, so that its start does not wear thin.
    theme.begin(wanted, changeOn === 'beat' ? 0 : (this.bookmarks.get(wanted) ?? 0), 0);
  }
}
