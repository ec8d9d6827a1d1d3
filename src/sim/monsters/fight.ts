import { randomInteger } from '../../core/random.ts';
import { yawTowards } from '../../core/vector.ts';
import { play } from '../combat/body.ts';
import { advanceMove, endMove, lungeMetres, startMove, TRACKING_SHARE } from '../combat/moves.ts';
import { gapTo } from '../combat/shapes.ts';
import { actorById, type Monster } from '../state.ts';
import type { Behaviour, Mind } from './behaviour.ts';
import { bound, isLeaping } from './leap.ts';
import { advance, paceOf, turn } from './locomotion.ts';

// The states of giving and taking blows.

/** A string of blows is dropped once the target is this far beyond its range. */
const ESCAPED_METRES = 2.5;

export const attack: Behaviour = {
  enter({ site }, monster) {
    monster.moveIndex = 0;
    startMove(site, monster, monster.rules.attacks[monster.attackIndex].moves[0]);
  },
  update(mind, monster) {
    const { site } = mind;
    const { action, rules } = monster;
    const { moves, rangeMetres, tracks } = rules.attacks[monster.attackIndex];
    const move = moves[monster.moveIndex];
    const target = actorById(site.state, monster.targetId);
    if (target && tracks && action.frame < move.windUpTicks * TRACKING_SHARE)
      turn(monster, yawTowards(monster.position, target.position));

    // Attack speed never shortens the warning.
    const { attackSpeed } = monster.stats.values;
    const frames = paceOf(monster) * (action.stage === 'windUp' ? Math.min(attackSpeed, 1) : attackSpeed);
    if (isLeaping(monster)) bound(monster, frames);
    else advance(monster, lungeMetres(site, monster, frames, 1));
    if (!advanceMove(site, monster, frames) || monster.state !== 'attack') return;

    monster.moveIndex += 1;
    const escaped = target?.health.life !== 'alive' || gapTo(monster, target) > rangeMetres[1] + ESCAPED_METRES;
    if (monster.moveIndex === moves.length) mind.change(monster, 'chase', 'attackOver');
    else if (escaped) mind.change(monster, 'chase', 'escaped');
    else startMove(site, monster, moves[monster.moveIndex]);
  },
  exit({ site: { state } }, monster) {
    const { attacks, restTicks } = monster.rules;
    endMove(monster);
    // One that is struck out of a leap drops where it is.
    advance(monster, 0);
    monster.attackReadyTicks[monster.attackIndex] = state.tick + attacks[monster.attackIndex].cooldownTicks;
    monster.waitTicksLeft = randomInteger(state.random.monsters, ...restTicks);
  },
};

function reel(mind: Mind, monster: Monster): void {
  advance(monster, 0);
  if (monster.stateTicks < monster.reelTicks || !monster.grounded) return;
  mind.change(monster, monster.targetId === 0 ? 'return' : 'chase', 'recovered');
}

export const hit: Behaviour = {
  enter: (_mind, monster) => play(monster, 'hit'),
  update(mind, monster) {
    monster.animation.phase = Math.min(monster.stateTicks / monster.reelTicks, 1);
    reel(mind, monster);
  },
};

export const stunned: Behaviour = {
  enter: (_mind, monster) => play(monster, 'stunned'),
  update: reel,
};

export const dead: Behaviour = {
  enter(_mind, monster) {
    monster.targetId = 0;
    play(monster, 'dead');
  },
  update(_mind, monster) {
    advance(monster, 0);
    monster.animation.phase = Math.min(monster.stateTicks / (monster.rules.corpseTicks / 2), 1);
  },
};
