import type { Instrument, Score, Section } from '../../content/sounds.ts';
import { type Random, randomBetween } from '../../core/random.ts';
import { createPlacing } from '../orders.ts';
import { type Note, type Passage, pitchClassOf, readSection } from './notation.ts';
import type { Patch } from './patch.ts';
import { BLOCK_SECONDS, CONCERT_A, fromDecibels, fromSemitones, hzOfKey } from './units.ts';
import { Channel, GIVING_WAY_SECONDS } from './voice.ts';

/** An instrument's filters follow its pitch only this far, as its body would. */
const COLOUR_FOLLOWS = 0.4;
const MOST_NOTES = 36;
/** A held note lets go a little early, so that the next one speaks. */
const HELD_SHARE = 0.94;
const TOUCH = [0.9, 1.08] as const;
const OFF_BEAT_GAIN = 0.88;
/** Higher notes sit further to the right, by this much an octave. */
const PAN_AN_OCTAVE = 0.14;

const placing = createPlacing();

export type Orchestra = ReadonlyMap<string, Instrument & { patch: Patch }>;

/** A score, ready to play. */
export interface Tune {
  score: Score;
  tonic: number;
  passages: Passage[];
  /** The passage that it goes round to. */
  loopIndex: number;
}

export function tuneOf(score: Score): Tune {
  const sections = score.opening ? [score.opening, ...score.form] : score.form;
  const read = new Map<Section, Passage>();
  for (const section of new Set(sections)) read.set(section, readSection(section, score));
  return {
    score,
    tonic: pitchClassOf(score.tonic) + (score.semitones ?? 0),
    passages: sections.map((section) => read.get(section) as Passage),
    loopIndex: sections.length - score.form.length,
  };
}

/** Plays one tune at a time, on a channel of its own. */
export class Player {
  readonly channel: Channel;
  tune: Tune | null = null;
  passageIndex = 0;
  /** Whether the last block crossed a beat, or a bar line. With no tune, every block does. */
  onBeat = true;
  onBar = true;
  private step = 0;
  private noteIndex = 0;
  private semitones = 0;

  constructor(
    private readonly orchestra: Orchestra,
    private readonly random: Random,
    private readonly ending: 'loops' | 'stops',
  ) {
    this.channel = new Channel(random);
  }

  begin(tune: Tune, passageIndex: number, semitones: number): void {
    this.tune = tune;
    this.passageIndex = passageIndex;
    this.semitones = semitones + (tune.score.semitones ?? 0);
    this.step = this.noteIndex = 0;
  }

  /** Starts the notes that fall in the next block. */
  advance(): void {
    this.onBeat = this.onBar = !this.tune;
    if (!this.tune) return;
    const { score, passages, loopIndex } = this.tune;
    const { notes, steps } = passages[this.passageIndex];
    const stepSeconds = 60 / score.beatsAMinute / score.stepsABeat;
    for (; this.noteIndex < notes.length && notes[this.noteIndex].step <= this.step; this.noteIndex++)
      this.sound(notes[this.noteIndex], score, stepSeconds);

    const lastBeat = Math.floor(this.step / score.stepsABeat);
    this.step += BLOCK_SECONDS / stepSeconds;
    const beat = Math.floor(this.step / score.stepsABeat);
    this.onBeat = beat > lastBeat;
    this.onBar = this.onBeat && beat % score.beatsABar === 0;
    if (this.step < steps) return;
    this.step -= steps;
    this.noteIndex = 0;
    this.passageIndex += 1;
    if (this.passageIndex < passages.length) return;
    if (this.ending === 'loops') this.passageIndex = loopIndex;
    else this.tune = null;
  }

  private sound({ step, steps, key, stress, part }: Note, score: Score, stepSeconds: number): void {
    const instrument = this.orchestra.get(part.instrument);
    if (!instrument) return;
    const aboveA = instrument.tuned ? key + this.semitones - CONCERT_A.key : 0;
    const touch = randomBetween(this.random, TOUCH[0], TOUCH[1]) * (step % score.stepsABeat === 0 ? 1 : OFF_BEAT_GAIN);
    placing.gain = fromDecibels(score.db + (part.db ?? 0)) * stress * touch;
    placing.pan = instrument.pan + (aboveA / 12) * PAN_AN_OCTAVE;
    placing.pitch = instrument.tuned ? hzOfKey(key + this.semitones) : 1;
    this.makeRoom();
    const colour = fromSemitones(aboveA * COLOUR_FOLLOWS) * Math.sqrt(stress * touch);
    this.channel.start(instrument.patch, placing, colour, steps * stepSeconds * HELD_SHARE);
  }

  /** The note that has rung longest past its end gives way. */
  private makeRoom(): void {
    const { voices } = this.channel;
    if (voices.length < MOST_NOTES) return;
    let stalest = voices[0];
    for (let i = 1; i < voices.length; i++) {
      const voice = voices[i];
      if (voice.age - voice.noteSeconds > stalest.age - stalest.noteSeconds) stalest = voice;
    }
    stalest.fadeOut(GIVING_WAY_SECONDS);
  }
}
