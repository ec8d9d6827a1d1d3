import type { ZoneRules } from '../../content/moves.ts';
import { cos, sin } from '../../core/maths.ts';
import { Pool, sweep } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, lerpVec, setVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores } from '../elements/apply.ts';
import type { Actor, Zone } from '../state.ts';
import { receiveHit } from './damageable.ts';
import { createHit } from './hit.ts';
import { chestOf, isExposed, spansHeights } from './shapes.ts';

const HEIGHT_METRES = 2;
/** A pull leaves this much room at its middle. */
const EYE_METRES = 0.6;
const WALL_GAP_SHARE = 0.9;

const pool = new Pool(() => ({ position: vec3() }));
const near: Actor[] = [];
const chest = vec3();
const middle = vec3();

/** Lays a zone on the ground ahead of its owner, short of any wall. */
export function layZone({ state, terrain }: Battlefield, owner: Actor, rules: ZoneRules): void {
  const zone: Zone = Object.assign(pool.take(), {
    id: state.nextId++,
    rules,
    ownerId: owner.id,
    team: owner.team,
    damage: owner.stats.values.damage,
    ageTicks: 0,
  });
  chestOf(owner, chest);
  setVec(middle, chest.x + sin(owner.yaw) * rules.aheadMetres, chest.y, chest.z + cos(owner.yaw) * rules.aheadMetres);
  const free = terrain.sweep(chest, middle, 0);
  const { x, y, z } = lerpVec(zone.position, chest, middle, free < 1 ? free * WALL_GAP_SHARE : 1);
  zone.position.y = Math.max(terrain.groundBelow(x, y, z), owner.position.y - HEIGHT_METRES);
  state.zones.push(zone);
}

const isOver = (zone: Zone): boolean => zone.ageTicks >= zone.rules.lifeTicks;

export function updateZones(field: Battlefield): void {
  const { zones } = field.state;
  for (let i = 0; i < zones.length; i++) {
    const zone = zones[i];
    zone.ageTicks += 1;
    // The first pulse comes halfway through the first period, after the move's own blow.
    const pulses = zone.ageTicks % zone.rules.pulseTicks === zone.rules.pulseTicks >> 1;
    if (pulses || zone.rules.pullMetresPerSecond > 0) affect(field, zone, pulses);
  }
  sweep(zones, isOver, pool);
}

function affect(field: Battlefield, zone: Zone, pulses: boolean): void {
  const { position, rules } = zone;
  const hit = pulses ? createHit(zone.ownerId, zone.damage, rules.blow, position, 'lingering') : null;
  copyVec(middle, position).y += HEIGHT_METRES / 2;
  for (const target of field.crowd.within(position, rules.radiusMetres, near)) {
    if (target.team === zone.team || !spansHeights(target, position.y - HEIGHT_METRES, position.y + HEIGHT_METRES))
      continue;
    if (rules.pullMetresPerSecond > 0) pull(zone, target);
    if (!hit || !isExposed(field, middle, target)) continue;
    hit.direction = yawTowards(position, target.position);
    receiveHit(field, target, hit);
  }
  if (hit) touchCores(field, hit, position, rules.radiusMetres);
}

function pull({ position, rules }: Zone, target: Actor): void {
  const metres = flatDistance(position, target.position);
  if (metres < EYE_METRES + target.rules.radiusMetres) return;
  if (target.type === 'monster' && target.rules.temper === 'inert') return;
  const share =
    (rules.pullMetresPerSecond * TICK_SECONDS) / metres / (target.type === 'monster' ? target.rules.weight : 1);
  target.shove.x += (position.x - target.position.x) * share;
  target.shove.z += (position.z - target.position.z) * share;
}
