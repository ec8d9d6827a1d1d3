import { z } from 'zod';

// The synthesiser imports only types from here, which keeps zod off the audio thread.

const seconds = z.number().min(0).max(20);
const share = z.number().min(0).max(1);
const decibels = z.number().min(-60).max(20);
const frequency = z.number().positive().max(12_000);
/** One value, or several that it glides through. */
const course = z.union([frequency, z.array(frequency).min(2)]);
const timesASecond = z.number().positive().max(200);

/** Repeating waves; then white noise, random clicks (`hz` of them a second) and a plucked string. */
const wave = z.enum(['sine', 'triangle', 'saw', 'square', 'pipe', 'reed', 'noise', 'clicks', 'string']);
export type Wave = z.output<typeof wave>;

/** One strand of a sound: a source, through a filter, under an envelope. Times are in seconds. */
const layerSchema = z
  .strictObject({
    wave,
    /** In a tuned instrument, a multiple of the note's frequency. */
    hz: course.optional(),
    /** How long `hz` takes over its course: by default, as long as the layer is heard. */
    glide: seconds.positive().optional(),
    gain: z.number().positive().max(4).optional(),
    at: seconds.optional(),
    attack: seconds.optional(),
    /** `note` holds until the note ends, or for as long as a bed is wanted. */
    hold: z.union([seconds, z.literal('note')]).optional(),
    decay: seconds.positive(),
    filter: z
      .strictObject({
        pass: z.enum(['low', 'band']),
        hz: course,
        q: z.number().min(0.3).max(40).optional(),
        glide: seconds.positive().optional(),
      })
      .optional(),
    /** Bends the wave by a sine at a multiple of its frequency, less as it fades: bells, metal and growls. */
    bend: z.strictObject({ ratio: z.number().positive(), depth: z.number().min(0).max(12) }).optional(),
    /** Three players, this many cents apart. */
    chorusCents: z.number().min(0).max(100).optional(),
    vibrato: z.strictObject({ hz: timesASecond, semitones: z.number().min(0).max(12) }).optional(),
    tremolo: z.strictObject({ hz: timesASecond, depth: share }).optional(),
    /** Drifts at random, in level and by `octaves` in pitch and filter: gusts, waves and rough throats. */
    wander: z.strictObject({ hz: timesASecond, depth: share, octaves: z.number().min(0).max(3) }).optional(),
    /** Breaks into short notes at random steps of a pentatonic scale, each sliding up by `rise` octaves. */
    grains: z.strictObject({ hz: timesASecond, steps: z.int().min(1).max(15), rise: z.number() }).optional(),
    /** Saturation, which gives a low sound the overtones that a small speaker can play. */
    drive: z.number().min(0).max(20).optional(),
  })
  .refine(({ wave, hz }) => wave === 'noise' || hz !== undefined, 'Give it a frequency, as "hz"')
  .refine(({ wave, filter }) => filter || (wave !== 'noise' && wave !== 'clicks'), 'Noise and clicks need a filter');
export type Layer = z.output<typeof layerSchema>;

const recipeSchema = z.strictObject({
  db: decibels,
  /** How much goes to the reverberation. */
  wet: share,
  layers: z.array(layerSchema).min(1).max(24),
});
export type Recipe = z.output<typeof recipeSchema>;

const effectSchema = recipeSchema.extend({
  /** What its loudest 200 ms should measure at full volume, in LUFS. `db` is the trim that gets it there. */
  loudness: z.number().min(-50).max(-8),
  /** Times its gain at the ears, this decides who is heard when there are too many. */
  priority: z.number().positive(),
  reachMetres: z.number().positive(),
  /** It is not started again sooner than this, unless much nearer. */
  gapSeconds: seconds,
  /** How many of it may sound at once. */
  most: z.int().min(1).max(8),
  /** Each playing is up to this many semitones off. */
  varySemitones: z.number().min(0).max(12),
});
export type Effect = z.output<typeof effectSchema>;

const instrumentSchema = recipeSchema.extend({ tuned: z.boolean(), pan: z.number().min(-1).max(1) });
export type Instrument = z.output<typeof instrumentSchema>;

const partSchema = z.strictObject({
  instrument: z.string(),
  role: z.enum(['melody', 'answer', 'chords', 'figure', 'bass', 'drums']),
  /** Bars, which repeat to fill the section. docs/sound.md has the notation. */
  notes: z.string(),
  /** For notes given as degrees of the chord: the lowest that its root may be, such as `D3`. */
  from: z.string().optional(),
  octaves: z.int().min(-3).max(3).optional(),
  db: decibels.optional(),
});
export type Part = z.output<typeof partSchema>;

const sectionSchema = z.strictObject({ chords: z.string(), parts: z.array(partSchema).min(1) });
export type Section = z.output<typeof sectionSchema>;

const scoreSchema = z.strictObject({
  tonic: z.string(),
  beatsAMinute: z.number().min(30).max(240),
  beatsABar: z.int().min(1).max(12),
  /** Lengths are written in steps. */
  stepsABeat: z.int().min(1).max(6),
  /** Moves the whole score up. */
  semitones: z.int().min(-12).max(12).optional(),
  db: decibels,
  /** Played once, before the form. */
  opening: sectionSchema.optional(),
  /** A theme goes round these; a stinger plays them once. */
  form: z.array(sectionSchema).min(1),
});
export type Score = z.output<typeof scoreSchema>;

/** Everything in `assets/sounds/`. */
export const soundBankSchema = z.strictObject({
  effects: z.record(z.string(), effectSchema),
  beds: z.record(z.string(), recipeSchema),
  instruments: z.record(z.string(), instrumentSchema),
  themes: z.record(z.string(), scoreSchema),
  stingers: z.record(z.string(), scoreSchema),
});
export type SoundBank = z.output<typeof soundBankSchema>;
