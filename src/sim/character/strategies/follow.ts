import { clamp, cos, length2, sin } from '../../../core/maths.ts';
import { distance, flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../../core/vector.ts';
import { Button, type Intent } from '../../intent.ts';
import type { Character, WorldState } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import { isAirborne, isTraversing } from '../states.ts';
import { goTo, halt, head } from './wayfinding.ts';

/** Beside the leader and a little ahead, so as never to stand nearer the camera than she does. */
const POST = { asideMetres: 2.2, aheadMetres: 0.7, leadSeconds: 0.45 };
/** It sets off when the leader is this far away, and rests once it is this near. */
const GAP_METRES = { leaves: 4.5, leavesIfMoving: 2.4, rests: 2.9, hurries: 7 };
/** It does not come to rest further behind her than this, if it can walk on. */
const TRAILING_METRES = 0.1;
/** Where it waits out a talk or a boss's entrance, measured along the view. */
const WINGS = { asideMetres: 4.2, aheadMetres: 1, nearMetres: 0.6 };
const MOVING_METRES_PER_SECOND = 0.5;
/** The stick is pushed fully from this far off the post. */
const FULL_PUSH_METRES = 2.2;
/** Trailing its post by the first sets it sprinting, until it is ahead by the second. */
const SPRINT_LAG_METRES = { from: 1, until: -0.3 };
const LEAST_PUSH = 0.35;
/** It keeps on up a face while the leader is this much higher, and hangs this far below a leader who is on it too. */
const CLIMB_METRES = { above: -0.5, below: 2.2 };
const GLIDES_FROM_METRES = 5;
/** It jumps down rather than wait at a brink this far above the leader. */
const DROP_METRES = 2.5;

const post = vec3();

/** Where a member keeps to: the first of the others on the leader's left, the second on her right, and so on outwards. */
export function postOf(state: WorldState, character: Character, leader: Character, yaw: number, out: Vec3): Vec3 {
  const { characters } = state;
  let rank = 0;
  for (let i = 0; characters[i] !== character; i++)
    if (characters[i] !== leader && characters[i].membership === 'member') rank += 1;
  const aside = POST.asideMetres * (rank % 2 === 0 ? 1 : -1);
  const ahead = POST.aheadMetres * (1 + rank / 4);
  const { x, y, z } = leader.position;
  return setVec(out, x + cos(yaw) * aside + sin(yaw) * ahead, y, z - sin(yaw) * aside + cos(yaw) * ahead);
}

/** Keeps up with the leader, on foot, up faces, under the glider and through water. */
export function follow(site: Site, character: Character, leader: Character, intent: Intent): void {
  const { state } = character;
  if (state === 'climb') climbAfter(character, leader, intent);
  else if (state === 'glide' || isAirborne(state)) flyAfter(site, character, leader, intent);
  else walkAfter(site, character, leader, intent);
}

/** Goes to the wings, on whichever side of the view it already is. */
export function standAside(site: Site, character: Character, leader: Character, viewYaw: number, intent: Intent): void {
  const { position } = character;
  const { x, y, z } = leader.position;
  const side = sin(yawTowards(leader.position, position) - viewYaw) >= 0 ? 1 : -1;
  const aside = side * WINGS.asideMetres;
  const ahead = WINGS.aheadMetres * (1 + (character.id % 2));
  setVec(post, x + cos(viewYaw) * aside + sin(viewYaw) * ahead, y, z - sin(viewYaw) * aside + cos(viewYaw) * ahead);
  const metres = flatDistance(position, post);
  if (metres < WINGS.nearMetres) halt(character);
  else goTo(site, character, post, position, pushFor(metres / 2), intent);
  // With no way there it stays where it is.
  if (character.mind.going === 'direct') head(intent, character.yaw, 0);
}

/** Whether it stands between the leader and where the camera usually is. */
function isTrailing({ position }: Character, leader: Character): boolean {
  const { x, z } = leader.position;
  return (position.x - x) * sin(leader.yaw) + (position.z - z) * cos(leader.yaw) < -TRAILING_METRES;
}

function walkAfter(site: Site, character: Character, leader: Character, intent: Intent): void {
  const { position, mind } = character;
  const { velocity } = leader;
  const metres = distance(position, leader.position);
  const isMoving = length2(velocity.x, velocity.z) > MOVING_METRES_PER_SECOND && !leader.action.move;
  const leaves = isMoving ? GAP_METRES.leavesIfMoving : GAP_METRES.leaves;
  const drawsLevel = mind.going === 'routed' && character.state !== 'idle' && isTrailing(character, leader);
  if (mind.going === 'nowhere' ? metres < leaves : !isMoving && metres < GAP_METRES.rests && !drawsLevel) {
    halt(character);
    return;
  }
  postOf(site.state, character, leader, leader.yaw, post);
  const push = isMoving ? keepPace(character, leader, intent) : pushFor(flatDistance(position, post));
  if (metres > GAP_METRES.hurries) intent.held |= Button.blink;
  setVec(post, post.x + velocity.x * POST.leadSeconds, post.y, post.z + velocity.z * POST.leadSeconds);
  const isAfloat = character.state === 'swim' && leader.state === 'swim';
  const isOffFoot = isTraversing(leader.state) || character.state === 'swim';
  const isAbove = position.y - leader.position.y > DROP_METRES && !leader.grounded;
  if (isOffFoot || isAbove) {
    mind.going = 'direct';
    head(intent, yawTowards(position, isAfloat || leader.state === 'climb' ? post : leader.position), push);
  } else goTo(site, character, post, leader.position, push, intent);
}

function pushFor(metres: number): number {
  return clamp(metres / FULL_PUSH_METRES, LEAST_PUSH, 1);
}

/** Matches the leader's speed, more or less by how far it trails its post, and returns the push. */
function keepPace({ position, state, rules }: Character, { velocity }: Character, intent: Intent): number {
  const speed = length2(velocity.x, velocity.z);
  const lagMetres = ((post.x - position.x) * velocity.x + (post.z - position.z) * velocity.z) / speed;
  if (lagMetres > SPRINT_LAG_METRES[state === 'sprint' ? 'until' : 'from'] && speed >= rules.speeds.strafe)
    intent.held |= Button.blink;
  return pushFor((speed / rules.speeds.jog) * FULL_PUSH_METRES + lagMetres);
}

function climbAfter(character: Character, leader: Character, intent: Intent): void {
  const rise = leader.position.y - character.position.y;
  const sharesFace = leader.state === 'climb';
  if (!sharesFace && rise < CLIMB_METRES.above) intent.pressed |= Button.blink;
  else if (!sharesFace || rise > CLIMB_METRES.below) head(intent, character.yaw, 1);
  if (rise > GAP_METRES.hurries) intent.pressed |= Button.jump;
}

function flyAfter({ state }: Site, character: Character, leader: Character, intent: Intent): void {
  const { position, traversal } = character;
  const isLeaderAloft = leader.state === 'glide';
  const goal = isLeaderAloft ? postOf(state, character, leader, leader.yaw, post) : leader.position;
  const metres = flatDistance(position, goal);
  head(intent, yawTowards(position, goal), clamp(metres / FULL_PUSH_METRES, 0, 1));
  // Under a gliding leader the canopy stays shut until it has dropped to her height.
  const wantsCanopy = isLeaderAloft ? position.y < leader.position.y + DROP_METRES : metres > GLIDES_FROM_METRES;
  const closes = character.state === 'glide' && !isLeaderAloft && metres < GLIDES_FROM_METRES / 2;
  if (closes || (wantsCanopy && traversal.mayGlide)) intent.pressed |= Button.jump;
}
