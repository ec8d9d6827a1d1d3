import { clamp } from '../../core/maths.ts';
import type { Cues } from './cue.ts';

/** A landing or a dive at this speed is heard at the recipe's own strength. */
const USUAL_METRES_PER_SECOND = 9;
const HARD_LANDING = 2;

export const PARTY_CUES = {
  jumped: 'jump',
  landed: ({ actor, metresPerSecond }, scene) => {
    const force = metresPerSecond / USUAL_METRES_PER_SECOND;
    scene.on(actor, 'land', Math.min(force, HARD_LANDING));
    if (force > HARD_LANDING) scene.on(actor, 'heavy', 0.7);
  },
  gripped: 'grip',
  leapt: 'leap',
  gliderOpened: 'gliderOpen',
  turnedBack: 'turnBack',
  splashed: ({ actor, metresPerSecond }, scene) =>
    scene.on(actor, 'splash', clamp(Math.sqrt(metresPerSecond / USUAL_METRES_PER_SECOND) || 0, 0.3, 1.4)),
  blinked: 'blink',
  perfectBlink: 'perfectBlink',
  teleported: ({ actor, cause }, scene) => {
    if (cause === 'respawn' || cause === 'rescue') scene.on(actor, 'arrive');
  },
  burstReady: ({ actor }, scene) => {
    if (scene.isPlayed(actor)) scene.speaker.play('burstReady');
  },
  swapped: 'swap',
  recruited: (_, { speaker }) => speaker.sting('friend'),
  strategyChanged: (_, { speaker }) => speaker.play('press'),
  autoBattle: ({ on }, { speaker }) => speaker.play(on ? 'on' : 'off'),
  outmatched: 'deadEnd',
  gotUp: 'heal',
  partyFell: (_, { speaker }) => speaker.sting('fallen'),
  partyWoke: 'rest',
  recentre: 'move',
} satisfies Cues;
