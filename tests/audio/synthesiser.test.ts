import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BANK } from '../../assets/sounds/index.ts';
import { createPlacing, Order, Orders } from '../../src/audio/orders.ts';
import { CEILING } from '../../src/audio/synth/dynamics.ts';
import { MOST_EFFECTS, Synthesiser } from '../../src/audio/synth/synthesiser.ts';
import { BLOCK_SECONDS, SAMPLE_RATE } from '../../src/audio/synth/units.ts';
import { measure } from '../../tools/listen/measure.ts';
import { run } from '../../tools/listen/solos.ts';

const { meadow, battle } = BANK.themes;
const SMALL = { ...BANK, themes: { meadow, battle } };
const effect = (name) => Object.keys(BANK.effects).indexOf(name);
const placed = (changes) => ({ ...createPlacing(), ...changes });
const sounding = ({ effects }) => effects.channel.voices.filter((voice) => !voice.isFading);

test('the meter reads a full-scale 1 kHz tone in one channel as -3 LUFS', () => {
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, i) => Math.sin((2000 * Math.PI * i) / SAMPLE_RATE));
  expect(measure([tone, new Float32Array(tone.length)]).loudness).toBeCloseTo(-3, 0);
});

test('whatever it is told, no sample passes the ceiling and the voices stay few', () => {
  const order = fc.record({
    order: fc.constantFrom(Order.effect, Order.effect, Order.effect, ...Object.values(Order)),
    index: fc.oneof(fc.integer({ min: -1, max: 3 }), fc.nat(250)),
    gain: fc.constantFrom(0, 0.5, 1, 40, Number.NaN),
    pan: fc.constantFrom(-1, 0, 3),
    pitch: fc.constantFrom(0, 0.3, 1, 4, Number.POSITIVE_INFINITY),
    remoteness: fc.constantFrom(0, 1),
  });
  const frames = fc.array(fc.array(order, { minLength: 20, maxLength: 60 }), { minLength: 6, maxLength: 10 });
  const property = fc.property(frames, (frames) => {
    const synthesiser = new Synthesiser(SMALL);
    for (const frame of frames) {
      const take = run(synthesiser, 0.05, (orders) => {
        for (const each of frame) orders.add(each.order, each.index, each);
      });
      expect(take.every((side) => side.every((sample) => Math.abs(sample) <= CEILING + 1e-6))).toBe(true);
      expect(sounding(synthesiser).length).toBeLessThanOrEqual(MOST_EFFECTS);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('with every voice taken, a parry gets one and a far footstep does not', () => {
  const synthesiser = new Synthesiser(SMALL);
  const long = Object.keys(BANK.effects).filter((name) => /Skill|Death|Notice/.test(name));
  run(synthesiser, 0.02, (orders) => {
    for (const name of long) orders.add(Order.effect, effect(name));
  });
  const hasOneOf = (claim) => sounding(synthesiser).some((voice) => Math.abs(voice.claim - claim) < 1e-3);
  run(synthesiser, 0.01, (orders) => {
    orders.add(Order.effect, effect('stepGrass'), placed({ gain: 0.11 }));
    orders.add(Order.effect, effect('parry'), placed({ gain: 0.91 }));
  });
  expect(sounding(synthesiser)).toHaveLength(MOST_EFFECTS);
  expect(hasOneOf(0.11 * BANK.effects.stepGrass.priority)).toBe(false);
  expect(hasOneOf(0.91 * BANK.effects.parry.priority)).toBe(true);
});

test('a voice that gives way makes no click', () => {
  const layers = [{ wave: 'sine', hz: 200, attack: 0.02, hold: 1, decay: 0.1 }];
  const synthesiser = new Synthesiser({
    ...SMALL,
    effects: { hum: { ...BANK.effects.hit, db: -20, most: 1, layers } },
  });
  const [first, second] = [1, 2].map(() => run(synthesiser, 0.2, (orders) => orders.add(Order.effect, 0))[0]);
  const steepest = (samples) => Math.max(...samples.map((sample, i) => Math.abs(sample - (samples[i - 1] ?? sample))));
  expect(steepest([first.at(-1), ...second])).toBeLessThan(steepest([...first]) * 2);
});

test('a sound on the right is in the right channel, and no two playings are alike', () => {
  const synthesiser = new Synthesiser(SMALL);
  const play = () => run(synthesiser, 0.1, (orders) => orders.add(Order.effect, effect('hit'), placed({ pan: 0.8 })));
  const [left, right] = play();
  expect(measure([right, right]).loudness - measure([left, left]).loudness).toBeGreaterThan(6);
  play();
  const [first, second] = sounding(synthesiser);
  expect(first.pitch).not.toBe(second.pitch);
});

test.each([
  ['beat', Order.themeNow, 1],
  ['bar', Order.theme, meadow.beatsABar],
])('a change of theme waits for the next %s', (_, order, beats) => {
  const synthesiser = new Synthesiser(SMALL);
  let seconds = 0.2;
  run(synthesiser, seconds, (orders) => orders.add(Order.theme, 0));
  for (; synthesiser.band.theme.tune.score === meadow; seconds += BLOCK_SECONDS)
    run(synthesiser, BLOCK_SECONDS, (orders) => orders.add(order, 1));
  expect(seconds).toBeCloseTo((beats * 60) / meadow.beatsAMinute, 1.8);
});

test('when the game goes quiet it fades to nothing, and it comes back with the game', () => {
  const synthesiser = new Synthesiser(SMALL);
  run(synthesiser, 1, (orders) => orders.add(Order.themeNow, 1));
  const take = [new Float32Array(6 * SAMPLE_RATE), new Float32Array(6 * SAMPLE_RATE)];
  synthesiser.render(...take);
  expect(measure(take.map((side) => side.subarray(4 * SAMPLE_RATE))).peak).toBeLessThan(-80);
  synthesiser.receive(new Orders().numbers);
  expect(measure(run(synthesiser, 1)).loudness).toBeGreaterThan(-30);
});
