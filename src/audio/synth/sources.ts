import { nextRandom, type Random } from '../../core/random.ts';
import type { Plan } from './patch.ts';
import { BLOCK, SAMPLE_RATE } from './units.ts';
import { type RepeatingWave, SINE, SOURCE_RMS, TABLE_SIZE, tableFor } from './waves.ts';

const TABLE_MASK = TABLE_SIZE - 1;
/** The outer two of a chorus are softer, so that they seldom cancel the one in the middle. */
const CHORUS_SIDES = 0.55;
const CHORUS_GAIN = 1 / Math.sqrt(1 + 2 * CHORUS_SIDES ** 2);
const NOISE_GAIN = (SOURCE_RMS * Math.sqrt(3)) / 2 ** 31;
/** Enough for a string of 32 Hz. */
const STRING_SAMPLES = 1024;
/** Where along the string it is plucked, and how much of the pluck is the scrape of the finger. */
const PLUCK = { place: 0.23, scrape: 0.5 };
/** A string above this pitch is damped less on each round, since it makes so many more. */
const FULLY_DAMPED_HZ = 260;

/** Reads a table between its samples. `phase` is in samples, and may be any number of cycles on. */
function lookUp(table: Float32Array, phase: number): number {
  const whole = Math.floor(phase);
  const index = whole & TABLE_MASK;
  return table[index] + (table[index + 1] - table[index]) * (phase - whole);
}

/** The raw sound of a layer. Each method fills a block. */
export class Source {
  private phase = 0;
  private sharpPhase = 0;
  private flatPhase = 0;
  private bendPhase = 0;
  private bits = 1;
  private string: Float32Array | null = null;
  private stringLength = 2;
  private stringIndex = 0;
  private damping = 0;
  private tuning = 0;
  private lastSample = 0;
  private lastDamped = 0;
  private lastTuned = 0;

  start(random: Random): void {
    this.phase = 0;
    this.bendPhase = 0;
    this.sharpPhase = nextRandom(random) * TABLE_SIZE;
    this.flatPhase = nextRandom(random) * TABLE_SIZE;
    this.bits = (nextRandom(random) * 2 ** 30) | 1;
  }

  /** `brightness` is how much of the plan's bend is left. */
  repeat(out: Float32Array, plan: Plan, hz: number, brightness: number): void {
    const table = tableFor(plan.wave as RepeatingWave, hz);
    const step = (hz * TABLE_SIZE) / SAMPLE_RATE;
    const { phase, bendPhase } = this;
    if (plan.bendDepth > 0) {
      const bendStep = step * plan.bendRatio;
      const depth = (plan.bendDepth * brightness * TABLE_SIZE) / (2 * Math.PI);
      for (let i = 0; i < BLOCK; i++)
        out[i] = lookUp(table, phase + step * i + depth * lookUp(SINE, bendPhase + bendStep * i));
      this.bendPhase = (bendPhase + bendStep * BLOCK) % TABLE_SIZE;
    } else for (let i = 0; i < BLOCK; i++) out[i] = lookUp(table, phase + step * i);
    this.phase = (phase + step * BLOCK) % TABLE_SIZE;
    if (plan.chorus > 1) this.addChorus(out, table, step * plan.chorus, step / plan.chorus ** 0.8);
  }

  noise(out: Float32Array): void {
    let { bits } = this;
    for (let i = 0; i < BLOCK; i++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      out[i] = bits * NOISE_GAIN;
    }
    this.bits = bits;
  }

  /** Mostly faint clicks with a few strong ones, as in gravel, fire and rain. */
  clicks(out: Float32Array, perSecond: number, random: Random): void {
    out.fill(0);
    for (let due = (perSecond * BLOCK) / SAMPLE_RATE; due > nextRandom(random); due--) {
      const strength = nextRandom(random) * 2 - 1;
      out[Math.floor(nextRandom(random) * BLOCK)] = strength * Math.abs(strength);
    }
  }

  /** Readies a Karplus-Strong string: a loop one period long, which an all-pass filter tunes to a part of a sample. */
  pluck(hz: number, random: Random): void {
    this.string ??= new Float32Array(STRING_SAMPLES);
    this.damping = 0.5 * Math.min(FULLY_DAMPED_HZ / hz, 1);
    const period = Math.min(Math.max(SAMPLE_RATE / hz - this.damping, 3), STRING_SAMPLES);
    const length = Math.floor(period - 0.5);
    this.tuning = (1 - (period - length)) / (1 + (period - length));
    this.stringLength = length;
    this.stringIndex = this.lastSample = this.lastDamped = this.lastTuned = 0;
    let sum = 0;
    for (let i = 0; i < length; i++) {
      this.string[i] = Number(i < length * PLUCK.place) + PLUCK.scrape * (nextRandom(random) - 0.5);
      sum += this.string[i];
    }
    for (let i = 0; i < length; i++) this.string[i] -= sum / length;
  }

  ring(out: Float32Array): void {
    const string = this.string as Float32Array;
    const { damping, tuning, stringLength } = this;
    let { stringIndex, lastSample, lastDamped, lastTuned } = this;
    for (let i = 0; i < BLOCK; i++) {
      const sample = string[stringIndex];
      const damped = sample + (lastSample - sample) * damping;
      lastTuned = lastDamped + tuning * (damped - lastTuned);
      lastDamped = damped;
      out[i] = lastSample = sample;
      string[stringIndex] = lastTuned;
      stringIndex = stringIndex + 1 === stringLength ? 0 : stringIndex + 1;
    }
    this.stringIndex = stringIndex;
    this.lastSample = lastSample;
    this.lastDamped = lastDamped;
    this.lastTuned = lastTuned;
  }

  /** The two are unequally far off, or their beats would line up into a throb. */
  private addChorus(out: Float32Array, table: Float32Array, sharpStep: number, flatStep: number): void {
    const { sharpPhase, flatPhase } = this;
    for (let i = 0; i < BLOCK; i++) {
      const others = lookUp(table, sharpPhase + sharpStep * i) + lookUp(table, flatPhase + flatStep * i);
      out[i] = (out[i] + others * CHORUS_SIDES) * CHORUS_GAIN;
    }
    this.sharpPhase = (sharpPhase + sharpStep * BLOCK) % TABLE_SIZE;
    this.flatPhase = (flatPhase + flatStep * BLOCK) % TABLE_SIZE;
  }
}
