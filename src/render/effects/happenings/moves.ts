import { elementOfMove } from '../../../content/fighter.ts';
import type { Move, StrikeRules } from '../../../content/moves.ts';
import { radians } from '../../../core/maths.ts';
import { addScaled, alongYaw, copyVec, vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import type { Actor, Character, Monster } from '../../../sim/state.ts';
import { FEET, MIDDLE, pointOn } from '../bodies.ts';
import { isBeam } from '../breath.ts';
import * as blows from '../looks/blows.ts';
import { MISSILES } from '../looks/missiles.ts';
import * as monsters from '../looks/monsters.ts';
import { fit } from '../looks/sized.ts';
import { BLESSING, CASTING, LANCE, LOOSING, RELEASES } from '../looks/skills.ts';
import type { Stager, Staging } from '../stager.ts';
import type { Heard } from './heard.ts';

/** A monster's swing is drawn if it reaches this far; a shorter one is clear from its body alone. */
const SWIPE_METRES = 3;

const point = vec3();
const end = vec3();
const heading = vec3();

/** What comes out of a move, and the end of a projectile. */
export function hearMoves(stager: Stager, event: GameEvent): void {
  if (event.type === 'skill')
    stager.showOn(CASTING, event.actor, FEET, event.tick, {
      ink: event.element,
      scale: stager.shareOf(event.actor),
    });
  else if (event.type === 'projectileEnded') projectileEnded(stager, event);
  else if (event.type === 'released') released(stager, event);
  else if (event.type === 'moveActive' && event.move.leap)
    stager.showOn(monsters.TAKE_OFF, event.actor, FEET, event.tick);
}

function projectileEnded(
  stager: Stager,
  { look, element, position, tick, burstMetres }: Heard<'projectileEnded'>,
): void {
  const { ending, ink } = MISSILES[look];
  const staging: Staging = { ink: element ?? ink, vital: burstMetres > 0 };
  if (burstMetres > 0) fit(staging, ending, burstMetres);
  stager.show(ending.effect, position, tick, staging);
}

function released(stager: Stager, event: Heard<'released'>): void {
  const { release, tick } = event;
  const actor = stager.actor(event.actor);
  if (!actor) return;
  const { strike, boon } = release;
  if (boon && boon.radiusMetres > 0)
    stager.showOn(BLESSING, actor.id, FEET, tick, { ink: boon.healShare > 0 ? 'mending' : 'gold', scale: 1 });
  if (strike && actor.type === 'monster') monsterStrikes(stager, actor, strike, event);
  else if (isBeam(strike)) beam(stager, actor, strike, event);
  if (actor.type === 'character' && release === actor.action.move)
    characterActs(stager, actor, actor.action.move, tick);
}

function beam(stager: Stager, actor: Actor, strike: StrikeRules, { element, tick }: Heard<'released'>): void {
  const yaw = actor.yaw + radians(strike.directionDegrees);
  addScaled(copyVec(end, pointOn(point, actor, MIDDLE)), alongYaw(heading, yaw), strike.rangeMetres);
  const scale = strike.rangeMetres / LANCE.radiusMetres;
  stager.show(LANCE.effect, point, tick, { ink: element ?? 'physical', yaw, scale, end, vital: true });
}

function monsterStrikes(
  stager: Stager,
  monster: Monster,
  strike: StrikeRules,
  { element, tick }: Heard<'released'>,
): void {
  const { move } = monster.action;
  const staging: Staging = { ink: element ?? 'earth', yaw: monster.yaw + radians(strike.directionDegrees) };
  if (move?.leap) {
    const look = element ? monsters.LEAP_LANDING : monsters.SLAM;
    fit(staging, look, strike.rangeMetres);
    stager.show(look.effect, monster.position, tick, staging);
  } else if (strike.rangeMetres >= SWIPE_METRES && !strike.widthMetres && !move?.dashes) {
    const look = strike.arcDegrees === 360 ? monsters.WHIRL : monsters.SWIPE;
    fit(staging, look, strike.rangeMetres);
    stager.show(look.effect, monster.position, tick, staging);
  }
}

function characterActs(stager: Stager, character: Character, move: Move, tick: number): void {
  const { rules, position, yaw } = character;
  const element = character.state === 'skill' ? elementOfMove(rules, move) : null;
  if (element)
    stager.show(rules.skills.moves[element] === move ? RELEASES[element] : LOOSING, position, tick, {
      yaw,
      ink: element,
    });
  if (!move.strike || (move !== rules.plunge.move && move !== rules.charged.move)) return;
  const scale = move.strike.rangeMetres / blows.STRIKE_REACH_METRES;
  const effect = move === rules.plunge.move ? blows.PLUNGE_SHOCK : blows.CHARGED_STRIKE;
  stager.show(effect, position, tick, { yaw, scale, ink: character.enchant ?? 'physical' });
}
