import type { EffectName } from '../../../assets/sounds/index.ts';
import type { PropChange } from '../../sim/props/events.ts';
import type { Cues, EventOf, Scene } from './cue.ts';
import { TOUCHES } from './names.ts';

const PROP_CHANGES: Partial<Record<PropChange, EffectName>> = {
  kindled: 'kindle',
  doused: 'douse',
  burnt: 'crumble',
  fuseLit: 'fuse',
  exploded: 'explosion',
  charged: 'charge',
  attuned: 'attune',
  grown: 'grow',
  spun: 'whirl',
  pressed: 'latch',
  pushed: 'shove',
  powered: 'machinery',
  stopped: 'windDown',
  returned: 'spawn',
  switchedOn: 'attune',
  switchedOff: 'douse',
  bumped: 'hitStone',
};

/** What burns is taken for wood, and the rest for stone. */
function propChanged({ change, index, position }: EventOf<'propChanged'>, { game, speaker }: Scene): void {
  const traits = game.state.props.all[index]?.rules.traits ?? {};
  const isWood = traits.flammable ?? traits.explosive ?? traits.floating;
  if (change === 'struck') speaker.play(isWood ? 'hitWood' : 'hitStone', position, 0.7);
  else if (change === 'broken') speaker.play(isWood ? 'splinter' : 'rockfall', position);
  else if (change === 'stopped' && traits.door) speaker.play('machinery', position, 1, 0.85);
  else speaker.play(PROP_CHANGES[change] ?? 'latch', position);
}

export const WORLD_CUES = {
  propChanged,
  grassKindled: 'kindle',
  grassDoused: 'douse',
  waterCharged: 'surge',
  conducted: ({ element, to }, { speaker }) => speaker.play(element === 'lightning' ? 'arc' : TOUCHES[element], to),
  puzzleSolved: (_, { speaker }) => speaker.sting('solved'),
  puzzleFailed: 'wrong',
  chestUnsealed: 'unseal',
  chestOpened: ({ position }, { speaker }) => {
    speaker.play('chest', position);
    speaker.sting('treasure');
  },
  campCleared: (_, { speaker }) => speaker.sting('cleared'),
  signRead: 'unfold',
  waystoneAwakened: ({ position }, { speaker }) => {
    speaker.play('awaken', position);
    speaker.sting('waystone');
  },
  waystoneRested: 'rest',
  warped: (_, { speaker }) => speaker.play('warp'),
  viewpointVisited: (_, { speaker }) => speaker.sting('vista'),
  gathered: ({ kind, position }, { speaker }) => speaker.play(kind === 'herb' ? 'pluck' : 'mine', position),
  found: 'found',
  regionEntered: 'region',
  guided: 'ping',
  arrived: 'arrived',
  trailEnded: 'deadEnd',
  pingCleared: 'off',
  screenAsked: null,
  gateUsed: 'arrive',
  levelEntered: ({ renewed }, { speaker }) => renewed || speaker.play('warp'),
} satisfies Cues;
