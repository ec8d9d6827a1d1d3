import { HOME_LEVEL } from '../../src/content/quests/conditions.ts';
import { toTicks } from '../../src/core/time.ts';
import { copyVec, vec3 } from '../../src/core/vector.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import type { Command } from '../../src/sim/commands.ts';
import type { Game } from '../../src/sim/game.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { type Activity, heroOf } from '../../src/sim/state.ts';
import type { Dice } from './dice.ts';
import { faultOf } from './faults.ts';
import { randomHands } from './hands.ts';
import { ORDER_TYPES, type OrderType, randomOrder } from './orders.ts';

/** The chance in each tick of any command, and of one that suits the activity under way. */
const CHANCES = { order: 1 / 60, answer: 1 / 8 };
const ANSWERS: Record<Activity, OrderType[]> = {
  dialogue: ['nextLine', 'nextLine', 'skipLines', 'answer'],
  hammer: [...Array<OrderType>(20).fill('strike'), 'leaveAnvil'],
  board: ['roll', 'takeFork', 'takeFork', 'takeFork', 'pickBoon', 'redrawBoons'],
};
/** Commands that would end most visits to a dungeon before they had begun are given only this often. */
const LEAVING: { types: OrderType[]; share: number } = { types: ['leaveShrine', 'suspendRun', 'leaveRun'], share: 0.2 };
const LONGEST_ACTIVITY_TICKS = toTicks(90);
/** Time enough to land, to fall and wake, or to finish a burst. */
const LONGEST_DEAF_TICKS = toTicks(20);
/** The hash is dear on the island, so only some refusals are checked to have changed nothing. */
const CHECKED_REFUSALS_SHARE = 0.25;

/** What a soak has come across. */
export interface Tally {
  ticks: number;
  reloads: number;
  deaths: number;
  /** The kinds of command that the game has carried out, as opposed to refused. */
  obeyed: Set<string>;
  /** Levels, the hero's states, and activities. */
  seen: Set<string>;
}

/** Plays at random, and throws at the first thing that is wrong. */
export class RandomPlayer {
  readonly tally: Tally = { ticks: 0, reloads: 0, deaths: 0, obeyed: new Set(), seen: new Set() };
  private readonly hands: () => Intent;
  private readonly lastPlace = vec3();
  private gateTo: string | null = null;
  private activityTicks = 0;

  constructor(
    readonly game: Game,
    readonly dice: Dice,
  ) {
    this.hands = randomHands(dice);
    game.events.on('gateUsed', ({ level }) => {
      this.gateTo = level;
    });
    game.events.on('died', () => {
      this.tally.deaths += 1;
    });
    game.events.on('teleported', ({ cause, actor }) => {
      if (cause === 'rescue' && actor === game.state.heroId) this.checkRescue();
    });
  }

  /** Plays with random buttons, and a random command now and then. */
  play(seconds: number): void {
    const { dice, game } = this;
    for (let left = toTicks(seconds); left > 0; left--) {
      if (dice.chance(CHANCES.order)) this.anyOrder();
      // In a menu, that is all there is to do.
      if (game.state.paused) for (let orders = dice.whole(0, 6); orders > 0; orders--) this.anyOrder();
      this.step(this.hands());
    }
  }

  /** One tick, with any menu closed first, and any gate gone through afterwards. */
  step(intent: Intent): void {
    const { game, dice, tally } = this;
    const { activity } = game.state;
    if (activity && dice.chance(CHANCES.answer)) this.order(dice.pick(ANSWERS[activity]));
    if (game.state.paused)
      this.ask(game.state.readingIndex >= 0 ? { type: 'stopReading' } : { type: 'pause', on: false });
    if (game.state.paused) throw new Error('the game stays paused');
    copyVec(this.lastPlace, heroOf(game.state).position);
    game.step(intent);
    tally.ticks += 1;
    tally.seen.add(heroOf(game.state).state).add(activity ?? game.level.name);
    this.activityTicks = activity ? this.activityTicks + 1 : 0;
    const fault = this.activityTicks > LONGEST_ACTIVITY_TICKS ? `the ${activity} never ends` : faultOf(game);
    if (fault) throw new Error(fault);
    if (this.gateTo) this.travel(this.gateTo, true);
  }

  order(type: OrderType): boolean {
    return this.ask(randomOrder(type, this.game, this.dice));
  }

  /** Says whether it was carried out. A refusal is a plain Error that has changed nothing; anything else is a fault. */
  ask(command: Command): boolean {
    const { game } = this;
    const before = this.dice.chance(CHECKED_REFUSALS_SHARE) ? game.hash() : null;
    try {
      game.run(command);
      this.tally.obeyed.add(command.type);
      return true;
    } catch (cause) {
      const isRefusal = (cause as Error).constructor === Error;
      if (isRefusal && (before === null || before === game.hash())) return false;
      throw new Error(`${JSON.stringify(command)} ${isRefusal ? 'was refused, but changed the game' : 'threw'}`, {
        cause,
      });
    }
  }

  travel(level: string, byGate = false): void {
    this.gateTo = null;
    this.activityTicks = 0;
    this.game.run({ type: 'travel', level, byGate });
  }

  /** Saves, and takes the save up as a reload does. What the party owns must come through. */
  reload(): void {
    const { game } = this;
    const saved = readSave(writeSave(game.saved));
    const { coins, items } = saved.progress;
    this.gateTo = null;
    this.activityTicks = 0;
    game.restore(saved);
    this.tally.reloads += 1;
    const now = game.state.progress;
    if (now.coins < coins || now.items.experience < items.experience || now.items.gear.length < items.gear.length)
      throw new Error('a reload has lost coins, experience or gear');
  }

  /** However things stand, the one being played must soon be able to jump from the level's start. */
  checkAnswers(): void {
    const { game } = this;
    const still = createIntent();
    while (game.state.activity) this.step(still);
    const [x, z] = game.level.start.at;
    for (let tick = 0; tick < LONGEST_DEAF_TICKS; tick++) {
      const hero = heroOf(game.state);
      // Another activity has begun, which is timed in its turn.
      if (hero.state === 'jump' || game.state.activity) return;
      if (tick % toTicks(5) === 0) this.ask({ type: 'teleport', x, z });
      if (hero.strategy !== 'playable') this.ask({ type: 'strategy', id: hero.id, strategy: 'playable' });
      this.step(tick % 10 === 0 ? { ...still, pressed: Button.jump, held: Button.jump } : still);
    }
    throw new Error(`the hero does not answer the controls, in the state ${heroOf(game.state).state}`);
  }

  private anyOrder(): void {
    const type = this.dice.pick(ORDER_TYPES);
    if (!LEAVING.types.includes(type) || this.dice.chance(LEAVING.share)) this.order(type);
  }

  /** On the island only water or the edge may call for one: a rescue from dry land would hide a fall through the ground. */
  private checkRescue(): void {
    const { name, landscape } = this.game.level;
    const { x, y, z } = this.lastPlace;
    const isAtEdge = Math.max(Math.abs(x), Math.abs(z)) > landscape.sizeMetres / 2 - 1;
    if (name === HOME_LEVEL && !isAtEdge && y > landscape.waterLevelMetres + 0.5)
      throw new Error(`the hero was rescued from dry land at ${x}, ${y}, ${z}`);
  }
}
