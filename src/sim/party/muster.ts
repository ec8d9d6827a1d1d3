import type { Fighter } from '../../content/fighter.ts';
import { HERO_KIND } from '../../content/load.ts';
import { radians, wrapAngle } from '../../core/maths.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { createCharacter } from '../character/create.ts';
import { Driver } from '../character/driver.ts';
import type { Physics } from '../physics/physics.ts';
import type { Character } from '../state.ts';
import { standingPlace } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import { findPlaceBy } from './catch-up.ts';
import { release } from './control.ts';

/** Makes a level's characters: the hero, those recruited so far, and those who wait there. */
export function muster(site: Site, physics: Physics): Driver[] {
  const { state, content, level, landmarks } = site;
  const { recruited, played } = state.progress.party;
  const start = { position: standingPlace(site, ...level.start.at), yaw: wrapAngle(radians(level.start.yawDegrees)) };
  Object.assign(landmarks.waking, start);
  const members = [...new Set([HERO_KIND, ...(state.descent.pure ? [] : recruited)])]
    .filter((kind) => content.fighters.has(kind))
    .map((kind) => addCharacter(site, kind, start.yaw));
  const leader = members.find(({ kind }) => kind === played) ?? members[0];
  const drive = (character: Character, feet: Vec3): Driver =>
    new Driver(site, character, physics.createMover(character.rules), feet);

  state.heroId = leader.id;
  leader.strategy = 'playable';
  Object.assign(leader.position, start.position);
  const drivers = members.map((member) => {
    if (member === leader) return drive(member, start.position);
    const feet = vec3();
    release(site, member);
    return drive(member, findPlaceBy(site, member, leader, start.yaw, 0, feet) ? feet : start.position);
  });
  for (const { kind, at, yawDegrees } of level.companions) {
    if (state.characters.some((character) => character.kind === kind)) continue;
    const character = addCharacter(site, kind, wrapAngle(radians(yawDegrees)));
    character.membership = 'waiting';
    character.health.ward = 'immune';
    drivers.push(drive(character, standingPlace(site, ...at)));
  }
  return drivers;
}

function addCharacter({ state, content }: Site, kind: string, yaw: number): Character {
  const { strategies } = state.progress.party;
  const character = createCharacter(state.nextId++, kind, content.fighters.get(kind) as Fighter, content.stats);
  character.yaw = yaw;
  if (Object.hasOwn(strategies, kind)) character.unplayedStrategy = strategies[kind];
  state.characters.push(character);
  return character;
}
