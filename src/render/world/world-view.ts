import { Group } from 'three';
import { decodeScenery } from '../../content/scenery.ts';
import { QUALITY_SETTINGS } from '../quality.ts';
import type { View, ViewContext } from '../view.ts';
import { Grass } from './grass.ts';
import { paintLampMap } from './lamp-map.ts';
import { Land } from './land.ts';
import { createMotes } from './motes.ts';
import type { WorldPart } from './part.ts';
import { createPlatforms } from './platforms.ts';
import { Props } from './props.ts';
import { createRain } from './rain.ts';
import { SceneryShadows } from './scenery-shadows.ts';
import { Sight } from './sight.ts';
import { createSky } from './sky.ts';
import { createTerrain } from './terrain.ts';
import { createWater } from './water.ts';
import { createWaterfalls } from './waterfalls.ts';

/** The land, the water, the sky and all that grows or is built there. */
export async function createWorldView(context: ViewContext): Promise<View> {
  const { name } = context.game.level;
  const land = new Land(context, decodeScenery(await context.resources.load(`scenery/${name}`, `The level "${name}"`)));
  context.lighting.uLampMap.value = land.own(
    paintLampMap(land.scenery.shapes, context.game.level.landscape.sizeMetres),
  );
  const props = new Props(land);
  const parts: WorldPart[] = [
    props,
    new Grass(land),
    createPlatforms(land, props.stone),
    createSky(land),
    ...(context.game.level.landscape.interior
      ? [createWater(land)]
      : [createTerrain(land), createWater(land), createWaterfalls(land), createMotes(land), createRain(land)]),
  ];
  const group = new Group().add(...parts.flatMap((part) => part.meshes));
  group.name = 'world';
  context.scene.add(group);
  const sight = new Sight();
  const shadows = new SceneryShadows(land, props);
  const canvas = context.renderer.domElement;
  const listening = new AbortController();
  canvas.addEventListener('webglcontextlost', () => shadows.forget(), listening);

  return {
    prepare: () => shadows.update(QUALITY_SETTINGS[context.quality], 0),
    update(frame) {
      const settings = QUALITY_SETTINGS[context.quality];
      shadows.update(settings, frame.deltaSeconds);
      sight.lookThrough(context.camera);
      for (let i = 0; i < parts.length; i++) parts[i].update?.(sight, settings, frame);
    },
    dispose() {
      listening.abort();
      group.removeFromParent();
      land.dispose();
    },
  };
}
