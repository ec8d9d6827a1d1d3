import { releaseFrame } from '../../../content/moves.ts';
import { radians, sin } from '../../../core/maths.ts';
import { flatDistance, type Vec3, yawTowards } from '../../../core/vector.ts';
import { fanTouches, laneTouches } from '../../combat/shapes.ts';
import { Button, type Intent } from '../../intent.ts';
import type { Actor, Character, Zone } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import { firstOpenYaw, head } from './wayfinding.ts';

/** How much room it likes to leave round a mark. */
const MARGIN_METRES = 0.5;
/** It notices a blow this long before it lands, and blinks this long before if it is not yet clear. */
const NOTICE_TICKS = 50;
const BLINK_TICKS = 8;
/** A ring up to this high is jumped, this long before it arrives. */
const JUMPED = { heightMetres: 0.9, ticks: 13 };
const ATTACKERS_WITHIN_METRES = 14;
/** From the shortest way out, for when that is blocked. */
const TURNS = [0, 1, -1, 2, -2];

/** The soonest of the blows that would land on a character, and the shortest way from under it. */
const threat = { ticks: 0, yaw: 0, answer: 'leave' as 'leave' | 'jump' };
const near: Actor[] = [];

/** Gets out of the way of whatever is marked on the ground underfoot. Returns whether there is any need. */
export function dodge(site: Site, character: Character, intent: Intent): boolean {
  const { zones, projectiles } = site.state;
  threat.ticks = NOTICE_TICKS;
  for (let i = 0; i < zones.length; i++) if (zones[i].team !== character.team) mindZone(character, zones[i]);
  for (let i = 0; i < projectiles.length; i++) {
    const { team, rules, landing, ticksLeft } = projectiles[i];
    if (team !== character.team && rules.lob) mindCircle(character, landing, rules.burstMetres, ticksLeft);
  }
  if (character.mind.foeId !== 0) mindAttackers(site, character);
  if (threat.ticks >= NOTICE_TICKS) return false;
  if (threat.answer === 'jump') intent.pressed |= character.grounded ? Button.jump : 0;
  else {
    head(intent, firstOpenYaw(site, character, threat.yaw, TURNS) ?? threat.yaw, 1);
    if (threat.ticks <= BLINK_TICKS && character.state !== 'blink') intent.pressed |= Button.blink;
  }
  return true;
}

function note(ticks: number, yaw: number, answer: typeof threat.answer = 'leave'): void {
  if (ticks >= threat.ticks) return;
  threat.ticks = ticks;
  threat.yaw = yaw;
  threat.answer = answer;
}

function mindCircle({ position, rules }: Character, centre: Vec3, radiusMetres: number, ticks: number): void {
  if (flatDistance(centre, position) < radiusMetres + rules.radiusMetres + MARGIN_METRES)
    note(ticks, yawTowards(centre, position));
}

function mindLane({ position }: Character, from: Vec3, yaw: number, ticks: number): void {
  note(ticks, yaw + (sin(yawTowards(from, position) - yaw) >= 0 ? Math.PI / 2 : -Math.PI / 2));
}

function mindZone(character: Character, zone: Zone): void {
  const { rules, position, yaw, ageTicks } = zone;
  if (!rules.blow) return;
  if (rules.shape === 'ring') {
    mindRing(character, zone);
    return;
  }
  if (ageTicks > 0 && rules.pulseTicks === 0) return;
  // What lingers is walked out of: it is not worth a blink.
  const ticks = ageTicks > 0 ? NOTICE_TICKS - 1 : -ageTicks;
  if (rules.shape === 'circle') mindCircle(character, position, rules.radiusMetres, ticks);
  else if (laneTouches(position, yaw, rules.lengthMetres, rules.radiusMetres + MARGIN_METRES, character))
    mindLane(character, position, yaw, ticks);
}

/** A ring cannot be outrun: it is jumped, or blinked through towards its middle. */
function mindRing(character: Character, { rules, position, ageTicks, struckIds }: Zone): void {
  const metres = flatDistance(position, character.position) - rules.widthMetres / 2 - character.rules.radiusMetres;
  if (metres > rules.radiusMetres || struckIds.includes(character.id)) return;
  const ticks = (Math.max(metres, 0) / rules.radiusMetres) * rules.lifeTicks - ageTicks;
  const isLow = rules.heightMetres <= JUMPED.heightMetres;
  if (ticks >= 0 && ticks <= (isLow ? JUMPED.ticks : BLINK_TICKS))
    note(ticks, yawTowards(character.position, position), isLow ? 'jump' : 'leave');
}

function mindAttackers({ crowd }: Site, character: Character): void {
  crowd.within(character.position, ATTACKERS_WITHIN_METRES, near);
  for (let i = 0; i < near.length; i++) {
    const attacker = near[i];
    const { move, frame, aim } = attacker.action;
    if (attacker.team === character.team || !move?.strike || frame >= releaseFrame(move)) continue;
    const { strike } = move;
    const ticks = releaseFrame(move) - frame;
    if (move.leap) mindCircle(character, aim, strike.rangeMetres, ticks);
    else if (!fanTouches(attacker, strike, character)) continue;
    else if (strike.widthMetres)
      mindLane(character, attacker.position, attacker.yaw + radians(strike.directionDegrees), ticks);
    else note(ticks, yawTowards(attacker.position, character.position));
  }
}
