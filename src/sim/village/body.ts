import { angleBetween, approach, cos, length2, radians, turnTowards } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { accelerate } from '../character/steering.ts';
import { markPose } from '../combat/body.ts';
import { Button, type Intent } from '../intent.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Villager } from './state.ts';

/** Two people's middles keep this far apart. */
const PERSONAL_METRES = 0.62;
const TURN_RADIANS_PER_SECOND = radians(240);
const RUN_METRES_PER_SECOND = 7;
const ACCELERATION = { strolling: 5, running: 16 };
const WALKING_METRES_PER_SECOND = 0.12;
/** The share of an overlap that is undone in a tick, and the height beyond which there is none. */
const JOSTLE = { share: 0.25, riseMetres: 1.4 };

const step = vec3();

/** One tick of a villager's body, which has no collider: a stroller keeps to the navmesh, and a keeper to its level. */
export function moveVillager({ state, navigator }: Site, villager: Villager, intent: Intent): void {
  const { position, velocity, manner, mind } = villager;
  markPose(villager);
  const runs = (intent.held & Button.blink) !== 0;
  villager.yaw = turnTowards(villager.yaw, intent.viewYaw, TURN_RADIANS_PER_SECOND * (runs ? 2 : 1) * TICK_SECONDS);
  const pace = runs ? RUN_METRES_PER_SECOND : manner.strollMetresPerSecond;
  const speed = pace * Math.max(cos(angleBetween(villager.yaw, intent.viewYaw)), 0);
  accelerate(velocity, intent.moveX * speed, intent.moveZ * speed, ACCELERATION[runs ? 'running' : 'strolling']);
  villager.state = length2(velocity.x, velocity.z) > WALKING_METRES_PER_SECOND ? 'walk' : 'idle';
  addScaled(setVec(step, 0, 0, 0), velocity, TICK_SECONDS);
  if (villager.errand === 'none' && !mind.stroll?.haunts.length) {
    addScaled(position, step, 1).y = approach(position.y, villager.home.y, TICK_SECONDS);
    return;
  }
  keepClear(villager, state.characters, step);
  keepClear(villager, state.village.people, step);
  if (step.x === 0 && step.z === 0) return;
  navigator.step(mind.walker, step.x, step.z);
  setVec(position, mind.walker.position.x, mind.walker.groundHeight, mind.walker.position.z);
}

/** Adds to a step the part of the way out of anyone whom a character is standing in. */
function keepClear({ id, position }: Character, others: readonly Character[], out: Vec3): void {
  for (let i = 0; i < others.length; i++) {
    const other = others[i].position;
    const x = position.x - other.x;
    const z = position.z - other.z;
    if (Math.abs(x) > PERSONAL_METRES || others[i].id === id) continue;
    const metres = length2(x, z);
    if (metres >= PERSONAL_METRES || metres === 0 || Math.abs(position.y - other.y) > JOSTLE.riseMetres) continue;
    const share = ((PERSONAL_METRES - metres) / metres) * JOSTLE.share;
    out.x += x * share;
    out.z += z * share;
  }
}
