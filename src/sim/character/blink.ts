import { cos, sin } from '../../core/maths.ts';
import { countDown, TICKS_PER_SECOND } from '../../core/time.ts';
import { setVec } from '../../core/vector.ts';
import { Button, type Intent } from '../intent.ts';
import type { Actor, Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { refillCharges, spendCharge } from './charges.ts';
import type { Signals } from './signals.ts';
import { mayEnter } from './states.ts';
import { headingOf, pushOf } from './stick.ts';

const SLOWED_WITHIN_METRES = 25;
/** The share of the way that is covered at an even speed; the rest comes early, as a burst. */
const EVEN_SHARE = 0.3;

const near: Actor[] = [];

/** How much of the way has been covered after a share of the time. */
function covered(time: number): number {
  return EVEN_SHARE * time + (1 - EVEN_SHARE) * time * (2 - time);
}

/** The control manager's evade. It moves through the character controller, so it stops at any wall. */
export class Blink {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
  ) {
    signals.on('entered', ({ state }) => state === 'blink' && this.start());
    site.events.on(
      'hitWhileInvulnerable',
      ({ target, delivery }) => target === character.id && delivery !== 'lingering' && this.reward(),
    );
  }

  update(intent: Intent): void {
    const { character, signals } = this;
    const { control, rules } = character;
    refillCharges(character.blinkCharges, rules.blink);
    if (character.state === 'blink' && character.stateTicks >= rules.blink.ticks) {
      const speed = pushOf(intent) > 0 ? rules.speeds.jog : 0;
      setVec(character.velocity, intent.moveX * speed, 0, intent.moveZ * speed);
      signals.emit({ type: 'finished' });
    }
    control.blinkBufferTicksLeft =
      intent.pressed & Button.blink ? rules.bufferTicks + 1 : countDown(control.blinkBufferTicksLeft);
    if (control.blinkBufferTicksLeft === 0 || character.blinkCharges.count === 0 || !mayEnter('blink', character.state))
      return;
    control.blinkYaw = headingOf(intent, character.yaw + Math.PI);
    signals.emit({ type: 'wants', state: 'blink' });
  }

  /** Sets the velocity for this tick of the blink. */
  propel(): void {
    const { stateTicks, rules, control, velocity } = this.character;
    const { ticks, distanceMetres } = rules.blink;
    const speed = distanceMetres * (covered((stateTicks + 1) / ticks) - covered(stateTicks / ticks)) * TICKS_PER_SECOND;
    setVec(velocity, sin(control.blinkYaw) * speed, 0, cos(control.blinkYaw) * speed);
  }

  private start(): void {
    const { character, site } = this;
    const { control, rules, health } = character;
    spendCharge(character.blinkCharges, rules.blink);
    control.blinkBufferTicksLeft = 0;
    control.blinkRewarded = false;
    setVec(character.shove, 0, 0, 0);
    health.invulnerableTicksLeft = Math.max(health.invulnerableTicksLeft, rules.blink.invulnerableTicks);
    site.events.emit({
      type: 'blinked',
      tick: site.state.tick,
      actor: character.id,
      from: { ...character.position },
      yaw: control.blinkYaw,
    });
  }

  private reward(): void {
    const { character, site } = this;
    const { control, rules } = character;
    if (character.state !== 'blink' || control.blinkRewarded || character.stateTicks > rules.blink.perfectTicks) return;
    control.blinkRewarded = true;
    for (const other of site.crowd.within(character.position, SLOWED_WITHIN_METRES, near)) {
      if (other.type === 'monster') other.slowTicksLeft = rules.blink.slowTicks;
    }
    site.events.emit({ type: 'perfectBlink', tick: site.state.tick, actor: character.id });
  }
}
