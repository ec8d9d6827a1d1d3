import { releaseFrame } from '../../content/moves.ts';
import { vec3 } from '../../core/vector.ts';
import type { Monster } from '../../sim/state.ts';
import { bodyScale, bubbleMetres, FEET, inkOf, MIDDLE, pointOn, secondsSince, shieldOf } from './bodies.ts';
import { BOSS_METRES, WARD, WARD_SEALS } from './looks/bosses.ts';
import * as looks from './looks/monsters.ts';
import type { Painter } from './paint/painter.ts';

const THIN_ELITE = looks.ELITE.slice(0, 1);
/** How cracked a barrier would be with no strength left. */
const MOST_CRACKED = 0.95;
const TRAIT_SEED = 5;

const point = vec3();

/** Whether `paintTraits` has anything to draw. */
export function showsTraits({ elite, barrier, shield, action }: Monster): boolean {
  return elite || barrier.element !== null || shield === 'burning' || action.move?.boon !== undefined;
}

/** Draws a monster's barrier, its burning shield, its chant and an elite's aura. `density` thins them in a crowd. */
export function paintTraits(painter: Painter, monster: Monster, tick: number, alpha: number, density: number): void {
  if (monster.barrier.element && monster.rules.boss) paintWard(painter, monster, alpha);
  else if (monster.barrier.element) paintBarrier(painter, monster, alpha, density);
  if (monster.shield === 'burning') {
    const cue = painter.cueAt(shieldOf(point, monster, alpha), -1, monster.id);
    cue.density = density;
    painter.hold(looks.SHIELD_BURNING, cue);
  }
  const cue = painter.cueAt(pointOn(point, monster, FEET, alpha), -1, monster.id + TRAIT_SEED);
  cue.scale = bodyScale(monster);
  cue.density = density;
  if (monster.elite) painter.hold(density < 1 ? THIN_ELITE : looks.ELITE, cue);
  const { move, frame } = monster.action;
  if (!move?.boon || frame >= releaseFrame(move)) return;
  cue.startSeconds = secondsSince(tick, frame);
  cue.ink = move.boon.healShare > 0 ? 'mending' : inkOf(monster);
  painter.hold(looks.CHANTING, cue);
}

function paintWard(painter: Painter, boss: Monster, alpha: number): void {
  const { element, strength, fullStrength } = boss.barrier;
  const cue = painter.cueAt(pointOn(point, boss, FEET, alpha), -1, boss.id);
  cue.ink = element ?? 'steel';
  cue.scale = boss.rules.heightMetres / BOSS_METRES;
  cue.groundHeight = boss.groundHeight;
  painter.hold(WARD, cue);
  cue.density = strength / fullStrength;
  painter.hold(WARD_SEALS, cue);
}

function paintBarrier(painter: Painter, monster: Monster, alpha: number, density: number): void {
  const { element, strength, fullStrength } = monster.barrier;
  const crackedSeconds = (1 - strength / fullStrength) * MOST_CRACKED * looks.BUBBLE_SECONDS;
  const cue = painter.cueAt(pointOn(point, monster, MIDDLE, alpha), painter.seconds - crackedSeconds, monster.id);
  cue.ink = element ?? 'steel';
  cue.scale = bubbleMetres(monster);
  painter.follow(looks.BUBBLE, cue);
  cue.startSeconds = -1;
  cue.scale = cue.spread = Math.sqrt(cue.scale);
  if (density === 1) painter.hold(looks.BUBBLE_SIGNS, cue);
}
