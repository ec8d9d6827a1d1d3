import type { Element } from '../../src/content/elements.ts';
import { angleBetween, radians, wrapAngle } from '../../src/core/maths.ts';
import { createRandom, nextRandom } from '../../src/core/random.ts';
import { toTicks } from '../../src/core/time.ts';
import { flatDistance, yawTowards } from '../../src/core/vector.ts';
import { type BossFight, fightOf } from '../../src/sim/bosses/state.ts';
import { cooldownOf, slotOf } from '../../src/sim/character/skills.ts';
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
/** How long each kind of lapse lasts. */
const LAPSE_TICKS = { idle: toTicks(1), blind: toTicks(1), plain: toTicks(4) };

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
  if (fight && isInTheAir(fight)) return stoop(site, hero, foe, fight);
  // A companion's dodge, run on a copy so that the game's state is left alone. She fights on until it says to act.
  const evasion = createIntent();
  if (dodge(site, { ...hero, mind: { ...createMind(), foeId: foe.id } }, evasion) && evasion.pressed !== 0) {
    if (evasion.pressed === Button.jump || hero.blinkCharges.count > 0) return { ...evasion, held: evasion.pressed };
  }
  if (!hero.grounded || goRound(hero, foe, intent) || !mayPress(site, hero, foe)) return intent;
  if (hero.ownCooldowns.length > 0)
    return { ...intent, pressed: cooldownOf(hero, slotOf(hero)).ticksLeft === 0 ? Button.skill : Button.attack };

  const aura = foe.barrier.element ?? AURAS.find((element) => foe.elements.auras[element] > 0);
  const wanted = foe.shield === 'raised' ? ['fire' as const] : ANSWERS[aura ?? 'wind'];
  const answer = wanted.find((element) => hero.skillCooldowns[element].ticksLeft === 0 && element !== foe.element);
  if (hero.energy >= hero.rules.burst.energy.max && hero.element !== foe.element) intent.pressed = Button.burst;
  else intent.pressed = answer === hero.element ? Button.skill : Button.attack;
  intent.element = answer ?? null;
  return intent;
};

/** The shares of her time in which a fighter presses nothing, sees no blow coming, and strikes where she should cast. */
export type Lapses = Record<keyof typeof LAPSE_TICKS, number>;

/** An adept with lapses. The seed says when they come. */
export function fallible(lapses: Lapses, seed: number): Duellist {
  return (site, foes) => {
    const intent = adept(site, foes);
    const isIn = (lapse: keyof Lapses): boolean =>
      nextRandom(createRandom(seed, `${lapse} ${Math.floor(site.state.tick / LAPSE_TICKS[lapse])}`)) < lapses[lapse];
    if (intent.pressed === 0 || site.state.bosses.fights.some(isInTheAir)) return intent;
    if (isIn('idle')) return { ...createIntent(), viewYaw: intent.viewYaw };
    if (intent.pressed & (Button.blink | Button.jump) && isIn('blind')) return masher(site, foes);
    const isCasting = intent.element !== null || intent.pressed & Button.skill;
    return isCasting && isIn('plain') ? { ...intent, element: null, pressed: Button.attack } : intent;
  };
}

function isInTheAir({ stage }: BossFight): boolean {
  return stage === 'aloft' || stage === 'rising';
}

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
