import { Emitter, type EventSource } from '../../core/events.ts';
import { angleBetween, radians } from '../../core/maths.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { gapTo, hasLineOfSight, isLevelWith } from '../combat/shapes.ts';
import type { Character, Monster } from '../state.ts';

type Report =
  { type: 'sighted'; monster: Monster; target: Character } | { type: 'inRange'; monster: Monster; attackIndex: number };

/** The monsters' view and attack sensors. They only report; what to do about it is for their observers. */
export class Sensors {
  private readonly emitter = new Emitter<Report>();
  readonly reports: EventSource<Report> = this.emitter;

  constructor(private readonly field: Battlefield) {}

  /** Reports the nearest character who is in view or within earshot, and not behind something solid. */
  look(monster: Monster): void {
    const { rangeMetres, arcDegrees, hearingMetres } = monster.rules.view;
    const { characters } = this.field.state;
    let target: Character | undefined;
    let nearest = Math.max(rangeMetres, hearingMetres);
    for (let i = 0; i < characters.length; i++) {
      const character = characters[i];
      const metres = distance(monster.position, character.position);
      if (metres > nearest || character.health.life !== 'alive') continue;
      const inView =
        angleBetween(yawTowards(monster.position, character.position), monster.yaw) <= radians(arcDegrees) / 2;
      if ((!inView && metres > hearingMetres) || !hasLineOfSight(this.field, monster, character)) continue;
      target = character;
      nearest = metres;
    }
    if (target) this.emitter.emit({ type: 'sighted', monster, target });
  }

  /** Reports the first attack that is ready and would reach the target. */
  measure(monster: Monster, target: Character): void {
    const { attacks } = monster.rules;
    for (let attackIndex = 0; attackIndex < attacks.length; attackIndex++) {
      if (this.field.state.tick < monster.attackReadyTicks[attackIndex] || !this.reaches(monster, target, attackIndex))
        continue;
      this.emitter.emit({ type: 'inRange', monster, attackIndex });
      return;
    }
  }

  /** Whether it has something to throw that would reach the target, ready or not. */
  canShoot(monster: Monster, target: Character): boolean {
    return monster.rules.attacks.some(
      ({ moves }, index) => moves[0].projectile && this.reaches(monster, target, index),
    );
  }

  private reaches(monster: Monster, target: Character, attackIndex: number): boolean {
    const { rangeMetres, moves } = monster.rules.attacks[attackIndex];
    const thrown = moves[0].projectile !== undefined;
    const metres = gapTo(monster, target);
    // One that cannot walk up to its target throws from however near.
    const tooNear = metres < rangeMetres[0] && rangeMetres[0] > 0 && (monster.canReach || !thrown);
    if (tooNear || metres > rangeMetres[1] || (!thrown && !isLevelWith(monster, target))) return false;
    return hasLineOfSight(this.field, monster, target);
  }
}
