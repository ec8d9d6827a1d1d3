import { angleBetween, radians } from '../../core/maths.ts';
import { countDown } from '../../core/time.ts';
import { yawTowards } from '../../core/vector.ts';
import { shove, stagger } from '../combat/impact.ts';
import { gapTo } from '../combat/shapes.ts';
import { Button, type Intent } from '../intent.ts';
import { actorById, type Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Signals } from './signals.ts';
import { spendStamina } from './stamina.ts';
import { isFree } from './states.ts';
import { headingOf, pushOf } from './stick.ts';

const FIRM_PULL = 0.5;
const BLOCK_SHOVE_METRES = 0.3;
const PARRY_SHOVE_METRES = 0.6;
const BROKEN_GUARD_TICKS = 60;

/** The control manager's shield: raising it, parrying, and paying for blocks. */
export class Guard {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
  ) {
    site.events.on('blocked', ({ target, position }) => {
      if (target === character.id && character.state === 'guard') this.block(yawTowards(position, character.position));
    });
    site.events.on('parried', ({ target, source }) => target === character.id && this.parry(source));
    signals.on('exited', ({ state }) => {
      if (state === 'guard') character.control.parryTicksLeft = 0;
    });
  }

  update(intent: Intent): void {
    const { character, signals } = this;
    const { control, rules } = character;
    control.parryTicksLeft = countDown(control.parryTicksLeft);
    control.parryCooldownTicksLeft = countDown(control.parryCooldownTicksLeft);

    const able = character.grounded && !control.winded;
    const pressed = able && (intent.pressed & Button.guard) !== 0;
    const fleeing = (intent.held & Button.blink) !== 0 && pushOf(intent) > 0;
    const held = able && !fleeing && ((intent.held & Button.guard) !== 0 || this.isPulledBack(intent));
    // Only a fresh press cuts an attack short; holding waits for it to end.
    if (character.state !== 'guard' && (pressed || (held && isFree(character.state))))
      signals.emit({ type: 'wants', state: 'guard', why: 'pressed' });
    if (character.state !== 'guard') return;

    if (pressed && control.parryCooldownTicksLeft === 0) {
      control.parryTicksLeft = rules.guard.parryTicks;
      control.parryCooldownTicksLeft = rules.guard.parryCooldownTicks;
    }
    if (!held && !pressed && control.parryTicksLeft === 0)
      signals.emit({ type: 'finished', why: control.winded ? 'winded' : able ? 'released' : 'airborne' });
  }

  private isPulledBack(intent: Intent): boolean {
    const { character } = this;
    if (!intent.pullBackGuards || character.battleTicksLeft === 0 || pushOf(intent) < FIRM_PULL) return false;
    const attacker = actorById(this.site.state, character.targetId);
    const { pullBackMetres, pullBackDegrees, arcDegrees } = character.rules.guard;
    if (attacker?.targetId !== character.id || gapTo(character, attacker) > pullBackMetres) return false;
    const bearing = yawTowards(character.position, attacker.position);
    const isAhead = angleBetween(bearing, character.yaw) <= radians(arcDegrees) / 2;
    return isAhead && angleBetween(headingOf(intent, 0), bearing + Math.PI) <= radians(pullBackDegrees);
  }

  private block(direction: number): void {
    const { character } = this;
    // A volley that lands all at once costs as one blow.
    if (character.animation.clip === 'block' && character.animation.phase === 0) return;
    spendStamina(character, character.rules.guard.staminaPerHit);
    shove(character, BLOCK_SHOVE_METRES, direction);
    if (character.stamina === 0) stagger(this.site, character, BROKEN_GUARD_TICKS);
    else this.signals.emit({ type: 'gesture', clip: 'block' });
  }

  private parry(attackerId: number): void {
    const { character, site } = this;
    this.signals.emit({ type: 'gesture', clip: 'parry' });
    const attacker = actorById(site.state, attackerId);
    if (!attacker) return;
    shove(attacker, PARRY_SHOVE_METRES, yawTowards(character.position, attacker.position));
    stagger(site, attacker, character.rules.guard.parryStunTicks);
  }
}
