import type { Part, Score, Section } from '../../../src/content/sounds.ts';
import type { INSTRUMENTS } from '../instruments.ts';

type Name = keyof typeof INSTRUMENTS;
type Options = Pick<Part, 'from' | 'octaves' | 'db'>;

/** Makes the parts of a role, which sits `roleDb` below the melody. */
function role(name: Part['role'], roleDb: number, from?: string) {
  return (instrument: Name, notes: string, { db = 0, ...options }: Options = {}): Part => ({
    instrument,
    role: name,
    notes,
    from,
    db: roleDb + db,
    ...options,
  });
}

export const melody = role('melody', 0);
/** A second line, against the melody or in its pauses. */
export const answer = role('answer', -6, 'G3');
export const chords = role('chords', -12, 'G3');
export const figure = role('figure', -6, 'C3');
export const bass = role('bass', -6, 'D2');
export const drums = role('drums', -4);

export function section(harmony: string, ...parts: (Part | Part[])[]): Section {
  return { chords: harmony, parts: parts.flat() };
}

const NIGHT_TEMPO = 0.8;
/** Who takes each role after dark, and how much more softly. The drums go to bed. */
const NIGHT_PLAYERS: Partial<Record<Part['role'], { instrument: Name; db: number }>> = {
  melody: { instrument: 'celesta', db: 0 },
  answer: { instrument: 'piano', db: -2 },
  chords: { instrument: 'choir', db: -2 },
  figure: { instrument: 'harp', db: -2 },
  bass: { instrument: 'bass', db: -2 },
};

function sectionAtNight({ chords, parts }: Section): Section {
  const firstOfEachRole = parts.filter((part) => parts.find(({ role }) => role === part.role) === part);
  return {
    chords,
    parts: firstOfEachRole.flatMap((part) => {
      const player = NIGHT_PLAYERS[part.role];
      return player ? { ...part, instrument: player.instrument, db: (part.db ?? 0) + player.db } : [];
    }),
  };
}

/** The same tune as a lullaby: slower, softer and on other instruments. */
export function atNight(score: Score): Score {
  return {
    ...score,
    beatsAMinute: score.beatsAMinute * NIGHT_TEMPO,
    opening: score.opening && sectionAtNight(score.opening),
    form: score.form.map(sectionAtNight),
  };
}
