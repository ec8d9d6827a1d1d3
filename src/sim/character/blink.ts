import type { StrikeRules } from '../../content/moves.ts';
import { cos, sin } from '../../core/maths.ts';
import { countDown, TICKS_PER_SECOND } from '../../core/time.ts';
import { copyVec, setVec } from '../../core/vector.ts';
import { fanTouches } from '../combat/shapes.ts';
import { Button, type Intent } from '../intent.ts';
import { actorById, type Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { refillCharges, spendCharge } from './charges.ts';
import type { Signals } from './signals.ts';
import { slowEnemies } from './slow.ts';
import { mayEnter } from './states.ts';
import { headingOf, pushOf } from './stick.ts';

/** The share of the way that is covered at an even speed; the rest comes early, as a burst. */
const EVEN_SHARE = 0.3;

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
    site.events.on('moveActive', ({ actor, move }) => move.strike && this.noteDodge(actor, move.strike));
    signals.on('entered', ({ state }) => state === 'blink' && this.start());
    site.events.on(
      'hitWhileInvulnerable',
      ({ target, delivery }) => target === character.id && delivery !== 'lingering' && this.reward(),
    );
  }

  update(intent: Intent): void {
    const { character, signals } = this;
    const { control, rules } = character;
    this.rest();
    if (character.state === 'blink' && character.stateTicks >= rules.blink.ticks) {
      const speed = pushOf(intent) > 0 ? rules.speeds.jog : 0;
      setVec(character.velocity, intent.moveX * speed, 0, intent.moveZ * speed);
      signals.emit({ type: 'finished', why: 'ranItsCourse' });
    }
    control.blinkBufferTicksLeft =
      intent.pressed & Button.blink ? rules.bufferTicks + 1 : countDown(control.blinkBufferTicksLeft);
    if (control.blinkBufferTicksLeft === 0 || character.blinkCharges.count === 0 || !mayEnter('blink', character.state))
      return;
    control.blinkYaw = headingOf(intent, character.yaw + Math.PI);
    signals.emit({ type: 'wants', state: 'blink', why: 'pressed' });
  }

  /** A tick in which she cannot blink, and her charges still come back. */
  rest(): void {
    refillCharges(this.character.blinkCharges, this.character.rules.blink);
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
    copyVec(control.blinkStart, character.position);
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

  /** A blow that lands where the blink began was dodged as narrowly as one that is blinked through. */
  private noteDodge(attackerId: number, strike: StrikeRules): void {
    const { character } = this;
    const attacker = character.state === 'blink' ? actorById(this.site.state, attackerId) : undefined;
    if (!attacker || attacker.team === character.team) return;
    if (fanTouches(attacker, strike, { ...character, position: character.control.blinkStart })) this.reward();
  }

  private reward(): void {
    const { character, site } = this;
    const { control, rules } = character;
    if (character.state !== 'blink' || control.blinkRewarded || character.stateTicks > rules.blink.perfectTicks) return;
    if (character.id !== site.state.heroId) return;
    control.blinkRewarded = true;
    slowEnemies(site, character, rules.blink.slowTicks);
    site.events.emit({ type: 'perfectBlink', tick: site.state.tick, actor: character.id });
  }
}
