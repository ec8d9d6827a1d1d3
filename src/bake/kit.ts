import { encodeScenery } from '../content/scenery.ts';
import { paintClouds } from './landscape/clouds.ts';
import { MOULDS } from './landscape/shapes/index.ts';

/** The scenery file of a level with nothing placed: every mesh, and the clouds. All levels take theirs from it. */
export function bakeKit(): Uint8Array {
  const none = new Uint8Array();
  const shapes = Object.entries(MOULDS).map(([name, mould]) => ({
    name,
    ...mould(name),
    placements: new Float32Array(),
  }));
  return encodeScenery({ ground: none, biomes: none, shapes, waterfalls: [], clouds: paintClouds() });
}
