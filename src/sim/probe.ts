import type { Actor } from './state.ts';

/** What about an actor can change. `aim` is what a strategy is trying to do, and `stage` a boss's. */
export type Aspect = 'state' | 'stage' | 'strategy' | 'target' | 'aim';

type MonsterReason =
  | 'seen'
  | 'heard'
  | 'provoked'
  | 'called'
  | 'rested'
  | 'arrived'
  | 'stalled'
  | 'tooLong'
  | 'displaced'
  | 'home'
  | 'nearHome'
  | 'putBack'
  | 'noFoe'
  | 'leashed'
  | 'unreachable'
  | 'inRange'
  | 'escaped'
  | 'attackOver'
  | 'nearestFoe'
  | 'struckFromNearer'
  | 'sharedOut';

type BossReason =
  | 'approached'
  | 'deserted'
  | 'partyFallen'
  | 'playedOut'
  | 'nextPhase'
  | 'flightDue'
  | 'wardDue'
  | 'plunged'
  | 'parry'
  | 'weakPoint'
  | 'reaction'
  | 'ward'
  | 'directed';

type BodyReason =
  | 'staggered'
  | 'recovered'
  | 'killed'
  | 'stick'
  | 'pressed'
  | 'released'
  | 'winded'
  | 'airborne'
  | 'landed'
  | 'ranItsCourse'
  | 'cutShort'
  | 'handhold'
  | 'lostHold'
  | 'footing'
  | 'deepWater'
  | 'rescued'
  | 'moved'
  | 'revived';

type StrategyReason =
  | 'leftUnplayed'
  | 'takenOver'
  | 'ordered'
  | 'activity'
  | 'threatened'
  | 'foeChosen'
  | 'inSightline'
  | 'onShow'
  | 'strayed'
  | 'nobodyToFight'
  | 'playerActs'
  | 'spokenTo'
  | 'heroInFront'
  | 'anvilLent'
  | 'couldBeSpokenTo'
  | 'errand'
  | 'errandOver'
  | 'setOff'
  | 'atNode'
  | 'heldUp'
  | 'atPost';

/** Why a change was made, as the code that made it has it. The inspector has the words for each. */
export type Reason = MonsterReason | BossReason | BodyReason | StrategyReason;

/** Looks on while the inspector is open. It is no part of the state, and must change nothing. */
export interface Probe {
  /** Called just before the change. An aim may be noted again and again. `otherId` is whoever caused it. */
  note(actor: Actor, aspect: Aspect, to: string | number, why: Reason, otherId?: number): void;
  /** A system has had its part of the tick. */
  lap(system: string): void;
  /** The tick is over. */
  ticked(): void;
}
