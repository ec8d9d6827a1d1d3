import { Emitter, type EventSource } from '../../core/events.ts';
import { angleBetween, radians } from '../../core/maths.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { gapTo, hasLineOfSight, isInArc, isLevelWith } from '../combat/shapes.ts';
import { type Character, heroOf, type Monster } from '../state.ts';
import { CONDITIONS, isSupport, isThrown } from './attacks.ts';

export type Sense = 'seen' | 'heard' | 'tooFar' | 'outOfView' | 'hidden';

type Sighted = { type: 'sighted'; monster: Monster; target: Character; sense: 'seen' | 'heard' };
type InRange = { type: 'inRange'; monster: Monster; attackIndex: number };
/** Reused, so an observer keeps nothing of it. */
type Report = Sighted | InRange;

/** The monsters' view and attack sensors. They only report; what to do about it is for their observers. */
export class Sensors {
  private readonly emitter = new Emitter<Report>();
  readonly reports: EventSource<Report> = this.emitter;
  private readonly sighted = { type: 'sighted' } as Sighted;
  private readonly inRange = { type: 'inRange' } as InRange;

  constructor(private readonly field: Battlefield) {}

  /**
   * Reports the fighter under control if she is in view or within earshot, and not behind something solid.
   * Companions pass unnoticed, so that they never start a fight for her.
   */
  look(monster: Monster): void {
    const target = heroOf(this.field.state);
    const sense = this.sense(monster, target);
    if ((sense !== 'seen' && sense !== 'heard') || target.health.life !== 'alive') return;
    this.sighted.monster = monster;
    this.sighted.target = target;
    this.sighted.sense = sense;
    this.emitter.emit(this.sighted);
  }

  /** What a monster makes of a character, or what keeps it from noticing her. */
  sense(monster: Monster, target: Character): Sense {
    const { rangeMetres, arcDegrees, hearingMetres } = monster.rules.view;
    const metres = distance(monster.position, target.position);
    if (metres > Math.max(rangeMetres, hearingMetres)) return 'tooFar';
    const inView = angleBetween(yawTowards(monster.position, target.position), monster.yaw) <= radians(arcDegrees) / 2;
    if (!inView && metres > hearingMetres) return 'outOfView';
    if (!hasLineOfSight(this.field, monster, target)) return 'hidden';
    return inView && metres <= rangeMetres ? 'seen' : 'heard';
  }

  /** Reports the first attack that is ready and would reach the target. Out of its turn, only support counts. */
  measure(monster: Monster, target: Character): void {
    const { attacks } = monster.rules;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index];
      if (this.field.state.tick < monster.attackReadyTicks[index] || !(monster.hasTurn || isSupport(attack))) continue;
      if (!CONDITIONS[attack.when](this.field, monster, attack) || !this.reaches(monster, target, index)) continue;
      this.inRange.monster = monster;
      this.inRange.attackIndex = index;
      this.emitter.emit(this.inRange);
      return;
    }
  }

  /** Whether it has something to throw that would reach the target, ready or not. */
  canShoot(monster: Monster, target: Character): boolean {
    const { attacks } = monster.rules;
    for (let i = 0; i < attacks.length; i++) if (isThrown(attacks[i]) && this.reaches(monster, target, i)) return true;
    return false;
  }

  /** Whether the target is within an attack's range and arc, and in sight. */
  reaches(monster: Monster, target: Character, attackIndex: number): boolean {
    const attack = monster.rules.attacks[attackIndex];
    const { rangeMetres, arc } = attack;
    const thrown = isThrown(attack);
    const metres = gapTo(monster, target);
    // One that cannot walk up to its target throws from however near.
    const tooNear = metres < rangeMetres[0] && rangeMetres[0] > 0 && (monster.canReach || !thrown);
    if (tooNear || metres > rangeMetres[1] || (arc && !isInArc(monster, arc, target.position))) return false;
    return (
      isSupport(attack) || ((thrown || isLevelWith(monster, target)) && hasLineOfSight(this.field, monster, target))
    );
  }
}
