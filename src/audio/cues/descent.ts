import type { Cues } from './cue.ts';

/** Each step of a throw is a little higher than the last. */
const PITCH_PER_STEP = 0.07;
const HIGHEST_PITCH = 1.35;

export const DESCENT_CUES = {
  floorEntered: 'region',
  floorCleared: (_, { speaker }) => speaker.play('stairOpens'),
  guardianCame: 'rockfall',
  embersWon: 'embers',
  foodEaten: 'munch',
  // What a power lays or throws has a sound of its own.
  powerActed: null,
  dieRolled: 'dieTumble',
  dieSettled: 'found',
  tileReached: ({ stepsLeft }, { speaker }) =>
    speaker.play('tileStep', null, 1, HIGHEST_PITCH - stepsLeft * PITCH_PER_STEP),
  tileLanded: ({ kind }, { speaker }) => {
    if (kind === 'chest' || kind === 'rest') speaker.play(kind);
  },
  boonsOffered: 'boonShown',
  boonTaken: 'boonTaken',
  upgradeBought: 'boonTaken',
  curseTaken: 'curse',
  curseLifted: 'unseal',
  runEnded: ({ outcome }, { speaker }) => {
    if (outcome === 'returned') speaker.sting('treasure');
  },
} satisfies Cues;
