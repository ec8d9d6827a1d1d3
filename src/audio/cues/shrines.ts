import type { Cues } from './cue.ts';

export const SHRINES_CUES = {
  shrineCleared: ({ position }, { speaker }) => {
    speaker.play('awaken', position);
    speaker.sting('triumph');
  },
  checkpointReached: 'rest',
  trialBegan: (_, { speaker }) => speaker.play('rockfall'),
  trialWave: ({ places }, { speaker }) => speaker.play('charge', places[0], 1, 0.6),
  trialWon: null,
  heroNeeded: null,
  poolMoved: ({ rises }, { speaker }) => speaker.play('sluice', null, 1, rises ? 1 : 0.8),
} satisfies Cues;
