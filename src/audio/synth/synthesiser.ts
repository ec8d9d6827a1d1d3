import type { SoundBank } from '../../content/sounds.ts';
import { createRandom } from '../../core/random.ts';
import { Bus, Order, type Placing, readOrders } from '../orders.ts';
import { Band } from './band.ts';
import { Beds } from './beds.ts';
import { Cast, type Playable } from './cast.ts';
import { Leveller, Limiter } from './dynamics.ts';
import { patchOf } from './patch.ts';
import { Reverb } from './reverb.ts';
import { BLOCK, BLOCK_SECONDS, Stereo } from './units.ts';

export const MOST_EFFECTS = 16;
const MOST_CALLS = 6;
const HUSH_SECONDS = 0.15;
const FADER_SECONDS = { down: 0.08, up: 0.35 };
/** With no word from the game for this long, it has stopped or is loading, and the sound fades away. */
const PATIENCE_SECONDS = 1.5;
/** After this long even the reverberation is over, and no work is done. */
const ASLEEP_SECONDS = 5;
/** How much of each side of the effects goes to the reverberation indoors. */
const HALL_SEND = 0.22;
const INAUDIBLE = 1e-4;

/** Turns orders into samples. It knows nothing of the game or of the browser. */
export class Synthesiser {
  readonly band: Band;
  readonly effects: Cast;
  readonly limiter = new Limiter();
  private readonly calls: Cast;
  private readonly beds: Beds;
  private readonly playables: Playable[];
  private readonly leveller = new Leveller();
  private readonly reverb = new Reverb();
  private readonly mix = new Stereo();
  private readonly limited = new Stereo();
  private readonly send = new Float32Array(BLOCK);
  /** By bus: what was asked for, and where the fader has got to. */
  private readonly volumes = new Float64Array(Object.keys(Bus).length);
  private readonly faders = this.volumes.slice();
  private unheardSeconds = ASLEEP_SECONDS;
  private echoes = false;

  constructor(bank: SoundBank, seed = 1) {
    const random = createRandom(seed, 'sound');
    this.band = new Band(bank, random);
    this.effects = new Cast(MOST_EFFECTS, random);
    this.calls = new Cast(MOST_CALLS, random);
    this.beds = new Beds(Object.values(bank.beds), random);
    this.playables = Object.values(bank.effects).map((effect) => ({ effect, patch: patchOf(effect) }));
  }

  receive(numbers: Float32Array): void {
    const wasAsleep = this.unheardSeconds >= ASLEEP_SECONDS;
    this.unheardSeconds = 0;
    readOrders(numbers, this.obey);
    // Nothing was sounding, so there is nothing to fade.
    if (wasAsleep) this.faders.set(this.volumes);
  }

  /** Fills two channels, whose length is a whole number of blocks. */
  render(left: Float32Array, right: Float32Array): void {
    for (let at = 0; at < left.length; at += BLOCK) {
      if (this.unheardSeconds < ASLEEP_SECONDS) this.renderBlock();
      else this.limited.clear();
      left.set(this.limited.left, at);
      right.set(this.limited.right, at);
    }
  }

  private renderBlock(): void {
    const { mix, send, faders, effects, calls, beds } = this;
    this.moveFaders();
    mix.clear();
    send.fill(0);
    if (faders[Bus.music] > INAUDIBLE) this.band.render(mix, send, faders[Bus.music]);
    effects.channel.render();
    const { dry } = effects.channel;
    const gain = faders[Bus.effects] * this.leveller.gainFor(dry);
    effects.channel.mixInto(mix, send, gain);
    for (let i = 0; this.echoes && i < BLOCK; i++) send[i] += (dry.left[i] + dry.right[i]) * gain * HALL_SEND;
    calls.channel.render();
    calls.channel.mixInto(mix, send, faders[Bus.ambience]);
    beds.render();
    beds.channel.mixInto(mix, send, faders[Bus.ambience]);
    this.reverb.render(send, mix);
    this.limiter.render(mix, this.limited);
  }

  private moveFaders(): void {
    const { faders, volumes } = this;
    this.unheardSeconds += BLOCK_SECONDS;
    for (let bus = 0; bus < faders.length; bus++) {
      const gap = (this.unheardSeconds < PATIENCE_SECONDS ? volumes[bus] : 0) - faders[bus];
      faders[bus] += (gap * BLOCK_SECONDS) / (gap < 0 ? FADER_SECONDS.down : FADER_SECONDS.up);
    }
  }

  private readonly obey = (order: Order, index: number, placing: Placing): void => {
    switch (order) {
      case Order.effect:
      case Order.call:
        if (this.playables[index])
          (order === Order.effect ? this.effects : this.calls).play(this.playables[index], placing);
        break;
      case Order.bed:
        this.beds.set(index, placing);
        break;
      case Order.theme:
      case Order.themeNow:
        this.band.want(index, order === Order.theme ? 'bar' : 'beat');
        break;
      case Order.stinger:
        if (this.volumes[Bus.music] > INAUDIBLE) this.band.sting(index);
        break;
      case Order.volume:
        this.volumes[index] = placing.gain;
        break;
      case Order.echo:
        this.echoes = index === 1;
        break;
      case Order.hush:
        this.effects.channel.fadeOut(HUSH_SECONDS);
        this.calls.channel.fadeOut(HUSH_SECONDS);
        break;
    }
  };
}
