import type { Layer } from '../../../src/content/sounds.ts';
import { after, air, CALL, cry, each, effect, grit, knock, metal, note, peal, rumble, thump, tone } from '../kit.ts';

function whistle(hz: number[], seconds: number, gain = 1): Layer {
  return tone({ hz, attack: seconds * 0.25, hold: seconds * 0.25, decay: seconds * 0.5, gain });
}

function hoot(hz: number[], hold: number): Layer {
  return tone({ wave: 'pipe', hz, attack: 0.05, hold, decay: 0.2, filter: { pass: 'low', hz: 800 } });
}

/** What is heard now and then, round about. */
export const CALLS = {
  finch: effect(
    CALL,
    -27,
    each([3600, 3500, 3300, 3100, 2900, 2800], 0.095, (hz) => whistle([hz * 1.2, hz * 0.8], 0.07)),
    after(0.62, whistle([2400, 3900, 2700], 0.22)),
  ),
  tit: effect(
    CALL,
    -27,
    each([0.7, 1, 0.9], 0.36, (gain) => [
      whistle([3900, 3700], 0.11, gain),
      after(0.15, whistle([2900, 2950], 0.15, gain)),
    ]),
  ),
  lark: effect(
    CALL,
    -24,
    tone({
      hz: 2300,
      attack: 0.2,
      hold: 0.9,
      decay: 0.5,
      grains: { hz: 12, steps: 5, rise: 0.25 },
      vibrato: { hz: 45, semitones: 0.8 },
    }),
  ),
  blackbird: effect(
    CALL,
    -24,
    tone({ hz: 1500, attack: 0.05, hold: 0.8, decay: 0.4, grains: { hz: 5.5, steps: 5, rise: 0.15 } }),
    after(1.1, { ...whistle([3200, 3800], 0.25, 0.4), tremolo: { hz: 35, depth: 1 } }),
  ),
  cuckoo: effect(
    CALL,
    -24,
    each([1, 2], 0.95, () => [hoot([690, 670], 0.05), after(0.3, hoot([555, 540], 0.12))]),
  ),
  woodpecker: effect(
    CALL,
    -18,
    each([1, 1, 0.9, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3], 0.055, (gain) => knock({ hz: 760, decay: 0.04, gain })),
  ),
  owl: effect(
    CALL,
    -26,
    hoot([400, 430, 390], 0.25),
    after(1, hoot([390, 400], 0.02)),
    after(1.3, { ...hoot([410, 430, 370], 0.5), tremolo: { hz: 12, depth: 0.5 } }),
  ),
  gull: effect(
    CALL,
    -22,
    each([1, 0.95, 0.9], 0.34, (pitch) =>
      tone({
        wave: 'reed',
        hz: [800, 1250, 1050, 760].map((hz) => hz * pitch),
        attack: 0.03,
        hold: 0.1,
        decay: 0.18,
        gain: pitch ** 4,
        filter: { pass: 'band', hz: 2000, q: 1.5 },
      }),
    ),
  ),
  hawk: effect(
    { ...CALL, wet: 0.5 },
    -29,
    tone({
      wave: 'pipe',
      hz: [2100, 2700, 2400, 2100, 1700],
      attack: 0.08,
      hold: 0.4,
      decay: 0.6,
      wander: { hz: 90, depth: 0.5, octaves: 0.04 },
    }),
  ),
  loon: effect(
    { ...CALL, wet: 0.6 },
    -29,
    tone({
      wave: 'pipe',
      hz: [560, 600, 880, 900, 890, 840],
      attack: 0.25,
      hold: 1,
      decay: 0.7,
      filter: { pass: 'low', hz: 1500 },
    }),
  ),
  frog: effect(
    CALL,
    -15,
    each([95, 120], 0.2, (hz) =>
      cry({ hz: [hz, hz * 1.2], vowels: 'oe', hold: 0.07, decay: 0.08, tremolo: { hz: 42, depth: 0.9 } }),
    ),
  ),
  howl: effect(
    { ...CALL, loudness: -32, wet: 0.7 },
    -33,
    tone({
      wave: 'pipe',
      hz: [330, 520, 540, 520, 490, 360],
      attack: 0.5,
      hold: 1.2,
      decay: 1.1,
      vibrato: { hz: 5, semitones: 0.15 },
    }),
  ),
  hen: effect(
    { ...CALL, loudness: -32 },
    -30,
    each([380, 400, 390], 0.17, (hz) =>
      cry({ hz: [hz, hz * 0.8], vowels: 'o', size: 0.6, attack: 0.008, decay: 0.08, drive: 3 }),
    ),
    after(0.56, cry({ hz: [420, 700, 560], vowels: 'oa', size: 0.6, hold: 0.1, decay: 0.2, drive: 3 })),
  ),
  windChimes: effect(
    { ...CALL, loudness: -33, varySemitones: 0 },
    -34,
    peal('B6 G6', 0.13, { decay: 1.5 }),
    after(0.45, peal('D6 A6 E6', 0.21, { decay: 1.8, gain: 0.7 })),
  ),
  anvil: effect(
    { ...CALL, loudness: -26, reachMetres: 55, varySemitones: 0.1 },
    -17,
    each([1, 0.9, 0.35], 0.48, (gain) => metal({ hz: note('D6'), decay: 0.5, gain })),
  ),
  millCreak: effect(
    { ...CALL, loudness: -27, reachMetres: 50 },
    -14,
    tone({
      wave: 'saw',
      hz: [34, 62, 40],
      attack: 0.3,
      hold: 0.3,
      decay: 0.4,
      gain: 4,
      filter: { pass: 'band', hz: [480, 760, 520], q: 8 },
    }),
    after(1.1, knock({ hz: 180, decay: 0.15, gain: 0.3 })),
  ),
  farThunder: effect(
    { ...CALL, loudness: -26, priority: 4, varySemitones: 3, wet: 0.6 },
    -20,
    rumble({ hz: [520, 300, 200], attack: 0.5, decay: 4, wander: { hz: 5, depth: 0.85, octaves: 0.5 } }),
    air({ hz: [520, 360], attack: 0.6, decay: 3.2, gain: 0.8, wander: { hz: 7, depth: 0.9, octaves: 0.3 } }),
  ),
  thunder: effect(
    { ...CALL, loudness: -20, priority: 5, varySemitones: 3, wet: 0.5 },
    -15,
    grit({ rate: [700, 60], hz: [1500, 500], q: 0.8, decay: 1, gain: 0.9 }),
    thump({ hz: 48, decay: 0.8, gain: 0.3 }),
    rumble({ hz: [1100, 380, 200], attack: 0.05, decay: 4.5, drive: 2, wander: { hz: 6, depth: 0.85, octaves: 0.5 } }),
    air({ hz: [600, 330], attack: 0.3, decay: 3.5, gain: 0.6, wander: { hz: 9, depth: 0.9, octaves: 0.3 } }),
  ),
};
