import { DESCENT_LEVEL } from '../../../src/content/descent/index.ts';
import { toTicks } from '../../../src/core/time.ts';
import { landingsFrom, type Tile } from '../../../src/sim/descent/board-plan.ts';
import type { Run } from '../../../src/sim/descent/progress.ts';
import type { BoardState } from '../../../src/sim/descent/state.ts';
import { createIntent, type Intent } from '../../../src/sim/intent.ts';
import { Hands } from '../hands.ts';

const STAGE_TICKS = toTicks(600);
/** She goes for food below these shares of her health. */
const HUNGRY_SHARE = { fighting: 0.35, calm: 0.88 };
const REST_BELOW_SHARE = 0.55;
const WORTH: Record<Tile['kind'], number> = { boon: 5, chest: 2, rest: 1, stair: 0, start: 0, curse: -2 };

/** Plays the Descent with a player's intents and commands. The caller does not answer `gateUsed`: this does. */
export class Delver extends Hands {
  /** Plays until the run ends, or a floor of this depth has been cleared and its board reached. */
  delve(toDepth = Infinity): void {
    const isThere = (run: Run | null): boolean => !run || (run.stage === 'board' && run.depth >= toDepth);
    while (!isThere(this.game.state.progress.descent.run)) this.playStage();
  }

  /** Plays one floor or board, and goes on to whatever follows it. */
  playStage(): void {
    const { descent } = this.game.state;
    const play = (): Intent => (descent.board ? this.playBoard(descent.board) : this.playFloor());
    this.until(`the end of ${descent.stage} ${descent.depth}`, () => descent.leavingTick !== null, play, STAGE_TICKS);
    this.game.run({ type: 'travel', level: DESCENT_LEVEL, byGate: true });
  }

  /** One tick of a floor: food if she needs it, then the nearest foe, then the stair. */
  playFloor(): Intent {
    const { state } = this.game;
    const { foods, stair } = state.descent;
    const foes = this.foes(Infinity);
    const isCalm = foes.every(({ targetId }) => targetId === 0);
    const food = this.nearest(foods.filter(({ eatenTick }) => eatenTick === null));
    if (food && this.hpShare < HUNGRY_SHARE[isCalm ? 'calm' : 'fighting']) return this.wayTo(food.position);
    if (foes.length > 0) return this.engage(foes);
    return stair.openedTick === null ? createIntent() : this.wayTo(stair.position);
  }

  /** Answers the board if it is waiting. She takes the first boon offered. */
  playBoard({ phase, tiles, goal }: BoardState): Intent {
    const { game } = this;
    const { stepsLeft, offer } = (game.state.progress.descent.run as Run).board;
    const worthOf = ({ kind }: Tile): number =>
      kind === 'rest' && this.hpShare < REST_BELOW_SHARE ? WORTH.boon + 1 : WORTH[kind];
    const promise = (tile: number): number =>
      Math.max(...landingsFrom(tiles, tile, stepsLeft - 1).map((index) => worthOf(tiles[index])));
    if (phase === 'ready') game.run({ type: 'roll' });
    else if (phase === 'offer') game.run({ type: 'pickBoon', id: offer[0] });
    else if (phase === 'fork')
      game.run({ type: 'takeFork', tile: tiles[goal].next.toSorted((a, b) => promise(b) - promise(a))[0] });
    return createIntent();
  }
}
