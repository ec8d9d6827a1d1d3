import type { Element } from '../../src/content/elements.ts';
import { angleBetween, radians, wrapAngle } from '../../src/core/maths.ts';
import { flatDistance, yawTowards } from '../../src/core/vector.ts';
import { type BossFight, fightOf } from '../../src/sim/bosses/state.ts';
import { dodge } from '../../src/sim/character/strategies/danger.ts';
import { createMind } from '../../src/sim/character/strategies/mind.ts';
import { head } from '../../src/sim/character/strategies/wayfinding.ts';
import { gapTo } from '../../src/sim/combat/shapes.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { type Character, heroOf, type Monster } from '../../src/sim/state.ts';
import type { Site } from '../../src/sim/world/site.ts';

/** Plays the hero for one tick against the enemies left, with the intents that a player has. */
export type Duellist = (site: Site, foes: Monster[]) => Intent;

/** Nobody presses faster than this. */
const PRESS_TICKS = 8;
const REACH_METRES = { closes: 1.7, strikes: 2.5 };
/** What to answer each aura with, best first. With none, she lays one. */
const ANSWERS: Record<Element, Element[]> = {
  water: ['fire', 'lightning', 'grass', 'wind'],
  fire: ['water', 'lightning', 'wind', 'grass'],
  grass: ['lightning', 'fire', 'water'],
  lightning: ['fire', 'grass', 'water', 'wind'],
  wind: ['water', 'fire', 'grass', 'lightning'],
};
const AURAS = ['water', 'fire', 'lightning', 'grass'] as const;
/** She leaves the updraft this far above a flying boss, and plunges from this near. */
const STOOP = { aboveMetres: 3, nearMetres: 2.5, footMetres: 0.9, jumpTicks: 14 };
const BEHIND_RADIANS = radians(50);

const nearestTo = ({ position }: Character, foes: Monster[]): Monster =>
  foes.reduce((a, b) => (flatDistance(a.position, position) <= flatDistance(b.position, position) ? a : b));

function approach(hero: Character, foe: Monster): Intent {
  const intent = createIntent();
  head(intent, yawTowards(hero.position, foe.position), gapTo(hero, foe) > REACH_METRES.closes ? 1 : 0);
  return intent;
}

const mayPress = ({ state }: Site, hero: Character, foe: Monster): boolean =>
  state.tick % PRESS_TICKS === 0 && gapTo(hero, foe) < REACH_METRES.strikes;

/** Walks up to the nearest enemy and presses attack. */
export const masher: Duellist = (site, foes) => {
  const hero = heroOf(site.state);
  const foe = nearestTo(hero, foes);
  return { ...approach(hero, foe), pressed: mayPress(site, hero, foe) ? Button.attack : 0 };
};

/** Walks up to the first enemy, and leaves the rest to auto-battle. */
export const bystander: Duellist = (site, foes) => {
  const intent = foes.some(({ targetId }) => targetId !== 0) ? createIntent() : approach(heroOf(site.state), foes[0]);
  return { ...intent, pressed: heroOf(site.state).strategy === 'playable' ? Button.auto : 0 };
};

/** Blinks from marked blows, answers auras, goes round to weak sides, bursts, and rides updrafts. */
export const adept: Duellist = (site, foes) => {
  const hero = heroOf(site.state);
  const foe = nearestTo(hero, foes);
  const intent = approach(hero, foe);
  const fight = fightOf(site.state, foe.id);
  if (fight?.stage === 'aloft' || fight?.stage === 'rising') return stoop(site, hero, foe, fight);
  // A companion's dodge, run on a copy so that the game's state is left alone. She fights on until it says to act.
  const evasion = createIntent();
  if (dodge(site, { ...hero, mind: { ...createMind(), foeId: foe.id } }, evasion) && evasion.pressed !== 0) {
    if (evasion.pressed === Button.jump || hero.blinkCharges.count > 0) return { ...evasion, held: evasion.pressed };
  }
  if (!hero.grounded || goRound(hero, foe, intent) || !mayPress(site, hero, foe)) return intent;

  const aura = foe.barrier.element ?? AURAS.find((element) => foe.elements.auras[element] > 0);
  const wanted = foe.shield === 'raised' ? ['fire' as const] : ANSWERS[aura ?? 'wind'];
  const answer = wanted.find((element) => hero.skillCooldowns[element].ticksLeft === 0 && element !== foe.element);
  if (hero.energy >= hero.rules.burst.energy.max && hero.element !== foe.element) intent.pressed = Button.burst;
  else intent.pressed = answer === hero.element ? Button.skill : Button.attack;
  intent.element = answer ?? null;
  return intent;
};

/** Circles towards the back of one that is weak there. Returns whether she has to. */
function goRound(hero: Character, foe: Monster, intent: Intent): boolean {
  const isOpenBehind = foe.rules.weakArc !== undefined && foe.targetId !== 0;
  const { viewYaw } = intent;
  if (!isOpenBehind || gapTo(hero, foe) > REACH_METRES.strikes || angleBetween(viewYaw, foe.yaw) < BEHIND_RADIANS)
    return false;
  const inwards = (gapTo(hero, foe) - 1) / 2;
  head(intent, viewYaw + Math.sign(wrapAngle(viewYaw - foe.yaw)) * (Math.PI / 2 - inwards), 1);
  return true;
}

function stoop({ state }: Site, hero: Character, boss: Monster, { current, stage }: BossFight): Intent {
  const intent = createIntent();
  const isAbove = hero.state === 'glide' && hero.position.y > boss.position.y + STOOP.aboveMetres;
  const goal = isAbove ? boss.position : current;
  const isThere = flatDistance(hero.position, goal) < STOOP.footMetres;
  head(intent, yawTowards(hero.position, goal), isThere ? 0 : 1);
  if (isAbove && stage === 'aloft' && gapTo(hero, boss) < STOOP.nearMetres) intent.pressed = Button.attack;
  else if (isThere && hero.state !== 'glide' && state.tick % STOOP.jumpTicks === 0) intent.pressed = Button.jump;
  return { ...intent, held: intent.pressed };
}
