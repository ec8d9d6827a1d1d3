import { decodeScenery } from '../../../src/content/scenery.ts';
import { createLighting } from '../../../src/render/lighting.ts';
import { Land } from '../../../src/render/world/land.ts';
import { shippedResources } from '../../support/content.ts';
import { startGame } from '../../support/game.ts';

/** A game on the island, and the land that its views draw from. */
export async function openIsland() {
  const game = await startGame({ level: 'island' });
  const file = await shippedResources().load('scenery/island', 'The test');
  return { game, land: new Land({ game, lighting: createLighting() }, decodeScenery(file)) };
}
