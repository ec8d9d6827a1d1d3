import { clamp, lerp, smoothstep, TAU } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { fightOf } from '../../sim/bosses/state.ts';
import { type Actor, actorById, heroOf, type WorldState } from '../../sim/state.ts';
import type { Frame } from '../view.ts';
import { ink } from './inks.ts';
import { type PlateBoard, topOfPlate } from './plate-board.ts';
import type { Quads } from './quads.ts';
import type { Screen } from './screen.ts';

const MAX_ALERTS = 8;
const ALERT = { seconds: 0.9, popSeconds: 0.2, fadeSeconds: 0.2, points: 24 };
const SETTLE_SECONDS = 0.18;
const POINTER = { points: 14, bobPoints: 2, bobsPerSecond: 1.4, dropPoints: 12 };
const RETICLE = { corners: 4, points: 15, minRadiusPoints: 16, maxRadiusPoints: 46, turnsPerSecond: 0.08 };
const HEAD_SHARE = 1.08;

const ALERT_INK = ink('#ffc21e', { gloss: 0.5, slant: 0.1 });
const SOFT_LOCK_INK = ink('#fff0b8');
const HARD_LOCK_INK = ink('#ffc83e', { gloss: 0.3, outline: 0.1 });

/** Nobody needs a pointer to find a boss, and its head is often above the screen. */
function isBoss(actor: Actor): boolean {
  return actor.type === 'monster' && actor.rules.boss !== undefined;
}

/** The marks on monsters: a "!" on those that have just noticed the hero, and the soft or hard lock. */
export class Markers {
  private readonly alerts = Array.from({ length: MAX_ALERTS }, () => ({ id: 0, tick: 0 }));
  private nextAlert = 0;
  private readonly lock = { id: 0, hard: false, sinceSeconds: 0 };
  private readonly perch = { x: 0, y: 0 };

  constructor(
    private readonly quads: Quads,
    private readonly screen: Screen,
    private readonly board: PlateBoard,
  ) {}

  alert(id: number, tick: number): void {
    const alert = this.alerts[this.nextAlert++ % MAX_ALERTS];
    alert.id = id;
    alert.tick = tick;
  }

  paint(state: WorldState, frame: Frame): void {
    const hero = heroOf(state);
    let targetAlerted = false;
    for (let i = 0; i < MAX_ALERTS; i++) {
      const { id, tick } = this.alerts[i];
      const age = frame.seconds - tick * TICK_SECONDS;
      const actor = age < ALERT.seconds ? actorById(state, id) : undefined;
      if (actor?.health.life !== 'alive' || isBoss(actor)) continue;
      this.paintAlert(actor, age);
      targetAlerted ||= id === hero.targetId;
    }

    const settled = this.settleLock(hero.targetId, hero.lockedOn, frame);
    const target = actorById(state, hero.targetId);
    if (target?.health.life !== 'alive' || fightOf(state, target.id)?.stage === 'dormant') return;
    this.quads.opacity = settled;
    if (hero.lockedOn) this.paintReticle(target, settled, frame.seconds);
    else if (!targetAlerted && !isBoss(target)) this.paintPointer(target, settled, frame.seconds);
  }

  /** How far the mark has closed on its target. No event tells of a change, so it dates from the frame before. */
  private settleLock(id: number, hard: boolean, frame: Frame): number {
    const { lock } = this;
    if (lock.id !== id || lock.hard !== hard) lock.sinceSeconds = frame.seconds - frame.deltaSeconds;
    lock.id = id;
    lock.hard = hard;
    return 1 - (1 - clamp((frame.seconds - lock.sinceSeconds) / SETTLE_SECONDS, 0, 1)) ** 2;
  }

  /** Finds the place just above an actor and its plate, and says whether it is on the screen. */
  private findPerch(actor: Actor): boolean {
    const head = this.screen.locateActor(actor, HEAD_SHARE);
    const plate = this.board.plateOf(actor.id);
    this.perch.x = head.x;
    this.perch.y = plate ? lerp(head.y, topOfPlate(plate), plate.opacity) : head.y;
    return this.screen.shows(head, ALERT.points);
  }

  private paintAlert(actor: Actor, age: number): void {
    if (!this.findPerch(actor)) return;
    const popped = clamp(age / ALERT.popSeconds, 0, 1);
    const size = ALERT.points * (popped + 0.7 * Math.sin(popped * Math.PI));
    const wobble = 0.3 * Math.sin(age * 26) * Math.exp(-age * 6);
    this.quads.opacity = smoothstep(ALERT.seconds, ALERT.seconds - ALERT.fadeSeconds, age);
    if (size > 1) this.quads.icon('alert', ALERT_INK, this.perch.x, this.perch.y - size * 0.6, size, wobble);
  }

  private paintPointer(target: Actor, settled: number, seconds: number): void {
    if (!this.findPerch(target)) return;
    const bob = POINTER.bobPoints * (1 + Math.sin(seconds * POINTER.bobsPerSecond * TAU));
    const lift = POINTER.points / 2 + bob + POINTER.dropPoints * (1 - settled);
    this.quads.icon('pointer', SOFT_LOCK_INK, this.perch.x, this.perch.y - lift, POINTER.points, Math.PI);
  }

  private paintReticle(target: Actor, settled: number, seconds: number): void {
    const middle = this.screen.locateActor(target, 0.5);
    if (!this.screen.shows(middle, RETICLE.maxRadiusPoints)) return;
    const girth = target.rules.radiusMetres * middle.pointsPerMetre * 1.3;
    const radius = clamp(girth, RETICLE.minRadiusPoints, RETICLE.maxRadiusPoints) * lerp(2.2, 1, settled);
    for (let i = 0; i < RETICLE.corners; i++) {
      const turn = (i / RETICLE.corners + seconds * RETICLE.turnsPerSecond) * TAU + settled;
      const x = middle.x + Math.sin(turn) * radius;
      const y = middle.y - Math.cos(turn) * radius;
      this.quads.icon('pointer', HARD_LOCK_INK, x, y, RETICLE.points, turn + Math.PI);
    }
  }
}
