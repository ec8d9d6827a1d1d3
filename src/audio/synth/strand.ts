import { nextRandom, type Random, randomBetween } from '../../core/random.ts';
import { Filter } from './filter.ts';
import type { Plan } from './patch.ts';
import { Source } from './sources.ts';
import { addRamped, BLOCK, BLOCK_SECONDS } from './units.ts';

const PENTATONIC_OCTAVES = [0, 2, 4, 7, 9].map((semitones) => semitones / 12);
/** Vibrato grows over this many of its cycles, as a player's does. */
const VIBRATO_ONSET_CYCLES = 2;
/** The share of a grain that is its attack. */
const GRAIN_ATTACK = 0.12;

const block = new Float32Array(BLOCK);

/** A course's value some share of the way through it, gliding evenly in pitch. */
function along(course: Float64Array, share: number): number {
  const last = course.length - 1;
  if (last === 0 || share >= 1) return course[last];
  const index = Math.floor(share * last);
  return course[index] * (course[index + 1] / course[index]) ** (share * last - index);
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** How a voice plays its layers. */
export interface Manner {
  /** Multiply the sources' and the filters' frequencies. */
  pitch: number;
  colour: number;
  /** How long the layers that sustain are held. */
  noteSeconds: number;
}

/** One layer as it sounds. */
export class Strand {
  private plan!: Plan;
  private readonly source = new Source();
  private readonly filter = new Filter();
  private gain = 0;
  private level = 0;
  private age = 0;
  private life = 0;
  private wanderShare = 0;
  private wanderFrom = 0;
  private wanderTo = 0;
  private grainShare = 0;
  private grainHz = 0;
  private grainOctaves = 0;

  constructor(private readonly random: Random) {}

  start(plan: Plan, manner: Manner, gain: number): void {
    const { random } = this;
    this.plan = plan;
    this.gain = plan.gain * gain;
    this.level = 0;
    this.age = -plan.at;
    this.life = (plan.sustains ? Math.max(manner.noteSeconds, plan.attack) : plan.attack + plan.hold) + plan.decay;
    this.wanderShare = nextRandom(random);
    this.wanderFrom = randomBetween(random, -1, 1);
    this.wanderTo = randomBetween(random, -1, 1);
    this.grainShare = 1;
    this.filter.reset();
    this.source.start(random);
    if (plan.wave === 'string') this.source.pluck(plan.hz[0] * manner.pitch, random);
  }

  /** Adds its next block. Returns whether there is more to come. */
  render(out: Float32Array, manner: Manner): boolean {
    if (this.age >= this.life) return false;
    this.age += BLOCK_SECONDS;
    const { plan, age } = this;
    if (age <= 0) return true;
    const envelope = this.envelope();
    const drift = plan.wanderHz > 0 ? this.wander() : 0;
    let level = this.gain * envelope * (1 - (plan.wanderDepth * (1 - drift)) / 2);
    if (plan.tremoloHz > 0) level *= 1 - plan.tremoloDepth * Math.sin(Math.PI * plan.tremoloHz * age) ** 2;
    if (plan.grainHz > 0) level *= this.grain();

    const driftOctaves = drift * plan.wanderOctaves;
    const octaves = driftOctaves + this.vibrato() + (plan.grainHz > 0 ? this.grainPitch() : 0);
    const hz = along(plan.hz, age / plan.glide) * manner.pitch;
    this.fill(octaves === 0 ? hz : hz * 2 ** octaves, envelope);
    if (plan.pass !== 'all') {
      const filterHz = along(plan.filterHz, age / plan.filterGlide) * manner.colour;
      this.filter.apply(block, plan, driftOctaves === 0 ? filterHz : filterHz * 2 ** driftOctaves);
    }
    if (plan.drive > 0) saturate(plan.drive);
    addRamped(out, block, this.level, level);
    this.level = level;
    return true;
  }

  private fill(hz: number, envelope: number): void {
    const { plan, source } = this;
    if (plan.wave === 'noise') source.noise(block);
    else if (plan.wave === 'clicks') source.clicks(block, hz, this.random);
    else if (plan.wave === 'string') source.ring(block);
    else source.repeat(block, plan, hz, envelope);
  }

  /** The decay is a cube, which is close to a natural one and yet ends at exactly nothing. */
  private envelope(): number {
    const { plan, age } = this;
    if (age < plan.attack) return ease(age / plan.attack);
    const left = Math.min(Math.max((this.life - age) / plan.decay, 0), 1);
    return left * left * left;
  }

  private vibrato(): number {
    const { vibratoHz, vibratoOctaves } = this.plan;
    if (vibratoHz === 0) return 0;
    const cycles = this.age * vibratoHz;
    return vibratoOctaves * Math.min(cycles / VIBRATO_ONSET_CYCLES, 1) * Math.sin(2 * Math.PI * cycles);
  }

  /** From -1 to 1. */
  private wander(): number {
    this.wanderShare += this.plan.wanderHz * BLOCK_SECONDS;
    if (this.wanderShare >= 1) {
      this.wanderShare -= 1;
      this.wanderFrom = this.wanderTo;
      this.wanderTo = randomBetween(this.random, -1, 1);
    }
    return this.wanderFrom + (this.wanderTo - this.wanderFrom) * ease(this.wanderShare);
  }

  /** The level of the grain under way. */
  private grain(): number {
    const { plan, random } = this;
    if (this.grainShare >= 1) {
      const step = Math.floor(nextRandom(random) * plan.grainSteps);
      this.grainOctaves =
        Math.floor(step / PENTATONIC_OCTAVES.length) + PENTATONIC_OCTAVES[step % PENTATONIC_OCTAVES.length];
      this.grainHz = plan.grainHz * randomBetween(random, 0.65, 1.5);
      this.grainShare = 0;
    }
    const share = Math.min(this.grainShare + this.grainHz * BLOCK_SECONDS, 1);
    this.grainShare = share;
    return share < GRAIN_ATTACK ? share / GRAIN_ATTACK : ((1 - share) / (1 - GRAIN_ATTACK)) ** 2;
  }

  private grainPitch(): number {
    return this.grainOctaves + this.plan.grainRise * this.grainShare;
  }
}

/** Keeps a wave of the usual level about as strong, while squaring it off. */
function saturate(drive: number): void {
  const makeUp = (1 + drive / 2) / drive;
  for (let i = 0; i < BLOCK; i++) {
    const driven = block[i] * drive;
    block[i] = (makeUp * driven) / (1 + Math.abs(driven));
  }
}
