import type { Interior } from '../../../content/interior.ts';
import { Grass } from '../grass.ts';
import type { Land } from '../land.ts';
import type { WorldPart } from '../part.ts';
import { Props } from '../props.ts';
import strawChunk from '../shaders/straw.glsl?raw';
import { createAir } from './air.ts';
import { Hall } from './hall.ts';
import type { Look } from './looks.ts';
import { createPools } from './pools.ts';
import hallFragment from './shaders/hall.frag.glsl?raw';
import patternsChunk from './shaders/patterns.frag.glsl?raw';
import { sowTurf } from './turf.ts';

/** What is drawn indoors, in place of terrain, sea and weather. */
export function furnishInterior(land: Land, interior: Interior, look: Look): { props: Props; parts: WorldPart[] } {
  const hasGrass = sowTurf(land.scenery.ground, land.context.game.level, interior);
  const hall = new Hall(land, interior, look);
  const props = new Props(land, { maker: hall, fragmentShader: `${strawChunk}\n${patternsChunk}\n${hallFragment}` });
  return { props, parts: [hall, createPools(hall), createAir(hall), ...(hasGrass ? [new Grass(land)] : [])] };
}
