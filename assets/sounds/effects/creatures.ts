import type { Layer } from '../../../src/content/sounds.ts';
import {
  after,
  air,
  bubbles,
  cry,
  each,
  effect,
  FOLEY,
  grit,
  knock,
  MAGIC,
  STEP,
  sparkle,
  thump,
  tone,
  VOICE,
  WARNING,
} from '../kit.ts';

// Each family has a call on noticing, a wind-up, a cry when hurt, a death and a step.

const DEATH = { ...VOICE, loudness: -21, priority: 4, gapSeconds: 0.12 };
const HURT = { ...VOICE, loudness: -25, priority: 2, gapSeconds: 0.25 };
const PATTER = { ...STEP, loudness: -34, gapSeconds: 0.11, most: 2 };

export const hoarse = { wander: { hz: 55, depth: 0.6, octaves: 0.07 }, drive: 3 };
export const growling = { ...hoarse, tremolo: { hz: 29, depth: 0.65 } };
const wobble = { hz: 15, semitones: 2.2 };
const tumble = (hz: number): Layer[] => [
  thump({ hz, decay: 0.18, gain: 0.5 }),
  air({ hz: [hz * 7, hz * 3], decay: 0.18, gain: 0.6 }),
];

/** Wood or stone rubbing: pulses slow enough to count, through a resonance. */
export function creak(hz: number[], ringHz: number[], attack: number, decay: number): Layer {
  const filter = { pass: 'band', hz: ringHz, q: 7 } as const;
  return { wave: 'saw', hz, attack, decay, filter, gain: 4, drive: 8, wander: { hz: 25, depth: 0.4, octaves: 0.12 } };
}

