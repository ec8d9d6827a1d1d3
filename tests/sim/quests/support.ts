import { progressSchema } from '../../../src/sim/progress.ts';
import { currentStep } from '../../../src/sim/quests/standing.ts';
import { Hands } from '../../../tools/autopilot/hands.ts';
import { startGame } from '../../support/game.ts';

let island = null;

/** Skips walks, and fells monsters by command, where those would only cost time. */
class QuickHands extends Hands {
  /** She arrives a little short. A teleport lands on whatever is highest, so under a roof she walks the rest. */
  go(goal) {
    const { game, hero } = this;
    const { x, z } = hero.position;
    const short = Math.min(2 / this.metresTo(goal), 1);
    game.run({ type: 'teleport', x: goal.x + (x - goal.x) * short, z: goal.z + (z - goal.z) * short });
    const isOnRoof = goal.y > 0 && hero.position.y > goal.y + 2;
    if (isOnRoof) game.run({ type: 'teleport', x: goal.x - 9, z: goal.z - 6 });
    this.wait(2);
    if (isOnRoof) super.go(goal);
  }

  clear() {
    for (const { id, barrier } of this.foes()) if (!barrier.element) this.game.run({ type: 'hit', id, damage: 1e6 });
  }

  fight(isDone) {
    this.until('a rout', isDone, () => {
      this.clear();
      return this.towards(this.hero.position, 0);
    });
  }
}

export const PAST_THE_OPENING = { quests: { finished: ['arrival'] } };

/** The one island game of a test file, begun anew from some progress. */
export async function onIsland(progress = {}) {
  island ??= await startGame({ level: 'island' });
  island.restore({ level: 'island', seed: 1, progress: progressSchema.parse(structuredClone(progress)) });
  return { game: island, hands: new QuickHands(island) };
}

export function stepOf(game, quest) {
  return currentStep(game.state.progress, game.content.quests.byId.get(quest))?.id;
}
