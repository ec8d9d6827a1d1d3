import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BANK } from '../../assets/sounds/index.ts';
import { checkSounds } from '../../src/audio/check.ts';
import { keyOf, pitchClassOf, readSection } from '../../src/audio/synth/notation.ts';
import { measure } from '../../tools/listen/measure.ts';
import { solo } from '../../tools/listen/solos.ts';

const METRE = { beatsABar: 2, stepsABeat: 2 };
const part = (notes, more = {}) => ({ instrument: 'harp', role: 'figure', from: 'C3', notes, ...more });
const read = (chords, notes) => readSection({ chords, parts: [part(notes)] }, METRE).notes;

function problemsWith(chords, ...parts) {
  const score = { tonic: 'C', beatsAMinute: 90, db: 0, ...METRE, form: [{ chords, parts }] };
  return checkSounds({ ...BANK, themes: { test: score }, stingers: {} }).join('\n');
}

test('the bank has no problems', () => {
  expect(checkSounds(BANK)).toEqual([]);
});

test('a mistake in a score is named, with its place', () => {
  expect(problemsWith('C', part('C4 D4 E4'))).toMatch(/themes\.test\.form\[0\]: the harp: .*has 3 steps, not 4/);
  expect(problemsWith('C', part('H4:4'))).toMatch(/"H4" is not a note/);
  expect(problemsWith('C13', part('C4:4'))).toMatch(/"C13" is not a chord/);
  expect(problemsWith('C | F | G', part('1:4 | 1:4'))).toMatch(/2 bars do not go into the section's 3/);
  expect(problemsWith('C', part('1:4', { from: undefined }))).toMatch(/needs a "from"/);
  expect(problemsWith('C', part('C4:4', { instrument: 'kazoo' }))).toMatch(/no instrument "kazoo"/);
  expect(problemsWith('C', part('C4:4', { instrument: 'snare' }))).toMatch(/snare takes only "x"/);
  expect(problemsWith('C', part('C9:4'))).toMatch(/out of range/);
  expect(problemsWith('C | C', part('F4 E4:3 | F4:4'))).toMatch(/against the chord in bar 2$/);
});

test('a mistake in a recipe is named', () => {
  const effects = { hiss: { ...BANK.effects.hit, layers: [{ wave: 'noise', decay: 1 }] } };
  expect(checkSounds({ ...BANK, effects })).toEqual([expect.stringMatching(/effects\.hiss\.layers\[0\]: .*filter/)]);
});

test('degrees follow the chord, and a held one moves with it', () => {
  const keys = (notes) => notes.map(({ key }) => key);
  expect(keys(read('Am', '1 3 5 8'))).toEqual(['A3', 'C4', 'E4', 'A4'].map(keyOf));
  expect(read('C G', '3:4')).toMatchObject([
    { step: 0, steps: 2, key: keyOf('E3') },
    { step: 2, steps: 2, key: keyOf('B3') },
  ]);
  expect(keys(read('G', '*:4')).sort()).toEqual(['D3', 'G3', 'B3'].map(keyOf));
});

test('any text is read into notes within the section, or refused with a reason', () => {
  const word = fc.constantFrom(
    'C4',
    'F#3:2',
    '1',
    '10!',
    '*:3',
    '-',
    'x?:.5',
    '|',
    ':',
    '7',
    'C4:0',
    'constructor',
    '',
  );
  const property = fc.property(fc.array(word, { maxLength: 6 }), (words) => {
    let notes = [];
    try {
      notes = read('C | F G', words.join(' '));
    } catch (error) {
      expect(error.message).toMatch(/^the harp: ("|the bar|its)/);
    }
    for (const { step, steps, key } of notes) expect(steps > 0 && step + steps <= 8 && key >= 0).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('every theme opens with the motif, in its own mode', () => {
  const DEGREE_OF_SEMITONE = [1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7];
  for (const [name, score] of Object.entries(BANK.themes)) {
    const { notes } = readSection(score.form[0], score);
    const tune = notes.filter(({ part }) => part === score.form[0].parts[0]).slice(0, 5);
    const degrees = tune.map(({ key }) => DEGREE_OF_SEMITONE[(key - pitchClassOf(score.tonic)) % 12]);
    expect(degrees, name).toEqual([1, 2, 5, 3, 6]);
  }
});

test('every tuned instrument plays the note that is written', () => {
  for (const [name, { tuned }] of Object.entries(BANK.instruments).filter(([name]) => name !== 'timpani')) {
    if (!tuned) continue;
    const form = [{ chords: 'A', parts: [part('A4:4', { instrument: name })] }];
    const bank = { ...BANK, themes: { note: { tonic: 'A', beatsAMinute: 60, db: 0, ...METRE, form } } };
    const [samples] = solo('themes', 'note', { bank, seconds: 0.8 });
    const strengthAt = (cents) => {
      const turn = (2 * Math.PI * 440 * 2 ** (cents / 1200)) / 32_000;
      let [real, imaginary] = [0, 0];
      for (let i = 0; i < samples.length; i += 4) {
        real += samples[i] * Math.cos(turn * i);
        imaginary += samples[i] * Math.sin(turn * i);
      }
      return Math.hypot(real, imaginary);
    };
    const offsets = Array.from({ length: 41 }, (_, i) => (i - 20) * 5);
    const strengths = offsets.map(strengthAt);
    expect(Math.abs(offsets[strengths.indexOf(Math.max(...strengths))]), name).toBeLessThanOrEqual(20);
  }
});

test('every effect is as loud as its kind, carries on a phone, is not harsh, and dies away', () => {
  const faults = Object.entries(BANK.effects).flatMap(([name, { loudness }]) => {
    const take = solo('effects', name);
    const { loudest, phoneLoss, treble, offset, peak } = measure(take);
    const last = 20 * Math.log10(Math.max(...take[0].subarray(-640).map(Math.abs)));
    const isSound =
      Math.abs(loudest - loudness) < 4.5 && phoneLoss < 5 && treble < -10 && offset < -70 && last < peak - 12;
    return isSound ? [] : { name, loudest, loudness, phoneLoss, treble, offset, last, peak };
  });
  expect(faults).toEqual([]);
});
