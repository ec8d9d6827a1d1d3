import { distance, flatDistance } from '../../core/vector.ts';
import { type BossFight, fightOf } from '../../sim/bosses/state.ts';
import { gapTo } from '../../sim/combat/shapes.ts';
import type { Reason } from '../../sim/probe.ts';
import { type Actor, type Character, heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { agentById, nameOf } from './agents.ts';
import { duration, metres, rounded } from './figures.ts';

/** The moment of a change, just before it is made. The simulation gives each reason only for the kind of actor that it fits. */
interface Moment {
  state: WorldState;
  actor: Actor;
  monster: Monster;
  character: Character;
  to: string | number;
  /** Whoever caused it, or else the actor's target, or else the hero. */
  other: Actor;
}

const fight = ({ state, actor }: Moment): BossFight => fightOf(state, actor.id) as BossFight;
const away = ({ actor, other }: Moment): string => metres(distance(actor.position, other.position));
const fromHome = ({ monster }: Moment): string => metres(flatDistance(monster.position, monster.home));
const heroFromLair = ({ state, monster }: Moment): string => metres(flatDistance(heroOf(state).position, monster.home));

/** A monster's attack by its name, or else by its first clip. */
export function attackName({ rules }: Monster, index: number): string {
  return rules.attacks[index].name ?? rules.attacks[index].moves[0].clip;
}

function inRange({ monster, other }: Moment): string {
  const [least, most] = monster.rules.attacks[monster.attackIndex].rangeMetres;
  const gap = metres(Math.max(gapTo(monster, other), 0));
  return `“${attackName(monster, monster.attackIndex)}” was ready, with ${nameOf(other)} at ${gap}; its rangeMetres is ${rounded(least)} to ${rounded(most)}`;
}

function pressed({ character, to }: Moment): string {
  const buttons: Record<string, string> = {
    charge: 'Attack was held',
    plunge: 'Attack was pressed in the air',
    glide: 'Jump was pressed in the air',
  };
  if (character.state === 'charge' && to === 'attack') return 'Attack was held until it was fully charged';
  return buttons[to] ?? `Its ${character.strategy === 'playable' ? 'player' : 'strategy'} pressed ${to}`;
}

const STICK: Record<string, string> = {
  idle: 'The stick was let go',
  walk: 'The stick was pushed lightly',
  run: 'The stick was pushed',
  sprint: 'The stick was pushed with sprint held',
};

const WORDS: Record<Reason, string | ((moment: Moment) => string)> = {
  seen: (at) => `Saw ${nameOf(at.other)} at ${away(at)}; its view.rangeMetres is ${at.monster.rules.view.rangeMetres}`,
  heard: (at) =>
    `Heard ${nameOf(at.other)} at ${away(at)}; its view.hearingMetres is ${at.monster.rules.view.hearingMetres}`,
  provoked: ({ other }) => `Provoked by ${nameOf(other)}`,
  called: (at) => `Called in by ${nameOf(at.other)} of its camp, ${away(at)} away`,
  rested: ({ actor }) => `Its wait ran out after ${duration(actor.stateTicks)}`,
  arrived: "Reached its patrol's goal",
  stalled: ({ monster }) => `Got nowhere for ${duration(monster.route.stalledTicks)}`,
  tooLong: ({ actor }) => `Had not reached its patrol's goal after ${duration(actor.stateTicks)}`,
  displaced: (at) => `Found itself ${fromHome(at)} from home`,
  home: 'Got home',
  nearHome: (at) => `Was held up ${fromHome(at)} from home, which is near enough`,
  putBack: 'Took too long to get home, and was put back',
  noFoe: ({ monster, other }) =>
    `No fighter stood within its chaseMetres of ${monster.rules.chaseMetres}: ${nameOf(other)} ${other.health.life === 'alive' ? `was at ${metres(flatDistance(monster.position, other.position))}` : 'had fallen'}`,
  leashed: (at) => `Was ${fromHome(at)} from home, past its leashMetres of ${at.monster.rules.leashMetres}`,
  unreachable: ({ monster, other }) =>
    `Could neither walk to nor shoot ${nameOf(other)} for ${duration(monster.unreachableTicks)}`,
  inRange,
  escaped: (at) =>
    `Broke off its string of blows: ${nameOf(at.other)} ${at.other.health.life === 'alive' ? `got ${away(at)} away` : 'fell'}`,
  attackOver: ({ monster }) => `Finished “${attackName(monster, monster.attackIndex)}”`,
  nearestFoe: 'Its target fell or left its chase range, and this one was the nearest',
  struckFromNearer: 'Was struck from nearer than its target, while it waited its turn',
  sharedOut: 'The pack shared itself out among the fighters',

  approached: (at) =>
    `The hero came within ${heroFromLair(at)}; its entrance.wakeMetres is ${fight(at).rules.entrance.wakeMetres}`,
  deserted: (at) => `The hero was ${heroFromLair(at)} out, past its arenaMetres of ${fight(at).rules.arenaMetres}`,
  partyFallen: 'The whole party had fallen',
  playedOut: (at) => `The stage played out after ${duration(fight(at).stageTicks)}`,
  nextPhase: (at) =>
    `At ${rounded((at.actor.health.hp / at.actor.stats.values.maxHp) * 100, 0)}% of its health, phase ${fight(at).phase + 1} began`,
  flightDue: "Its phase's flight was due",
  wardDue: "Its phase's ward was due again",
  plunged: 'A plunge struck it out of the air',
  parry: 'Was parried',
  weakPoint: 'A blow to its weak point filled the stagger meter',
  reaction: 'A reaction filled the stagger meter',
  ward: 'Its ward was broken',
  directed: (at) => `Its fight entered the stage “${fight(at).stage}”`,

  staggered: ({ actor, to }) =>
    `A blow ${to === 'stunned' ? 'stunned' : 'staggered'} it for ${duration(actor.reelTicks)}`,
  recovered: ({ actor }) => `Recovered after ${duration(actor.stateTicks)}`,
  killed: 'Its hit points ran out',
  stick: ({ to }) => STICK[to],
  pressed,
  released: 'The buttons called it off',
  winded: 'Ran out of stamina',
  airborne: 'Was off the ground, and not rising',
  landed: 'Came down on the ground',
  ranItsCourse: ({ actor }) => `“${actor.animation.clip}” ran its course in ${duration(actor.stateTicks)}`,
  cutShort: 'A press cut the end of the burst short',
  handhold: 'Pushed into a face that can be climbed',
  lostHold: 'Found nothing more to hold',
  footing: 'Found ground to stand on',
  deepWater: 'The water was too deep to wade',
  rescued: 'Was brought back to the last safe ground',
  moved: 'Was teleported',
  revived: 'Was revived',

  leftUnplayed: 'Nobody is playing it',
  takenOver: 'The player took it over',
  ordered: 'The player ordered it',
  activity: 'The hammer game began or ended',
  threatened: 'A blow was about to land where it stood',
  foeChosen: (at) => `${nameOf(at.other)}, at ${away(at)}, was the best foe for the ${at.character.strategy} strategy`,
  inSightline: 'It stood between the leader and the camera',
  onShow: "A talk, a game or a boss's entrance has the view",
  strayed: ({ state, actor }) =>
    `It had strayed ${metres(distance(actor.position, heroOf(state).position))} from the leader`,
  nobodyToFight: 'There was nobody to fight, or the leader was leaving',
  playerActs: 'The player moved or pressed a button',
  spokenTo: 'The hero spoke to it',
  heroInFront: (at) => `The hero came up in front, ${away(at)} away`,
  anvilLent: 'The hero has the anvil',
  couldBeSpokenTo: 'The hero is near enough to speak to it',
  errand: 'A quest sent for it',
  errandOver: 'Its errand was over',
  setOff: 'This curve was open to it, and it chose it',
  atNode: 'It is at a node, and rests there',
  heldUp: 'It was held up for too long, and turned back',
  atPost: 'It has no haunts, so it keeps to its post',
};

/** A reason in words, with the figures that it was decided on. Call it before the change is made. */
export function explain(state: WorldState, actor: Actor, to: string | number, why: Reason, otherId?: number): string {
  const words = WORDS[why];
  if (typeof words === 'string') return words;
  const other = agentById(state, otherId ?? actor.targetId) ?? heroOf(state);
  return words({ state, actor, monster: actor as Monster, character: actor as Character, to, other });
}
