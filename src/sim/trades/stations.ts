import { heightAt } from '../../content/heightfield.ts';
import { ANVIL, anvilIn } from '../../content/trades/anvil.ts';
import type { Station } from '../../content/trades/index.ts';
import { cos, radians, sin, wrapAngle } from '../../core/maths.ts';
import { addScaled, alongYaw, distance, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { heroOf } from '../state.ts';
import { personNamed } from '../village/people.ts';
import type { Site } from '../world/site.ts';
import type { Anvil } from './state.ts';

/** Whether the played fighter is near enough to a station's keeper to trade. */
export function isAt({ state, content: { trades } }: Pick<Site, 'state' | 'content'>, station: Station): boolean {
  const keeper = personNamed(state, trades.keepers[station]);
  return keeper !== undefined && distance(keeper.position, heroOf(state).position) <= trades.withinMetres;
}

/** The anvil of the smithy where the smith is. Where a level gives the smith none, she works where she stands. */
export function anvilOf({ state, level, content: { trades } }: Site): Anvil {
  const { position, yaw } = heroOf(state);
  const smith = personNamed(state, trades.keepers.smithy)?.position ?? position;
  for (const house of level.landscape.structures) {
    if (house.kind !== 'house' || house.trade !== 'smithy') continue;
    const within = anvilIn(house.widthMetres, house.lengthMetres);
    const turn = radians(house.yawDegrees);
    const [x, z] = house.at;
    const foot = vec3(
      x + within.x * cos(turn) + within.z * sin(turn),
      heightAt(level.heightfield, x, z) + house.elevationMetres,
      z - within.x * sin(turn) + within.z * cos(turn),
    );
    if (flatDistance(foot, smith) <= trades.withinMetres)
      return anvilAt(foot, wrapAngle(turn + radians(within.yawDegrees)));
  }
  return anvilAt(ahead(position, yaw, ANVIL.reachMetres), yaw);
}

function anvilAt(foot: Vec3, yaw: number): Anvil {
  return { stand: ahead(foot, yaw, -ANVIL.reachMetres), yaw, top: vec3(foot.x, foot.y + ANVIL.topMetres, foot.z) };
}

function ahead(from: Vec3, yaw: number, metres: number): Vec3 {
  return addScaled({ ...from }, alongYaw(vec3(), yaw), metres);
}
