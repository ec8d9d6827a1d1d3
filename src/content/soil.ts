import { GROUND, groundChannels, PLAIN_COVER } from './scenery.ts';

export const SOILS = { turf: 0, earth: 1, sand: 2 } as const;
/** A path's or a sand's channel is at this value on its edge. */
const EDGE = 128;

/** What covers the ground at each height sample, in a seventh of the scenery file's memory. */
export function soilsOf(sceneryFile: Uint8Array): Uint8Array {
  const channels = groundChannels(sceneryFile);
  const [path, sand, cover] = [channels[GROUND.path], channels[GROUND.sand], channels[GROUND.cover]];
  const soils = new Uint8Array(path.length);
  for (let i = 0; i < soils.length; i++) {
    if (path[i] < EDGE || cover[i] < PLAIN_COVER / 2) soils[i] = SOILS.earth;
    else if (sand[i] < EDGE) soils[i] = SOILS.sand;
  }
  return soils;
}
