import type { LoadedLevel } from '../../content/content.ts';
import { planOf } from '../../content/floor-plan.ts';
import { heightAt } from '../../content/heightfield.ts';
import { GOLDEN_ANGLE, radians, smoothstep } from '../../core/maths.ts';
import { setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { waterLevelAt } from '../../sim/props/pools.ts';
import type { WorldState } from '../../sim/state.ts';
import type { Ears } from '../ears.ts';
import { Gathering } from './gathering.ts';

/** Water is looked for at these places round the listener, which thin out with distance. */
const SOUNDINGS = Array.from({ length: 40 }, (_, rank) => {
  const metres = 2 + 0.045 * rank * rank;
  return vec3(Math.sin(rank * GOLDEN_ANGLE) * metres, 0, Math.cos(rank * GOLDEN_ANGLE) * metres);
});
/** Water this near the level's edge, as a share of the way from its middle, is sea. */
const SEA_SHARES = [0.68, 0.8] as const;
/** A stream is followed this far to find its lip, and lands some way beyond that. */
const STREAM = { metres: 80, dropMetres: 4, leapMetres: 12 };
const STRENGTHS = { sounding: 0.3, fallsAMetre: 0.3, flame: 0.45, torch: 0.35, blaze: 0.9 };
const ZONE_SOUNDS: Record<string, 'fire' | 'vortex' | 'current' | 'shower' | undefined> = {
  flames: 'fire',
  vortex: 'vortex',
  cyclone: 'vortex',
  storm: 'current',
  rain: 'shower',
};

const point = vec3();

/** Where a waterfall meets its pool. */
function footOf({ landscape, heightfield }: LoadedLevel, [x, z]: [number, number], yaw: number): Vec3 {
  const top = heightAt(heightfield, x, z);
  const along = (metres: number): Vec3 => vec3(x + Math.sin(yaw) * metres, 0, z + Math.cos(yaw) * metres);
  const hasDropped = (place: Vec3): boolean => top - heightAt(heightfield, place.x, place.z) >= STREAM.dropMetres;
  let lipMetres = 0;
  while (lipMetres < STREAM.metres && !hasDropped(along(lipMetres))) lipMetres += 1;
  const foot = along(lipMetres + STREAM.leapMetres);
  foot.y = Math.max(heightAt(heightfield, foot.x, foot.z), landscape.waterLevelMetres);
  return foot;
}

/** Finds the things round the listener that make a steady sound. */
export class Surroundings {
  readonly sources: Record<'surf' | 'lapping' | 'falls' | 'murmur' | 'hum' | 'fire' | 'vortex' | 'current', Gathering>;
  readonly shower: Gathering;
  readonly smithies: Vec3[] = [];
  readonly mills: Vec3[] = [];
  private readonly inns: Vec3[] = [];
  private readonly falls: { foot: Vec3; strength: number }[];
  private readonly all: Gathering[];

  constructor(
    private readonly level: LoadedLevel,
    private readonly ears: Ears,
  ) {
    const within = (reachMetres: number): Gathering => new Gathering(ears, reachMetres);
    this.sources = {
      surf: within(130),
      lapping: within(30),
      falls: within(130),
      murmur: within(45),
      hum: within(16),
      fire: within(35),
      vortex: within(30),
      current: within(20),
    };
    this.shower = within(30);
    this.all = [...Object.values(this.sources), this.shower];
    const { landscape, heightfield } = level;
    this.falls = landscape.waterfalls.map(({ at, yawDegrees, widthMetres }) => ({
      foot: footOf(level, at, radians(yawDegrees)),
      strength: widthMetres * STRENGTHS.fallsAMetre,
    }));
    for (const built of landscape.structures) {
      const place = vec3(built.at[0], heightAt(heightfield, built.at[0], built.at[1]), built.at[1]);
      if (built.kind === 'windmill') this.mills.push(place);
      else if (built.kind === 'house' && built.trade === 'smithy') this.smithies.push(place);
      else if (built.kind === 'house' && built.trade === 'inn') this.inns.push(place);
    }
  }

  survey(state: WorldState): void {
    const { all, falls, inns, sources } = this;
    for (let i = 0; i < all.length; i++) all[i].clear();
    for (let i = 0; i < falls.length; i++) sources.falls.add(falls[i].foot, falls[i].strength);
    for (let i = 0; i < inns.length; i++) sources.murmur.add(inns[i], 2);
    for (let i = 0; i < state.fixtures.length; i++) {
      if (state.fixtures[i].rules.kind === 'waystone') sources.hum.add(state.fixtures[i].position, 2);
    }
    this.findWater(state);
    this.findProps(state);
    this.findFighting(state);
  }

  private findWater(state: WorldState): void {
    const { landscape, heightfield } = this.level;
    const { position } = this.ears;
    const plan = landscape.interior && planOf(landscape.interior);
    for (let i = 0; i < SOUNDINGS.length; i++) {
      // Whole metres are near enough, and are passed on without being boxed.
      const x = Math.round(position.x + SOUNDINGS[i].x) | 0;
      const z = Math.round(position.z + SOUNDINGS[i].z) | 0;
      setVec(point, x, waterLevelAt(state, x, z), z);
      const bed = plan ? plan.floorAt(x, z) : heightAt(heightfield, x, z);
      if (bed > point.y) continue;
      const outwards = plan ? 0 : Math.max(Math.abs(point.x), Math.abs(point.z)) / (landscape.sizeMetres / 2);
      this.sources.surf.add(point, STRENGTHS.sounding * 2 * smoothstep(SEA_SHARES[0], SEA_SHARES[1], outwards));
      this.sources.lapping.add(point, STRENGTHS.sounding);
    }
  }

  private findProps({ props: { all, fire, updrafts } }: WorldState): void {
    const { sources } = this;
    for (let i = 0; i < fire.flames.length; i++) sources.fire.add(fire.flames[i].position, STRENGTHS.flame);
    for (let i = 0; i < updrafts.length; i++)
      if (updrafts[i].cause === 'wind') sources.vortex.add(updrafts[i].position, 0.6);
    for (let i = 0; i < all.length; i++) {
      const { phase, rules, position, elements } = all[i];
      if (phase === 'gone') continue;
      if (elements.auras.burning > 0) sources.fire.add(position, STRENGTHS.blaze);
      if (phase === 'off') continue;
      if (rules.traits.torch) sources.fire.add(position, STRENGTHS.torch);
      if (rules.traits.conductor) sources.current.add(position, 1);
    }
  }

  private findFighting({ zones, monsters }: WorldState): void {
    for (let i = 0; i < zones.length; i++) {
      const name = ZONE_SOUNDS[zones[i].rules.look];
      if (name && zones[i].ageTicks >= 0)
        (name === 'shower' ? this.shower : this.sources[name]).add(zones[i].position, 1);
    }
    for (let i = 0; i < monsters.length; i++) {
      if (monsters[i].elements.auras.burning > 0) this.sources.fire.add(monsters[i].position, STRENGTHS.flame);
    }
  }
}
