import { keyOf } from '../../src/audio/synth/notation.ts';
import { hzOfKey } from '../../src/audio/synth/units.ts';
import type { Effect, Layer } from '../../src/content/sounds.ts';

type Course = NonNullable<Layer['hz']>;
/** A layer, with whatever its helper fills in left optional. */
type Sketch = Partial<Layer> & { hz: Course; decay: number };
export type Layers = (Layer | Layers)[];

export function flat(layers: Layers): Layer[] {
  return layers.flatMap((layer) => (Array.isArray(layer) ? flat(layer) : layer));
}

export function scaled(hz: Course, ratio: number): Course {
  return Array.isArray(hz) ? hz.map((each) => each * ratio) : hz * ratio;
}

/** The frequency of a note such as `F#5`. */
export function note(name: string): number {
  return hzOfKey(keyOf(name));
}

export function tone(sketch: Sketch): Layer {
  return { wave: 'sine', ...sketch };
}

/** A band of noise: swings, breaths, splashes and wind. The higher its `q`, the more it whistles. */
export function air({ hz, q = 1, glide, ...rest }: Sketch & { q?: number }): Layer {
  return { wave: 'noise', filter: { pass: 'band', hz, q, glide }, ...rest };
}

/** The first instant of a blow. */
export const crack = air({ hz: 2600, q: 0.8, decay: 0.03 });

/** Unsteady noise below a frequency: explosions, thunder and flames. */
export function rumble({ hz, glide, ...rest }: Sketch): Layer {
  const wander = { hz: 22, depth: 0.6, octaves: 0.25 };
  return { wave: 'noise', filter: { pass: 'low', hz, glide }, wander, ...rest };
}

/** `rate` clicks a second, ringing near a frequency: gravel, splinters, embers and rain. */
export function grit({ hz, rate, q = 2, ...rest }: Sketch & { rate: Course; q?: number }): Layer {
  const wander = { hz: 60, depth: 0, octaves: 0.5 };
  return { wave: 'clicks', hz: rate, filter: { pass: 'band', hz, q }, wander, drive: 1.5, ...rest };
}

/** The weight of a blow: a tone that drops to its pitch. */
export function thump({ hz, ...rest }: Sketch & { hz: number }): Layer {
  return { wave: 'sine', hz: [hz * 2.6, hz], glide: Math.min(rest.decay / 3, 0.07), drive: 3, ...rest };
}

/** A rap on something hollow. */
export function knock({ hz, ...rest }: Sketch & { hz: number }): Layer {
  return { wave: 'sine', hz: [hz * 1.15, hz], glide: 0.02, bend: { ratio: 1.63, depth: 1.6 }, ...rest };
}

export function bubbles({ rate, ...rest }: Sketch & { rate: number }): Layer {
  return { wave: 'sine', grains: { hz: rate, steps: 8, rise: 0.8 }, ...rest };
}

export function sparkle({ rate = 22, ...rest }: Sketch & { rate?: number }): Layer {
  return { wave: 'sine', grains: { hz: rate, steps: 8, rise: 0 }, ...rest };
}

/** A clear bell. */
export function chime(sketch: Sketch): Layer {
  return { wave: 'sine', bend: { ratio: 2, depth: 0.9 }, ...sketch };
}

/** A buzz that leaps about in pitch. */
export function zap(sketch: Sketch): Layer {
  const filter = { pass: 'band', hz: 1300, q: 0.9 } as const;
  return { wave: 'saw', filter, wander: { hz: 70, depth: 0.8, octaves: 0.7 }, drive: 10, ...sketch };
}

const PLATE_MODES = [1, 1.51, 2.32, 3.17];

/** Struck metal, whose overtones are out of tune and die sooner the higher they are. */
export function metal({ hz, decay, gain = 1, ...rest }: Sketch): Layer[] {
  return PLATE_MODES.map((mode) =>
    tone({ hz: scaled(hz, mode), decay: decay / Math.sqrt(mode), gain: (0.6 * gain) / mode, ...rest }),
  );
}

/** The first two resonances of a mouth. */
const VOWELS = { a: [800, 1250], e: [520, 1850], i: [320, 2300], o: [500, 880], u: [340, 760] };

/** A voice at a pitch, gliding through some vowels. A `size` above 1 is a larger throat. */
export function cry({ vowels, size = 1, gain = 1, ...rest }: Sketch & { vowels: string; size?: number }): Layer[] {
  return [0, 1].map((formant) => {
    const course = [...vowels].map((vowel) => VOWELS[vowel as keyof typeof VOWELS][formant] / size);
    const filter = { pass: 'band', hz: course.length > 1 ? course : course[0], q: 3.5 } as const;
    return { wave: 'saw', attack: 0.02, filter, gain: gain * 2, ...rest };
  });
}

/** The same layers, later. */
export function after(seconds: number, ...layers: Layers): Layer[] {
  return flat(layers).map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));
}

/** Layers made for each of some values in turn, `seconds` apart. */
export function each<Value>(values: Value[], seconds: number, make: (value: Value) => Layer | Layers): Layer[] {
  return values.flatMap((value, index) => after(index * seconds, make(value)));
}

/** Bells on some notes in turn. */
export function peal(notes: string, seconds: number, rest: Omit<Sketch, 'hz'>): Layer[] {
  return each(notes.split(' '), seconds, (name) => chime({ hz: note(name), ...rest }));
}

export type Kind = Omit<Effect, 'db' | 'layers'>;

// The kinds of effect, from the faintest to the greatest.
export const STEP: Kind = {
  loudness: -33,
  priority: 1,
  reachMetres: 16,
  gapSeconds: 0.05,
  most: 3,
  varySemitones: 2,
  wet: 0.03,
};
export const CALL: Kind = { ...STEP, loudness: -30, reachMetres: 90, most: 2, varySemitones: 1.5, wet: 0.25 };
export const FOLEY: Kind = { ...STEP, loudness: -27, priority: 2, reachMetres: 25, most: 2, wet: 0.06 };
export const TOUCH: Kind = { ...FOLEY, loudness: -29, priority: 8, gapSeconds: 0.04, varySemitones: 0 };
export const SWING: Kind = { ...FOLEY, loudness: -24, priority: 3, reachMetres: 35, varySemitones: 1.5, wet: 0.08 };
export const VOICE: Kind = { ...SWING, loudness: -23, reachMetres: 45, gapSeconds: 0.18, wet: 0.14 };
export const CHIME: Kind = { ...TOUCH, loudness: -23, reachMetres: 50, gapSeconds: 0.15, wet: 0.35 };
export const WARNING: Kind = { ...VOICE, loudness: -22, priority: 7, gapSeconds: 0.1, most: 3, varySemitones: 0.7 };
export const BLOW: Kind = {
  ...SWING,
  loudness: -21,
  priority: 4,
  reachMetres: 45,
  gapSeconds: 0.05,
  most: 3,
  wet: 0.1,
};
export const MAGIC: Kind = {
  ...BLOW,
  loudness: -20,
  priority: 5,
  gapSeconds: 0.12,
  most: 2,
  varySemitones: 1,
  wet: 0.22,
};
export const HEAVY: Kind = { ...MAGIC, loudness: -18, priority: 6, reachMetres: 80, gapSeconds: 0.1, wet: 0.2 };
export const GRAND: Kind = { ...HEAVY, loudness: -15, priority: 12, reachMetres: 150, varySemitones: 0.5, wet: 0.3 };

/** `db` trims it to its kind's loudness; `npm run listen` shows how near it is. */
export function effect(kind: Kind, db: number, ...layers: Layers): Effect {
  return { ...kind, db, layers: flat(layers) };
}
