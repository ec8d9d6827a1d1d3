import type { Tactic } from '../../../content/companions.ts';
import { ELEMENTS } from '../../../content/elements.ts';
import { slotNamed } from '../../../content/fighter.ts';
import { cos, length2, sin } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { distance, flatDistance, yawTowards } from '../../../core/vector.ts';
import { currentFight } from '../../bosses/state.ts';
import { gapTo } from '../../combat/shapes.ts';
import { Button, createIntent, type Intent } from '../../intent.ts';
import { type Actor, type Character, heroOf, type WorldState } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import { cooldownOf } from '../skills.ts';
import { isFree, isTraversing } from '../states.ts';
import { pushOf } from '../stick.ts';
import { dodge } from './danger.ts';
import { chooseFoe, holds } from './foes.ts';
import { follow, standAside } from './follow.ts';
import type { Strategy } from './strategy.ts';
import { firstOpenYaw, goTo, halt, head } from './wayfinding.ts';

/** Further than this from the leader, it leaves the fight and goes back to her. */
const TETHER_METRES: Record<Tactic, number> = { offensive: 20, defensive: 6 };
/** Once it has turned back, it keeps on until it is this share of that away. */
const TETHER_SLACK = 0.6;
const RUNNING_METRES_PER_SECOND = 4;
const REST_TICKS = { afterCombo: toTicks(0.9), afterSkill: toTicks(2.5) };
/** Buttons that take the leader out of auto-battle's hands for as long as they are down. */
const OVERRIDES = Button.attack | Button.skill | Button.blink | Button.jump | Button.guard | Button.burst;
/** Tried in turn when backing away: straight back, and then to either side. */
const RETREAT_RADIANS = [Math.PI, 2.1, -2.1];
const STRAIGHT = [0];
/** The strip behind the leader in which a companion would hide the fight. */
const SIGHTLINE = { fromMetres: 0.8, toMetres: 7, asideMetres: 2, push: 1 };
/** Out of a fight it need only not hide her, and strolls aside. */
const AT_REST = { ...SIGHTLINE, asideMetres: 1.4, push: 0.45 };

const blank = createIntent();
const intent = createIntent();

/** Seeks the enemy and attacks. */
export const offensive: Strategy = (character, player, site) => fightUnaided(site, character, player, 'offensive');

/** Stays by the leader, heals, and deals with those who press her. */
export const defensive: Strategy = (character, player, site) => fightUnaided(site, character, player, 'defensive');

function fightUnaided(site: Site, character: Character, player: Intent, tactic: Tactic): Intent {
  const leader = heroOf(site.state);
  Object.assign(intent, blank).viewYaw = character.yaw;
  if (character.state === 'dead') return intent;
  const isOnFoot = !isTraversing(character.state) && !isTraversing(leader.state);
  const foe =
    isOnFoot && (character === leader || !isLeaving(leader)) ? chooseFoe(site, character, leader, tactic) : undefined;
  if (!foe) character.mind.foeId = 0;
  if (character === leader) return autoBattle(site, leader, foe, player, tactic);
  if (dodge(site, character, intent)) {
    site.probe?.note(character, 'aim', 'dodge', 'threatened');
    halt(character);
  } else if (foe && !isEntering(site.state) && !hasStrayed(character, leader, tactic)) {
    if (clearTheView(site, character, leader, player.viewYaw, SIGHTLINE))
      site.probe?.note(character, 'aim', 'step aside', 'inSightline');
    else fight(site, character, leader, foe, tactic);
  } else {
    if (isOnFoot && isOnShow(site.state)) {
      site.probe?.note(character, 'aim', 'stand aside', 'onShow');
      standAside(site, character, leader, player.viewYaw, intent);
    } else if (
      isOnFoot &&
      isAtRest(character, leader) &&
      clearTheView(site, character, leader, player.viewYaw, AT_REST)
    ) {
      site.probe?.note(character, 'aim', 'step aside', 'inSightline');
    } else {
      site.probe?.note(character, 'aim', 'follow', foe ? 'strayed' : 'nobodyToFight');
      follow(site, character, leader, intent);
    }
    if (character.lockedOn) intent.pressed |= Button.lock;
  }
  return intent;
}

