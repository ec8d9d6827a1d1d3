import { decodeScenery } from '../../content/scenery.ts';
import { FixedGroup } from '../fixed-group.ts';
import { QUALITY_SETTINGS, type QualitySettings } from '../quality.ts';
import { Sight } from '../sight.ts';
import type { View, ViewContext } from '../view.ts';
import { Grass } from './grass.ts';
import { lookOf } from './interior/looks.ts';
import { paintLampMap } from './lamp-map.ts';
import { Land } from './land.ts';
import { createMotes } from './motes.ts';
import type { WorldPart } from './part.ts';
import { createPlatforms } from './platforms.ts';
import { Props } from './props.ts';
import { createRain } from './rain.ts';
import { SceneryShadows } from './scenery-shadows.ts';
import { createSky } from './sky.ts';
import { createTerrain } from './terrain.ts';
import { createWater } from './water.ts';
import { createWaterfalls } from './waterfalls.ts';

/** The quickest to build come first, so that the browser has shaders to compile from the start. */
const OUTDOOR_PARTS: ((land: Land) => WorldPart)[] = [
  createWater,
  createWaterfalls,
  createMotes,
  createRain,
  (land) => new Grass(land),
  createTerrain,
];

/** The land, the water, the sky and all that grows or is built there. */
export async function createWorldView(context: ViewContext): Promise<View> {
  const { name } = context.game.level;
  const land = new Land(context, decodeScenery(await context.resources.load(`scenery/${name}`, `The level "${name}"`)));
  const sky = compiling(land, createSky(land));
  const { props, parts } = await furnish(land);
  parts.push(props, compiling(land, createPlatforms(land, props.stone)), sky);
  // The maps are painted last, so that the shaders compile meanwhile.
  land.paintMaps();
  context.lighting.uLampMap.value = land.own(
    paintLampMap(land.scenery.shapes, context.game.level.landscape.sizeMetres),
  );
  const group = new FixedGroup().add(...parts.flatMap((part) => part.meshes));
  group.name = 'world';
  context.scene.add(group);
  const sight = new Sight();
  let culledFor: QualitySettings | null = null;
  const shadows = new SceneryShadows(land, props);
  const canvas = context.renderer.domElement;
  const listening = new AbortController();
  canvas.addEventListener('webglcontextlost', () => shadows.forget(), listening);

  return {
    prepare: () => shadows.update(QUALITY_SETTINGS[context.quality], 0),
    update(frame) {
      const settings = QUALITY_SETTINGS[context.quality];
      shadows.update(settings, frame.deltaSeconds);
      if (settings !== culledFor || !sight.isThatOf(context.camera)) {
        culledFor = settings;
        sight.lookThrough(context.camera);
        for (let i = 0; i < parts.length; i++) parts[i].cull?.(sight, settings);
      }
      for (let i = 0; i < parts.length; i++) parts[i].update?.(sight, settings, frame);
    },
    dispose() {
      listening.abort();
      group.removeFromParent();
      land.dispose();
    },
  };
}

async function furnish(land: Land): Promise<{ props: Props; parts: WorldPart[] }> {
  const { game } = land.context;
  const [{ interior }, look] = [game.level.landscape, lookOf(game)];
  if (interior && look) return (await import('./interior/index.ts')).furnishInterior(land, interior, look);
  const parts = OUTDOOR_PARTS.map((create) => compiling(land, create(land)));
  return { props: compiling(land, new Props(land)), parts };
}

function compiling<Part extends WorldPart>({ context }: Land, part: Part): Part {
  if (part.meshes.length > 0) context.startCompiling(new FixedGroup().add(...part.meshes));
  return part;
}
