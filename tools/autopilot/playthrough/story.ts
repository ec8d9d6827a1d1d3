import { ELEMENTS, type Element } from '../../../src/content/elements.ts';
import { HOME_LEVEL } from '../../../src/content/quests/conditions.ts';
import { isOpen } from '../../../src/sim/quests/standing.ts';
import { playQuest } from '../quests/index.ts';
import { leaveShrine, solveShrine } from '../shrines/index.ts';
import { Stuck } from '../stuck.ts';
import { dine } from './kit.ts';
import { goShopping } from './shopping.ts';
import { STYLES } from './styles.ts';
import type { Traveller } from './traveller.ts';

/** The way to a milestone. It can be played again after a setback, and passes over what is done. */
export interface Chapter {
  name: string;
  play(hands: Traveller): void;
}

const ORDERS = 120;
/** It shares no factor with `ORDERS`, so that any 120 seeds in a row have every order, and neighbours differ widely. */
const ORDER_STRIDE = 53;
const HUMBLING_DEATHS = 3;
/** A trail that leaves her farther than this from a gate has ended at water or a cliff. */
const TRAIL_ENDS_METRES = 8;
const LAIR = 'eyrie';
/** Side quests wait until she is strong enough for the hardest of them. */
const SHRINES_BEFORE_SIDE_QUESTS = 3;

export function shrineOrder(seed: number): Element[] {
  const left = [...ELEMENTS];
  const order: Element[] = [];
  for (let rest = ((seed % ORDERS) * ORDER_STRIDE) % ORDERS; left.length > 0; ) {
    const count = left.length;
    order.push(...left.splice(rest % count, 1));
    rest = Math.floor(rest / count);
  }
  return order;
}

/** A new game, to its credits. */
export function chaptersOf(seed: number): Chapter[] {
  return [
    { name: 'The opening', play: (hands) => finish(hands, 'arrival') },
    { name: 'The village', play: meetTheVillage },
    ...shrineOrder(seed).map((element) => ({
      name: `The ${element} shrine`,
      play: (hands: Traveller) => clearShrine(hands, `${element}-shrine`),
    })),
    { name: 'The wyrm', play: fellTheWyrm },
    { name: 'The credits', play: goHome },
  ];
}

function finish(hands: Traveller, quest: string): void {
  if (!playQuest(hands, quest)) throw new Stuck(`The quest "${quest}" cannot be gone on with`, hands.game);
}

function meetTheVillage(hands: Traveller): void {
  playQuest(hands, 'five-shrines');
  doFirstQuests(hands);
}

function doFirstQuests(hands: Traveller): void {
  const { quests } = hands.style;
  const companions = hands.game.content.quests.list.filter(({ line }) => line === 'companion').map(({ id }) => id);
  for (const quest of quests === 'all' ? companions : quests) finish(hands, quest);
}

function doSideQuests(hands: Traveller): void {
  const { content, state } = hands.game;
  const next = (): string | undefined =>
    content.quests.list.find(
      (quest) => quest.line === 'side' && (isOpen(state, quest) || Object.hasOwn(state.progress.quests.log, quest.id)),
    )?.id;
  for (let quest = next(); quest; quest = next()) finish(hands, quest);
}

/** What she does between one great errand and the next. */
function prepare(hands: Traveller): void {
  const { style, game } = hands;
  const { length: cleared } = game.state.progress.shrines.cleared;
  doFirstQuests(hands);
  if (style.quests === 'all' && cleared >= SHRINES_BEFORE_SIDE_QUESTS) doSideQuests(hands);
  if (style.trades && cleared > 0) goShopping(hands);
}

/** Beaten too often, one who has spurned the village goes back for its help. */
function thinkAgain(hands: Traveller): void {
  const { game, style, diary } = hands;
  if (style.trades || diary.deaths < HUMBLING_DEATHS) return;
  if (game.level.shrine) game.run({ type: 'leaveShrine' });
  else if (game.level.name === LAIR) passGate(hands, HOME_LEVEL);
  hands.style = { ...style, quests: STYLES.usual.quests, trades: true };
}

function passGate(hands: Traveller, level: string): void {
  const { game } = hands;
  const gate = hands.nearest(game.state.fixtures.filter(({ rules }) => rules.kind === 'gate' && rules.to === level));
  if (!gate) throw new Stuck(`No gate leads to ${level}`, game);
  hands.go(gate.position);
  if (hands.metresTo(gate.position) > TRAIL_ENDS_METRES) hands.scramble(gate.position);
  hands.calmDown();
  hands.use(gate.position);
  if (game.level.name !== level) throw new Stuck(`The gate to ${level} did not open`, game);
}

function clearShrine(hands: Traveller, level: string): void {
  const { game } = hands;
  thinkAgain(hands);
  if (game.level.name !== level) {
    prepare(hands);
    passGate(hands, level);
  }
  solveShrine(hands);
  leaveShrine(hands);
  hands.makeReady();
}

function fellTheWyrm(hands: Traveller): void {
  const { game } = hands;
  thinkAgain(hands);
  if (game.level.name !== LAIR) {
    prepare(hands);
    playQuest(hands, 'tempest');
    passGate(hands, LAIR);
  }
  dine(game);
  playQuest(hands, 'tempest');
}

function goHome(hands: Traveller): void {
  if (hands.game.level.name === LAIR) passGate(hands, HOME_LEVEL);
  finish(hands, 'tempest');
  if (!hands.diary.hasSeenCredits) throw new Stuck('The story ended with no credits', hands.game);
}