/** The player still travels, dodges and bursts: auto-battle does none of those. */
function autoBattle(site: Site, leader: Character, foe: Actor | undefined, player: Intent, tactic: Tactic): Intent {
  if (!foe || pushOf(player) > 0 || (player.held | player.pressed) & OVERRIDES) {
    site.probe?.note(leader, 'aim', 'obey the player', foe ? 'playerActs' : 'nobodyToFight');
    halt(leader);
    return player;
  }
  fight(site, leader, leader, foe, tactic);
  intent.pressed |= player.pressed & (Button.nextElement | Button.interact);
  intent.element ??= player.element;
  return intent;
}

/** Whether the view is given over to a talk, a game or a boss's entrance. */
function isOnShow(state: WorldState): boolean {
  return state.activity === 'dialogue' || state.activity === 'hammer' || isEntering(state);
}

function isEntering(state: WorldState): boolean {
  return currentFight(state)?.stage === 'entrance';
}

/** A leader who runs on with her weapon put away has no wish to fight. */
function isLeaving({ velocity, battleTicksLeft }: Character): boolean {
  return battleTicksLeft === 0 && length2(velocity.x, velocity.z) > RUNNING_METRES_PER_SECOND;
}

function isAtRest({ mind }: Character, leader: Character): boolean {
  return mind.going === 'nowhere' && leader.state === 'idle';
}

function hasStrayed({ position, mind }: Character, leader: Character, tactic: Tactic): boolean {
  mind.returning = distance(position, leader.position) > TETHER_METRES[tactic] * (mind.returning ? TETHER_SLACK : 1);
  return mind.returning;
}

/** Steps aside from between the leader and the camera. Returns whether it has to. */
function clearTheView(
  site: Site,
  character: Character,
  leader: Character,
  viewYaw: number,
  strip: typeof SIGHTLINE,
): boolean {
  const { position } = character;
  const turn = yawTowards(leader.position, position) - viewYaw;
  const metres = flatDistance(leader.position, position);
  const behind = -cos(turn) * metres;
  const aside = sin(turn) * metres;
  if (behind < strip.fromMetres || behind > strip.toMetres || Math.abs(aside) > strip.asideMetres) return false;
  const yaw = firstOpenYaw(site, character, viewYaw + (aside >= 0 ? Math.PI : -Math.PI) / 2, STRAIGHT);
  if (yaw !== null) head(intent, yaw, strip.push);
  return yaw !== null;
}

function fight(site: Site, character: Character, leader: Character, foe: Actor, tactic: Tactic): void {
  const { mind, position, rules } = character;
  const { tick } = site.state;
  const [least, most] = rules.unaided[tactic].keepMetres;
  const metres = gapTo(character, foe);
  site.probe?.note(character, 'aim', `fight #${foe.id}`, 'foeChosen', foe.id);
  intent.viewYaw = yawTowards(position, foe.position);
  if (!character.lockedOn || character.targetId !== foe.id) intent.lockId = foe.id;
  if (character.state === 'skill') mind.skillTick = tick + REST_TICKS.afterSkill;
  if (character.comboStep === rules.combo.length) mind.attackTick = tick + REST_TICKS.afterCombo;

  if (tick >= mind.skillTick && castSkill(site, character, leader, foe, tactic)) return;
  if (metres > most || !mind.seesFoe) {
    // A defender waits for the enemy to come.
    if (tactic === 'offensive' || character === leader) goTo(site, character, foe.position, foe.position, 1, intent);
    else follow(site, character, leader, intent);
    return;
  }
  halt(character);
  if (tick >= mind.attackTick) intent.pressed |= Button.attack;
  // A leader on auto-battle holds her ground, or she would drag the fight across the level.
  else if (metres < least && character !== leader && isFree(character.state)) backAway(site, character);
}

function castSkill(site: Site, character: Character, leader: Character, foe: Actor, tactic: Tactic): boolean {
  const { skills } = character.rules.unaided[tactic];
  for (let i = 0; i < skills.length; i++) {
    const slot = slotNamed(character.rules, skills[i].skill);
    if (cooldownOf(character, slot).ticksLeft > 0 || !holds(site, skills[i].when, character, leader, foe)) continue;
    intent.element = ELEMENTS[slot];
    intent.pressed |= Button.skill;
    return true;
  }
  return false;
}

function backAway(site: Site, character: Character): void {
  const yaw = firstOpenYaw(site, character, intent.viewYaw, RETREAT_RADIANS);
  if (yaw !== null) head(intent, yaw, 1);
}
