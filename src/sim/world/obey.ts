import { wrapAngle } from '../../core/maths.ts';
import { type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import { wound } from '../combat/damageable.ts';
import { createHit, FORCELESS, type Hit } from '../combat/hit.ts';
import { type Command, PART_OF } from '../commands.ts';
import { touchCores } from '../elements/apply.ts';
import { find } from '../guide/finder.ts';
import { clearPing, followHero, ping } from '../guide/guide.ts';
import { MAX_MONSTERS, spawnMonster } from '../monsters/spawn.ts';
import { type Actor, actorById, heroOf } from '../state.ts';
import { arrivalPlace, checkInside, walkableSpot } from './ground.ts';
import { bindTo, destinationOf } from './waystones.ts';
import { forceWeather, HOURS_A_DAY } from './weather.ts';
import { noteWhereabouts } from './whereabouts.ts';
import type { World } from './world.ts';

type Of<Type extends Command['type']> = Extract<Command, { type: Type }>;

const CORES_WITHIN_METRES = 10;
const TOUCH_METRES = 1;

/** Carries out a command within the level. One that is refused throws before it changes anything. */
export function obey(world: World, command: Exclude<Command, { type: 'travel' }>): number | undefined {
  const { state } = world;
  switch (command.type) {
    case 'spawn':
      return spawn(world, command);
    case 'pause':
      state.paused = command.on || state.readingIndex >= 0;
      break;
    case 'stopReading':
      if (state.readingIndex >= 0) state.paused = false;
      state.readingIndex = -1;
      break;
    case 'hit':
      hit(world, command);
      break;
    case 'touch':
      touch(world, command);
      break;
    case 'teleport':
      moveHero(world, arrivalPlace(world, command.x, command.z), command.yaw);
      if (command.yaw !== undefined) world.events.emit({ type: 'recentre', tick: state.tick });
      break;
    case 'warp':
      warp(world, command);
      break;
    case 'ping':
      ping(world, command.x, command.z);
      break;
    case 'find':
      find(world, command.quarry);
      break;
    case 'clearPing':
      clearPing(world);
      break;
    case 'time':
      state.weather.hours = command.hours % HOURS_A_DAY;
      break;
    case 'weather':
      forceWeather(state, world.level, heroOf(state).position, command.kind);
      break;
    case 'invulnerable':
      heroOf(state).health.ward = command.on ? 'immune' : 'none';
      break;
    default:
      // The table pairs each part with its own commands, which the compiler cannot see.
      world[PART_OF[command.type]].obey(command as never);
  }
  return undefined;
}

function moveHero(world: World, feet: Vec3, yaw?: number): void {
  if (yaw !== undefined) heroOf(world.state).yaw = wrapAngle(yaw);
  world.party.teleport(feet);
  followHero(world);
  noteWhereabouts(world.state);
}

function warp(world: World, { waystone: id }: Of<'warp'>): void {
  const waystone = destinationOf(world.state, id);
  const { waking } = world.landmarks;
  bindTo(world, waystone);
  moveHero(world, waking.position, waking.yaw);
  world.events.emit({ type: 'warped', tick: world.state.tick, id, position: { ...waking.position } });
}

function actorNamed({ state }: World, id: number): Actor {
  const actor = actorById(state, id);
  if (!actor) throw new Error(`There is no actor with the id ${id}`);
  return actor;
}

function spawn(world: World, { kind, x, z, level = 1, elite }: Of<'spawn'>): number {
  const { species } = world.content;
  if (!species.has(kind)) throw new Error(`There is no kind "${kind}". There are: ${[...species.keys()].join(', ')}`);
  if (world.state.monsters.length >= MAX_MONSTERS) throw new Error(`A level holds at most ${MAX_MONSTERS} monsters`);
  const home = walkableSpot(world, x, z);
  const yaw = yawTowards(home.position, heroOf(world.state).position);
  return spawnMonster(world, { kind, home, yaw, level, elite, campIndex: -1 }).id;
}

function hitFromHero({ state }: World, towards: Vec3, given: Omit<Of<'hit'>, 'type' | 'id'>): Hit {
  const { element, gauge = 1, damage = 0, cooldownTag } = given;
  const hero = heroOf(state);
  const blow = { ...FORCELESS, element: element === 'physical' ? undefined : element, gauge, cooldownTag };
  const struck = createHit(hero.id, damage, blow, hero.position, 'thrown');
  struck.direction = yawTowards(hero.position, towards);
  return struck;
}

function touch(world: World, command: Of<'touch'>): void {
  const point = vec3(...command.at);
  checkInside(world.level, point.x, point.z);
  touchCores(world, hitFromHero(world, point, command), point, TOUCH_METRES);
  world.resolveDeaths();
}

function hit(world: World, command: Of<'hit'>): void {
  const target = actorNamed(world, command.id);
  const struck = hitFromHero(world, target.position, command);
  if (target.health.life !== 'dead') {
    wound(world, target, struck, 1);
    world.brain.provoke(target.id, struck.sourceId);
  }
  touchCores(world, struck, target.position, CORES_WITHIN_METRES);
  world.resolveDeaths();
}
