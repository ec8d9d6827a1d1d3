import { STRATEGIES } from '../../src/content/companions.ts';
import { ELEMENTS } from '../../src/content/elements.ts';
import { SLOTS } from '../../src/content/items/item.ts';
import type { Command } from '../../src/sim/commands.ts';
import type { Game } from '../../src/sim/game.ts';
import { heroOf } from '../../src/sim/state.ts';
import { HOURS_A_DAY, WEATHER_KINDS } from '../../src/sim/world/weather.ts';
import type { Dice } from './dice.ts';

/** The soak travels by itself. */
export type OrderType = Exclude<Command['type'], 'travel'>;
type Fields<Type> = Omit<Extract<Command, { type: Type }>, 'type'>;

const NEAR_METRES = 10;
/** Now and then a name is of the wrong kind, as from a menu that has gone stale. */
const WRONG_NAME_CHANCE = 0.03;
const WRONG_NAMES = ['nothing', 'constructor', 'potion'];

function name(dice: Dice, names: Iterable<string>): string {
  return (!dice.chance(WRONG_NAME_CHANCE) && dice.maybe(names)) || dice.pick(WRONG_NAMES);
}

function near({ state }: Game, dice: Dice): { x: number; z: number } {
  const { x, z } = heroOf(state).position;
  return { x: x + dice.between(-NEAR_METRES, NEAR_METRES), z: z + dice.between(-NEAR_METRES, NEAR_METRES) };
}

const nothing = (): object => ({});
const anyItem = ({ content }: Game, dice: Dice): string => name(dice, content.items.list.keys());
const ownItem = ({ state }: Game, dice: Dice): string => name(dice, Object.keys(state.progress.bag));
const piece = ({ state }: Game, dice: Dice): number => dice.maybe(state.progress.items.gear)?.uid ?? 0;
const fighter = ({ state }: Game, dice: Dice): number => dice.pick(state.characters).id;
const count = (dice: Dice): number => dice.pick([1, 1, 1, 2, 9999]);

/** For each kind of command, random fields that often suit the game as it stands. A new kind must be added here to compile. */
const FIELDS: { [Type in OrderType]: (game: Game, dice: Dice) => Fields<Type> } = {
  pause: () => ({ on: true }),
  stopReading: nothing,
  spawn: (game, dice) => {
    const kinds = [...game.content.species].filter(([, { boss, temper }]) => !boss && temper !== 'inert');
    return { kind: dice.pick(kinds)[0], ...near(game, dice), level: dice.whole(1, 20), elite: dice.chance(0.1) };
  },
  hit: (game, dice) => ({
    id: dice.maybe(game.state.monsters)?.id ?? fighter(game, dice),
    element: dice.pick([...ELEMENTS, 'physical'] as const),
    gauge: dice.pick([1, 2]),
    damage: dice.pick([0, 50, 5000]),
  }),
  touch: (game, dice) => {
    const { x, z } = near(game, dice);
    return { at: [x, heroOf(game.state).position.y, z], element: dice.pick(ELEMENTS) };
  },
  teleport: near,
  time: (_, dice) => ({ hours: dice.between(0, HOURS_A_DAY) }),
  weather: (_, dice) => ({ kind: dice.pick(WEATHER_KINDS) }),
  invulnerable: (_, dice) => ({ on: dice.chance(0.2) }),
  strategy: (game, dice) => ({ id: fighter(game, dice), strategy: dice.pick(STRATEGIES) }),
  swap: (game, dice) => ({ id: fighter(game, dice) }),
  recruit: ({ content }, dice) => ({ kind: name(dice, content.fighters.keys()) }),
  energy: (_, dice) => ({ amount: dice.pick([0, 100, 100]) }),
  give: (game, dice) => ({ item: anyItem(game, dice), count: dice.whole(1, 3) }),
  grant: (game, dice) => ({
    reward: { coins: dice.whole(0, 3000), experience: dice.whole(0, 100), items: { [anyItem(game, dice)]: 2 } },
  }),
  equip: (game, dice) => ({ uid: piece(game, dice) }),
  unequip: (_, dice) => ({ slot: dice.pick(SLOTS) }),
  useItem: (game, dice) => ({ item: ownItem(game, dice) }),
  setQuickSlot: (game, dice) => ({ slot: dice.whole(0, 1), item: dice.chance(0.1) ? null : ownItem(game, dice) }),
  markSeen: (game, dice) => ({ keys: [ownItem(game, dice)] }),
  buy: ({ content }, dice) => ({ item: name(dice, content.trades.shop.stock.keys()), count: count(dice) }),
  sell: (game, dice) => ({ item: ownItem(game, dice), count: count(dice) }),
  sellGear: (game, dice) => ({ gear: piece(game, dice) }),
  buyBack: (_, dice) => ({ index: dice.whole(0, 3) }),
  synthesise: (game, dice) => ({ item: ownItem(game, dice), count: count(dice) }),
  cook: ({ content }, dice) => ({ item: name(dice, content.trades.cooking.keys()), count: count(dice) }),
  forge: ({ content }, dice) => ({ item: name(dice, content.trades.forging.keys()), count: count(dice) }),
  enhance: (game, dice) => ({ gear: piece(game, dice), hammer: dice.chance(0.5) }),
  strike: (_, dice) => ({ offsetTicks: dice.between(-6, 6) }),
  leaveAnvil: nothing,
  track: ({ content }, dice) => ({ quest: dice.chance(0.2) ? null : name(dice, content.quests.byId.keys()) }),
  nextLine: nothing,
  skipLines: nothing,
  answer: ({ state }, dice) => ({ choice: name(dice, state.quests.talk?.choices.map(({ id }) => id) ?? []) }),
  toCheckpoint: nothing,
  leaveShrine: nothing,
  beginRun: (_, dice) => ({ seed: dice.whole(0, 1e9), pure: dice.chance(0.3) }),
  resumeRun: nothing,
  buyUpgrade: ({ content }, dice) => ({ id: name(dice, content.descent.upgrades.keys()) }),
  dismissSummary: nothing,
  suspendRun: nothing,
  leaveRun: nothing,
  roll: nothing,
  takeFork: ({ state }, dice) => ({ tile: (state.descent.board?.goal ?? 0) + dice.whole(0, 8) }),
  pickBoon: ({ state }, dice) => ({ id: name(dice, state.progress.descent.run?.board.offer ?? []) }),
  redrawBoons: nothing,
  ping: ({ level }, dice) => {
    const half = level.landscape.sizeMetres / 2;
    return { x: dice.between(-half, half), z: dice.between(-half, half) };
  },
  find: (game, dice) => ({
    quarry: dice.chance(0.5)
      ? { kind: 'species', name: name(dice, game.content.species.keys()) }
      : { kind: 'item', name: anyItem(game, dice) },
  }),
  clearPing: nothing,
  warp: ({ state }, dice) => ({ waystone: name(dice, state.progress.waystones).replace(/.*\//, '') }),
};

export const ORDER_TYPES = Object.keys(FIELDS) as OrderType[];

/** A random command of that kind. The game may well refuse it. */
export function randomOrder(type: OrderType, game: Game, dice: Dice): Command {
  return { type, ...FIELDS[type](game, dice) } as Command;
}
