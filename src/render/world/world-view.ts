import { Group } from 'three';
import { decodeScenery } from '../../content/scenery.ts';
import { QUALITY_SETTINGS } from '../quality.ts';
import type { View, ViewContext } from '../view.ts';
import { Land } from './land.ts';
import { Sight } from './sight.ts';
import { createSky } from './sky.ts';
import { createTerrain } from './terrain.ts';
import { createWater } from './water.ts';

/** The land, the water, the sky and all that grows or is built there. */
export async function createWorldView(context: ViewContext): Promise<View> {
  const { name } = context.game.level;
  const land = new Land(context, decodeScenery(await context.resources.load(`scenery/${name}`, `The level "${name}"`)));
  const parts = [createTerrain, createWater, createSky].map((createPart) => createPart(land));
  const group = new Group().add(...parts.flatMap((part) => part.meshes));
  group.name = 'world';
  context.scene.add(group);
  const sight = new Sight();

  return {
    update(frame) {
      const settings = QUALITY_SETTINGS[context.quality];
      sight.lookThrough(context.camera);
      for (let i = 0; i < parts.length; i++) parts[i].update?.(sight, settings, frame);
    },
    dispose() {
      group.removeFromParent();
      land.dispose();
    },
  };
}