export const CREATURES = {
  jellyNotice: effect(
    VOICE,
    -13,
    each([380, 520], 0.11, (hz) => tone({ wave: 'pipe', hz: [hz, hz * 1.7], attack: 0.01, decay: 0.16 })),
  ),
  jellyWindUp: effect(
    WARNING,
    -16,
    tone({ wave: 'pipe', hz: [240, 620], attack: 0.25, decay: 0.22, vibrato: wobble }),
    bubbles({ hz: 400, rate: 30, attack: 0.2, decay: 0.2, gain: 0.4 }),
  ),
  jellyHurt: effect(HURT, -14, tone({ wave: 'pipe', hz: [820, 430], decay: 0.22, vibrato: { hz: 28, semitones: 2 } })),
  jellyDeath: effect(
    DEATH,
    -14,
    tone({ wave: 'pipe', hz: [500, 900, 300, 170], decay: 0.5, vibrato: wobble }),
    after(
      0.16,
      air({ hz: [2200, 500], q: 2, decay: 0.3, gain: 0.7 }),
      bubbles({ hz: 480, rate: 28, decay: 0.6, gain: 0.6 }),
    ),
  ),
  jellyStep: effect(
    PATTER,
    -20,
    tone({ hz: [230, 480], attack: 0.008, decay: 0.09 }),
    air({ hz: [1300, 600], q: 3, decay: 0.08, gain: 0.5 }),
  ),

  spriteNotice: effect(VOICE, -16, cry({ hz: [380, 420, 680], vowels: 'ue', size: 0.75, hold: 0.08, decay: 0.18 })),
  spriteWindUp: effect(
    WARNING,
    -13,
    cry({
      hz: [300, 520],
      vowels: 'uei',
      size: 0.8,
      attack: 0.2,
      hold: 0.08,
      decay: 0.18,
      tremolo: { hz: 26, depth: 0.7 },
    }),
  ),
  spriteHurt: effect(HURT, -11, cry({ hz: [760, 480], vowels: 'ie', size: 0.75, attack: 0.008, decay: 0.2 })),
  spriteDeath: effect(
    DEATH,
    -17,
    cry({ hz: [720, 640, 260], vowels: 'iau', size: 0.75, hold: 0.15, decay: 0.5, vibrato: { hz: 11, semitones: 1 } }),
    after(0.4, tumble(140)),
  ),
  spriteStep: effect(PATTER, -17, knock({ hz: 330, decay: 0.05 }), air({ hz: 1300, decay: 0.05, gain: 0.4 })),

  timberNotice: effect(
    VOICE,
    -13,
    creak([45, 110], [600, 1000], 0.06, 0.35),
    each([420, 500], 0.08, (hz) => knock({ hz, decay: 0.07, gain: 0.5 })),
  ),
  timberWindUp: effect(
    WARNING,
    -15,
    creak([30, 95], [450, 1100], 0.3, 0.25),
    grit({ rate: 140, hz: 3000, q: 5, attack: 0.3, decay: 0.2, gain: 0.5 }),
  ),
  timberHurt: effect(HURT, -15, creak([130, 60], [950, 600], 0.01, 0.25)),
  timberDeath: effect(
    DEATH,
    -14,
    creak([120, 70, 22], [1000, 400], 0.03, 0.8),
    after(0.5, tumble(100), grit({ rate: [300, 30], hz: 1500, decay: 0.45 })),
  ),
  timberStep: effect(
    PATTER,
    -18,
    knock({ hz: 250, decay: 0.09 }),
    grit({ rate: 200, hz: 2200, decay: 0.1, gain: 0.5 }),
  ),

  bruteNotice: effect(VOICE, -11, cry({ hz: [105, 150, 130], vowels: 'uao', hold: 0.12, decay: 0.25, ...growling })),
  bruteWindUp: effect(
    WARNING,
    -10,
    cry({ hz: [90, 165], vowels: 'uoa', attack: 0.25, hold: 0.1, decay: 0.2, ...growling }),
  ),
  bruteHurt: effect(HURT, -11, cry({ hz: [190, 115], vowels: 'ao', attack: 0.008, decay: 0.24, ...hoarse })),
  bruteDeath: effect(
    DEATH,
    -11,
    cry({ hz: [180, 150, 70], vowels: 'aou', hold: 0.2, decay: 0.6, ...growling }),
    after(0.5, tumble(80)),
  ),
  bruteStep: effect(
    { ...PATTER, loudness: -32 },
    -17,
    tumble(95),
    grit({ rate: 120, hz: 2400, q: 9, decay: 0.12, gain: 0.4 }),
  ),

  rascalNotice: effect(
    VOICE,
    -13,
    each([300, 380], 0.13, (hz) => cry({ hz: [hz, hz * 1.25], vowels: 'ei', size: 0.9, decay: 0.15, ...hoarse })),
  ),
  rascalWindUp: effect(
    WARNING,
    -14,
    each([330, 310, 350], 0.085, (hz) => cry({ hz: [hz, hz * 0.85], vowels: 'e', decay: 0.09, gain: 0.6, ...hoarse })),
    creak([38, 80], [700, 1300], 0.3, 0.15),
  ),
  rascalHurt: effect(HURT, -14, cry({ hz: [470, 290], vowels: 'ae', size: 0.9, attack: 0.008, decay: 0.2, ...hoarse })),
  rascalDeath: effect(
    DEATH,
    -16,
    cry({ hz: [480, 400, 160], vowels: 'eau', size: 0.9, hold: 0.15, decay: 0.5, ...hoarse }),
    after(0.45, tumble(115)),
  ),
  rascalStep: effect(PATTER, -18, air({ hz: [900, 500], decay: 0.07 }), thump({ hz: 150, decay: 0.05, gain: 0.4 })),

  mysticNotice: effect(
    VOICE,
    -17,
    cry({ hz: [196, 262, 247], vowels: 'ou', hold: 0.2, decay: 0.3, vibrato: { hz: 7, semitones: 0.6 } }),
    grit({ rate: 240, hz: 3000, q: 4, decay: 0.4, gain: 0.4, tremolo: { hz: 9, depth: 1 } }),
  ),
  mysticWindUp: effect(
    { ...WARNING, wet: 0.35 },
    -16,
    each([196, 233, 294], 0.17, (hz) =>
      cry({ hz, vowels: 'uao', attack: 0.04, hold: 0.09, decay: 0.16, chorusCents: 12 }),
    ),
    sparkle({ hz: 1175, attack: 0.4, decay: 0.3, gain: 0.25 }),
  ),
  mysticHurt: effect(HURT, -13, cry({ hz: [350, 230], vowels: 'ou', attack: 0.008, decay: 0.24, ...hoarse })),
  mysticDeath: effect(
    { ...DEATH, wet: 0.35 },
    -17,
    cry({ hz: [370, 330, 130], vowels: 'aou', hold: 0.25, decay: 0.7, vibrato: { hz: 7, semitones: 1 } }),
    sparkle({ hz: [1500, 700], decay: 1, gain: 0.25 }),
    after(0.5, tumble(115)),
  ),
  mysticStep: effect(
    PATTER,
    -18,
    air({ hz: 650, decay: 0.07 }),
    grit({ rate: 200, hz: 3000, q: 6, decay: 0.12, gain: 0.6 }),
  ),

  rage: effect(
    MAGIC,
    -12,
    cry({ hz: [130, 220, 200], vowels: 'oa', attack: 0.08, hold: 0.25, decay: 0.35, chorusCents: 40, ...growling }),
    air({ hz: [900, 3000], attack: 0.1, decay: 0.5, gain: 0.3 }),
  ),
  spawn: effect(
    { ...FOLEY, gapSeconds: 0.3 },
    -18,
    air({ hz: [400, 1400], attack: 0.08, decay: 0.25 }),
    tone({ hz: [180, 520], attack: 0.05, decay: 0.15, gain: 0.6 }),
  ),
};
