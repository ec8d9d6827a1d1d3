import type { Part, Score, Section } from '../../content/sounds.ts';

const LETTERS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const OCTAVE = 12;
/** Semitones above the root: its third or what stands for it, its fifth, and any other note. */
const CHORD_KINDS: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
};
/** A degree of the chord, as which of its notes and how many octaves up. */
const DEGREES: Record<string, [note: number, octaves: number]> = {
  '1': [0, 0],
  '3': [1, 0],
  '5': [2, 0],
  '8': [0, 1],
  '10': [1, 1],
  '12': [2, 1],
  '15': [0, 2],
};
const STRESSES: Record<string, number> = { '!': 1.35, '': 1, '?': 0.55 };
const TOKEN = /^([^:!?]+)([!?]?)(?::(\d*\.?\d+))?$/;

/** Times are in steps from the start of the section. */
export interface Note {
  step: number;
  steps: number;
  /** A MIDI number. */
  key: number;
  stress: number;
  part: Part;
}

export interface Chord {
  step: number;
  steps: number;
  /** From 0 for C. */
  root: number;
  intervals: number[];
}

/** A section, written out note by note. */
export interface Passage {
  steps: number;
  chords: Chord[];
  /** In order of time. */
  notes: Note[];
}

/** From 0 for C, for a name such as `F#` or `Bb`. */
export function pitchClassOf(name: string): number {
  if (!/^[A-G][#b]?$/.test(name)) throw new Error(`"${name}" is not the name of a note`);
  return LETTERS[name[0]] + Number(name[1] === '#') - Number(name[1] === 'b');
}

/** The MIDI number of a note such as `F#4`. */
export function keyOf(name: string): number {
  const [, pitch, octave] = /^([A-G][#b]?)(\d)$/.exec(name) ?? [];
  if (!pitch) throw new Error(`"${name}" is not a note such as F#4, a degree of the chord, "*", "x" or "-"`);
  return pitchClassOf(pitch) + OCTAVE * (Number(octave) + 1);
}

function barsOf(text: string): string[][] {
  return text.split('|').map((bar) => bar.trim().split(/\s+/));
}

/** The chords of a bar share it equally. */
function readChords(text: string, barSteps: number): Chord[] {
  return barsOf(text).flatMap((names, bar) =>
    names.map((name, index) => {
      const [, root, kind] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
      if (!Object.hasOwn(CHORD_KINDS, kind)) throw new Error(`"${name}" is not a chord`);
      const steps = barSteps / names.length;
      return { step: bar * barSteps + index * steps, steps, root: pitchClassOf(root), intervals: CHORD_KINDS[kind] };
    }),
  );
}

interface Token {
  symbol: string;
  stress: number;
  steps: number;
}

function readBar(words: string[], barSteps: number): Token[] {
  const tokens = words.map((word) => {
    const [, symbol, stress, steps = '1'] = TOKEN.exec(word) ?? [];
    if (!symbol || Number(steps) === 0) throw new Error(`"${word}" is not a note with a length, such as F#4:2`);
    return { symbol, stress: STRESSES[stress], steps: Number(steps) };
  });
  const steps = tokens.reduce((sum, token) => sum + token.steps, 0);
  if (steps !== barSteps) throw new Error(`the bar "${words.join(' ')}" has ${steps} steps, not ${barSteps}`);
  return tokens;
}

/** A whole chord lies within the octave above `from`, so each voice moves as little as it can. */
function keysIn({ root, intervals }: Chord, symbol: string, { from }: Part): number[] {
  if (from === undefined) throw new Error(`"${symbol}" follows the chord, so the part needs a "from"`);
  const lowest = keyOf(from);
  const above = (pitchClass: number): number => lowest + ((((pitchClass - lowest) % OCTAVE) + OCTAVE) % OCTAVE);
  // A seventh leaves its root to the bass, since the two would grind this close.
  if (symbol === '*') return intervals.slice(-3).map((interval) => above(root + interval));
  const [note, octaves] = DEGREES[symbol];
  return [above(root) + intervals[note] + OCTAVE * octaves];
}

function notesOf({ symbol, stress, steps }: Token, step: number, part: Part, chords: Chord[]): Note[] {
  if (symbol === '-') return [];
  const shift = OCTAVE * (part.octaves ?? 0);
  if (symbol === 'x') return [{ step, steps, key: 0, stress, part }];
  if (symbol !== '*' && !Object.hasOwn(DEGREES, symbol))
    return [{ step, steps, key: keyOf(symbol) + shift, stress, part }];
  // One that is held over a change of chord moves with it.
  return chords.flatMap((chord) => {
    const from = Math.max(step, chord.step);
    const to = Math.min(step + steps, chord.step + chord.steps);
    if (from >= to) return [];
    return keysIn(chord, symbol, part).map((key) => ({ step: from, steps: to - from, key: key + shift, stress, part }));
  });
}

function readPart(part: Part, chords: Chord[], barCount: number, barSteps: number): Note[] {
  const bars = barsOf(part.notes).map((words) => readBar(words, barSteps));
  if (barCount % bars.length > 0) throw new Error(`its ${bars.length} bars do not go into the section's ${barCount}`);
  const notes: Note[] = [];
  for (let bar = 0, step = 0; bar < barCount; bar++) {
    for (const token of bars[bar % bars.length]) {
      notes.push(...notesOf(token, step, part, chords));
      step += token.steps;
    }
  }
  return notes;
}

/** Throws at the first thing that it cannot read, naming the part. */
export function readSection(section: Section, score: Pick<Score, 'beatsABar' | 'stepsABeat'>): Passage {
  const barSteps = score.beatsABar * score.stepsABeat;
  const barCount = barsOf(section.chords).length;
  const chords = readChords(section.chords, barSteps);
  const notes = section.parts.flatMap((part) => {
    try {
      return readPart(part, chords, barCount, barSteps);
    } catch (cause) {
      throw new Error(`the ${part.instrument}: ${(cause as Error).message}`);
    }
  });
  return { steps: barCount * barSteps, chords, notes: notes.sort((first, second) => first.step - second.step) };
}
