import type { Cues } from './cue.ts';

/** Each of a race's rings sounds a step further up the scale. */
const RING_PITCHES = [1, 9 / 8, 5 / 4, 4 / 3, 3 / 2, 5 / 3, 2];

export const QUESTS_CUES = {
  questAccepted: 'questAccepted',
  questFinished: (_, { speaker }) => speaker.sting('solved'),
  questLapsed: null,
  stepPassed: 'stepPassed',
  clockStarted: 'clockStarted',
  clockRanOut: 'wrong',
  ringPassed: ({ ring }, { speaker }) => speaker.play('ringPassed', null, 1, RING_PITCHES[ring % RING_PITCHES.length]),
  tracked: ({ quest }, { speaker }) => speaker.play(quest ? 'ping' : 'off'),
  remarked: 'lineSpoken',
  talkBegan: null,
  talkEnded: null,
  lineSpoken: ({ speaker: kind }, { game, speaker }) =>
    speaker.play('lineSpoken', null, 1, game.content.village.villagers.get(kind)?.voice ?? 1),
  gateRefused: 'gateRefused',
} satisfies Cues;
