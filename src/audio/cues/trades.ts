import type { Cues, EventOf, Scene } from './cue.ts';

/** Each strike that lands rings a step higher, up a pentatonic scale. */
const STRIKE_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const COUNT_PITCHES = [1, 9 / 8];

function hammerStruck({ grade, strike }: EventOf<'hammerStruck'>, { speaker }: Scene): void {
  const pitch = STRIKE_PITCHES[(strike - 1) % STRIKE_PITCHES.length];
  if (grade === 'miss') speaker.play('anvilMiss');
  else speaker.play(grade === 'good' ? 'anvilGood' : 'anvilPerfect', null, 1, pitch);
}

export const TRADES_CUES = {
  bought: 'coinsPaid',
  sold: 'coinsCounted',
  synthesised: 'brewed',
  cooked: 'sizzled',
  forged: 'forged',
  enhanced: 'forged',
  anvilTaken: 'kindle',
  anvilLeft: null,
  hammerCounted: ({ beatsLeft }, { speaker }) =>
    speaker.play('anvilCount', null, 1, COUNT_PITCHES[Number(beatsLeft === 1)]),
  hammerStruck,
  tempered: ({ finish }, { speaker }) => speaker.play(finish ? 'quenched' : 'douse'),
} satisfies Cues;
