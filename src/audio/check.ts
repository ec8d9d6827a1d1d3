import { z } from 'zod';
import { type Score, type Section, type SoundBank, soundBankSchema } from '../content/sounds.ts';
import { type Passage, pitchClassOf, readSection } from './synth/notation.ts';

/** C2 to C7, with a little to spare. */
const KEYS = { lowest: 33, highest: 98 };

/** A passing note may be anything, but one that lasts more than a beat must not grind a semitone above the chord. */
function clashesIn({ notes, chords }: Passage, { stepsABeat, beatsABar }: Score): string[] {
  return notes.flatMap(({ step, steps, key, part }) => {
    const clashes = chords.some((chord) => {
      const shared = Math.min(step + steps, chord.step + chord.steps) - Math.max(step, chord.step);
      const above = (key - chord.root + 12) % 12;
      return shared > stepsABeat && !chord.intervals.includes(above) && chord.intervals.includes((above + 11) % 12);
    });
    const bar = Math.floor(step / stepsABeat / beatsABar) + 1;
    return key > 0 && clashes ? `the ${part.instrument} holds a note against the chord in bar ${bar}` : [];
  });
}

function checkSection(section: Section, score: Score, { instruments }: SoundBank): string[] {
  const unknown = section.parts.filter(({ instrument }) => !Object.hasOwn(instruments, instrument));
  if (unknown.length > 0) return unknown.map(({ instrument }) => `there is no instrument "${instrument}"`);
  try {
    pitchClassOf(score.tonic);
    const passage = readSection(section, score);
    const unplayable = passage.notes.flatMap(({ key, part: { instrument } }) => {
      if (instruments[instrument].tuned === (key === 0))
        return `the ${instrument} takes ${key === 0 ? 'notes' : 'only "x"'}`;
      return key > 0 && (key < KEYS.lowest || key > KEYS.highest) ? `the ${instrument} goes out of range` : [];
    });
    return [...new Set([...unplayable, ...clashesIn(passage, score)])];
  } catch (error) {
    return [(error as Error).message];
  }
}

/** What is wrong with the sounds, one problem a line. The game itself trusts them. */
export function checkSounds(bank: SoundBank): string[] {
  const { error } = soundBankSchema.safeParse(bank);
  if (error) return error.issues.map(({ path, message }) => `assets/sounds: ${z.core.toDotPath(path)}: ${message}`);
  return (['themes', 'stingers'] as const).flatMap((shelf) =>
    Object.entries(bank[shelf]).flatMap(([name, score]) => {
      const sections = score.form.map((section, index): [string, Section] => [`form[${index}]`, section]);
      if (score.opening) sections.unshift(['opening', score.opening]);
      return sections.flatMap(([place, section]) =>
        checkSection(section, score, bank).map((problem) => `assets/sounds: ${shelf}.${name}.${place}: ${problem}`),
      );
    }),
  );
}
