import type { FlightRules } from '../../content/boss.ts';
import { cos, sin, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, yawTowards } from '../../core/vector.ts';
import { play } from '../combat/body.ts';
import { dealDamage } from '../combat/damage.ts';
import { GRAVITY } from '../combat/impact.ts';
import { spansHeights } from '../combat/shapes.ts';
import type { Brain } from '../monsters/brain.ts';
import { advance, paceOf } from '../monsters/locomotion.ts';
import { raiseUpdraft, type UpdraftRules } from '../props/updrafts.ts';
import { type Character, heroOf, type Monster } from '../state.ts';
import { announce, playOut, type Stage } from './stage.ts';
import { type BossFight, phaseOf } from './state.ts';
import { face, tryAttack } from './tactics.ts';

// The stages of a boss in the air.

/** It crouches until `liftOff`, a share of the clip. */
const RISE = { ticks: 130, liftOff: 0.25 };
const WINGBEAT_CYCLE_TICKS = 130;
/** It hangs for a moment after the blow, so that the one who struck it lands first. */
const HANG_TICKS = 22;
const FALL_CLIP_TICKS = 60;
/** The current stands this far from the boss's side, and lifts a glider this far over its feet. */
const CURRENT = { gapMetres: 3.5, headroomMetres: 7.5 };
/** A plunge this near to its side brings it down. */
const PLUNGE_REACH_METRES = 3;
/** A plunge from above it swoops at it from this far off its side, which takes in the whole current. */
const SWOOP = { metres: 7.5, metresPerSecond: 22 };

/** Raised afresh each tick, so that it dies with the flight however that ends. */
const updraft: UpdraftRules = { radiusMetres: 2.6, heightMetres: 0, metresPerSecond: 10, ticks: 30 };

function flightOf(fight: BossFight): FlightRules {
  return phaseOf(fight).flight as FlightRules;
}

function blow({ site }: Brain, fight: BossFight): void {
  updraft.heightMetres = flightOf(fight).heightMetres + CURRENT.headroomMetres;
  raiseUpdraft(site.state, fight.current, updraft);
}

/** Of the four sides, starting from the hero's, the first where the ground reaches far enough. */
function placeCurrent({ site, spot }: Brain, fight: BossFight, boss: Monster): void {
  const { position } = boss;
  const metres = boss.rules.radiusMetres + CURRENT.gapMetres;
  const bearing = yawTowards(position, heroOf(site.state).position);
  for (let quarter = 0; quarter < 4; quarter++) {
    const yaw = bearing + (quarter * Math.PI) / 2;
    site.navigator.spotOf(boss, spot);
    site.navigator.extend(spot, position.x + sin(yaw) * metres, position.z + cos(yaw) * metres);
    if (flatDistance(spot.position, position) > metres - 1) break;
  }
  copyVec(fight.current, spot.position);
}

export const rising: Stage = {
  enter(brain, fight, boss) {
    advance(boss, 0);
    play(boss, 'rise');
    placeCurrent(brain, fight, boss);
    fight.flightTicksLeft = flightOf(fight).renewTicks;
    fight.stagger = 0;
    announce(brain, boss, { type: 'bossTookOff' });
  },
  update(brain, fight, boss) {
    const isOver = playOut(fight, boss, RISE.ticks);
    boss.hoverMetres = flightOf(fight).heightMetres * smoothstep(RISE.liftOff, 1, boss.animation.phase);
    if (boss.hoverMetres > 0) boss.health.damageShare = 0;
    blow(brain, fight);
    return isOver ? { to: 'aloft', why: 'playedOut' } : undefined;
  },
};

/** Steers a plunge at it, and says whether that has struck. */
function drawsPlunge(boss: Monster, fighter: Character): boolean {
  if (fighter.state !== 'plunge') return false;
  const { position, rules } = boss;
  const gapMetres = flatDistance(fighter.position, position) - rules.radiusMetres;
  if (gapMetres > SWOOP.metres || fighter.position.y + fighter.rules.heightMetres < position.y) return false;
  const isNear = gapMetres < PLUNGE_REACH_METRES;
  const speed = isNear ? 0 : SWOOP.metresPerSecond;
  const yaw = yawTowards(fighter.position, position);
  fighter.velocity.x = sin(yaw) * speed;
  fighter.velocity.z = cos(yaw) * speed;
  return isNear && spansHeights(fighter, position.y, position.y + rules.heightMetres);
}

/** Keeps the wings beating between attacks. */
export function beatWings(boss: Monster): void {
  const { animation } = boss;
  if (animation.clip !== 'fly') play(boss, 'fly');
  animation.phase += paceOf(boss) / WINGBEAT_CYCLE_TICKS;
  if (animation.phase < 1) return;
  animation.phase -= 1;
  animation.previousPhase = animation.phase;
}

export const aloft: Stage = {
  update(brain, fight, boss) {
    const { characters } = brain.site.state;
    blow(brain, fight);
    for (let i = 0; i < characters.length; i++)
      if (drawsPlunge(boss, characters[i])) return { to: 'falling', why: 'plunged' };
    if (boss.state !== 'chase' || tryAttack(brain, fight, boss, flightOf(fight).attacks)) return undefined;
    advance(boss, 0);
    face(brain, boss);
    beatWings(boss);
    return undefined;
  },
};

export const falling: Stage = {
  enter(brain, _fight, boss) {
    brain.change(boss, 'chase', 'directed');
    advance(boss, 0);
    play(boss, 'fall');
    announce(brain, boss, { type: 'bossGrounded' });
  },
  update(brain, fight, boss) {
    const { heightMetres, fallHpShare } = flightOf(fight);
    const seconds = Math.max(fight.stageTicks - HANG_TICKS, 0) * TICK_SECONDS;
    playOut(fight, boss, FALL_CLIP_TICKS);
    boss.hoverMetres = Math.max(heightMetres - (GRAVITY * seconds * seconds) / 2, 0);
    if (boss.hoverMetres > 0) return undefined;
    boss.health.damageShare = 1;
    announce(brain, boss, { type: 'bossLanded' });
    if (fallHpShare > 0) hurtByFall(brain, boss, fallHpShare);
    announce(brain, boss, { type: 'bossStaggered', cause: 'fall' });
    return { to: 'staggered', why: 'landed' };
  },
};

function hurtByFall({ site }: Brain, boss: Monster, share: number): void {
  const hero = heroOf(site.state);
  dealDamage(site, boss, {
    sourceId: hero.id,
    amount: boss.stats.values.maxHp * share,
    element: null,
    critical: true,
    weakPoint: false,
    reaction: null,
    origin: hero.position,
    direction: yawTowards(hero.position, boss.position),
    stopsCamera: true,
  });
}
