import type { Fighter } from '../../content/fighter.ts';
import { heightAt } from '../../content/heightfield.ts';
import { HERO_KIND } from '../../content/load.ts';
import type { VillagerRules } from '../../content/village/index.ts';
import type { VillagerPlace } from '../../content/village/places.ts';
import { nodeIndex } from '../../content/village/walks.ts';
import { radians, wrapAngle } from '../../core/maths.ts';
import { copyVec, setVec, vec3 } from '../../core/vector.ts';
import { createCharacter } from '../character/create.ts';
import { createStroll } from '../character/strategies/mind.ts';
import { restAt } from '../character/strategies/spline.ts';
import { markPose } from '../combat/body.ts';
import type { Character, WorldState } from '../state.ts';
import { walkableSpot } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import type { Villager } from './state.ts';

/** A post's ground is felt for from this far above the terrain: over a pier or a step, and under any awning. */
const HEADROOM_METRES = 1.5;

/** A villager, or else a fighter. */
export function personById({ village, characters }: WorldState, id: number): Character | undefined {
  for (let i = 0; i < village.people.length; i++) if (village.people[i].id === id) return village.people[i];
  for (let i = 0; i < characters.length; i++) if (characters[i].id === id) return characters[i];
  return undefined;
}

/** A villager, or else a fighter. */
export function personNamed({ village, characters }: WorldState, kind: string): Character | undefined {
  for (let i = 0; i < village.people.length; i++) if (village.people[i].kind === kind) return village.people[i];
  for (let i = 0; i < characters.length; i++) if (characters[i].kind === kind) return characters[i];
  return undefined;
}

export function addVillager(site: Site, kind: string): void {
  const { state, content } = site;
  const villager: Villager = {
    ...createCharacter(state.nextId++, kind, content.fighters.get(HERO_KIND) as Fighter, content.stats),
    strategy: 'spline',
    membership: 'resident',
    manner: (content.village.villagers.get(kind) ?? content.village.animals.get(kind)) as VillagerRules,
    home: vec3(),
    errand: 'none',
    sentTo: vec3(Number.MAX_SAFE_INTEGER),
    waitsAt: vec3(),
    greetTick: 0,
    heededTicks: 0,
  };
  state.village.people.push(villager);
  sendHome(site, villager, 'appear');
}

/** Gives a villager the life that the level gives it. One that is a step from home can walk the rest. */
export function sendHome(site: Site, villager: Villager, arrival: 'appear' | 'walk'): void {
  const { level, navigator, terrain } = site;
  const { mind, home, kind } = villager;
  const {
    at = [0, 0],
    yawDegrees,
    pastime,
    haunts,
  } = level.village.people.find((each) => each.kind === kind) as VillagerPlace;
  const stroll = createStroll();
  mind.stroll = stroll;
  villager.errand = 'none';
  if (haunts) {
    stroll.haunts = haunts.map((id) => nodeIndex(level.village, id));
    stroll.node = stroll.haunts[0];
    restAt(site, stroll);
    const spot = walkableSpot(site, stroll.spot.x, stroll.spot.z);
    copyVec(home, spot.position);
    if (arrival === 'appear') navigator.place(mind.walker, spot);
  } else {
    const [x, z] = at;
    const probe = Math.max(heightAt(level.heightfield, x, z), level.landscape.waterLevelMetres) + HEADROOM_METRES;
    Object.assign(stroll, { pastime, yaw: wrapAngle(radians(yawDegrees)), spot: vec3(x, 0, z) });
    setVec(home, x, terrain.groundBelow(x, probe, z), z);
  }
  if (arrival === 'walk') return;
  copyVec(villager.position, home);
  setVec(villager.velocity, 0, 0, 0);
  villager.yaw = stroll.yaw;
  markPose(villager);
}
