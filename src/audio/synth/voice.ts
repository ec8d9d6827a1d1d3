import { Pool, sweep } from '../../core/pool.ts';
import { type Random, randomBetween } from '../../core/random.ts';
import type { Placing } from '../orders.ts';
import type { Patch } from './patch.ts';
import { type Manner, Strand } from './strand.ts';
import { addRamped, BLOCK, BLOCK_SECONDS, Stereo, smoothingAt } from './units.ts';

/** No two playings of a recipe balance its layers quite alike. */
const LAYER_GAINS = [0.85, 1.15] as const;
const NEAR_HZ = 14_000;
const REMOTE_HZ = 1500;
const REMOTE_WET = 0.35;
/** A voice that gives way fades this fast: soon enough to make room, and with no click. */
export const GIVING_WAY_SECONDS = 0.03;

const mono = new Float32Array(BLOCK);

/** One playing of a recipe. */
export class Voice implements Manner {
  patch!: Patch;
  pitch = 1;
  colour = 1;
  noteSeconds = 0;
  age = 0;
  /** Its claim to be heard, when it began. */
  claim = 0;
  done = false;

  private readonly strands: Strand[] = [];
  private fade = 1;
  private fadeStep = 0;
  private left = 0;
  private right = 0;
  private send = 0;
  private lastLeft = 0;
  private lastRight = 0;
  private lastSend = 0;
  private smoothing = 1;
  private smoothed = 0;

  constructor(private readonly random: Random) {}

  get isFading(): boolean {
    return this.fadeStep > 0;
  }

  start(patch: Patch, placing: Placing, colour: number, noteSeconds: number): void {
    const { strands, random } = this;
    this.patch = patch;
    this.place(placing);
    this.colour = colour;
    this.noteSeconds = noteSeconds;
    this.age = this.fadeStep = this.smoothed = 0;
    this.fade = 1;
    this.done = false;
    this.lastLeft = this.left;
    this.lastRight = this.right;
    this.lastSend = this.send;
    for (let i = 0; i < patch.plans.length; i++) {
      strands[i] ??= new Strand(random);
      strands[i].start(patch.plans[i], this, randomBetween(random, LAYER_GAINS[0], LAYER_GAINS[1]));
    }
  }

  place({ gain, pan, pitch, remoteness }: Placing): void {
    const level = gain * this.patch.gain;
    this.left = level * Math.sqrt(Math.max(1 - pan, 0));
    this.right = level * Math.sqrt(Math.max(1 + pan, 0));
    this.send = level * (this.patch.wet + REMOTE_WET * remoteness);
    this.pitch = this.colour = pitch;
    this.smoothing = remoteness > 0 ? smoothingAt(NEAR_HZ * (REMOTE_HZ / NEAR_HZ) ** remoteness) : 1;
  }

  fadeOut(seconds: number): void {
    this.fadeStep = Math.max(this.fadeStep, BLOCK_SECONDS / seconds);
  }

  render(dry: Stereo, send: Float32Array): void {
    mono.fill(0);
    let isSounding = false;
    for (let i = 0; i < this.patch.plans.length; i++) isSounding = this.strands[i].render(mono, this) || isSounding;
    if (this.smoothing < 1) this.dull();
    this.age += BLOCK_SECONDS;
    this.fade = Math.max(this.fade - this.fadeStep, 0);
    this.done = !isSounding || this.fade === 0;
    const fade = this.fade * this.fade;
    addRamped(dry.left, mono, this.lastLeft, this.left * fade);
    addRamped(dry.right, mono, this.lastRight, this.right * fade);
    addRamped(send, mono, this.lastSend, this.send * fade);
    this.lastLeft = this.left * fade;
    this.lastRight = this.right * fade;
    this.lastSend = this.send * fade;
  }

  private dull(): void {
    const { smoothing } = this;
    let { smoothed } = this;
    for (let i = 0; i < BLOCK; i++) {
      smoothed += (mono[i] - smoothed) * smoothing;
      mono[i] = smoothed;
    }
    this.smoothed = smoothed;
  }
}

const isDone = (voice: Voice): boolean => voice.done;

/** Voices under one fader. */
export class Channel {
  readonly voices: Voice[] = [];
  readonly dry = new Stereo();
  private readonly send = new Float32Array(BLOCK);
  private readonly pool: Pool<Voice>;
  private gain = 0;

  constructor(random: Random) {
    this.pool = new Pool(() => new Voice(random));
  }

  start(patch: Patch, placing: Placing, colour = placing.pitch, noteSeconds = 0): Voice {
    const voice = this.pool.take();
    voice.start(patch, placing, colour, noteSeconds);
    this.voices.push(voice);
    return voice;
  }

  fadeOut(seconds: number): void {
    for (let i = 0; i < this.voices.length; i++) this.voices[i].fadeOut(seconds);
  }

  /** Fills `dry` with the next block, before the fader. */
  render(): void {
    const { voices, dry, send } = this;
    dry.clear();
    send.fill(0);
    for (let i = 0; i < voices.length; i++) voices[i].render(dry, send);
    sweep(voices, isDone, this.pool);
  }

  mixInto(out: Stereo, send: Float32Array, gain: number): void {
    addRamped(out.left, this.dry.left, this.gain, gain);
    addRamped(out.right, this.dry.right, this.gain, gain);
    addRamped(send, this.send, this.gain, gain);
    this.gain = gain;
  }
}
