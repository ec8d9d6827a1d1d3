import { approach, radians } from '../../core/maths.ts';
import { countDown, TICK_SECONDS } from '../../core/time.ts';
import { vec3 } from '../../core/vector.ts';
import { spendShove } from '../combat/body.ts';
import { GRAVITY, speedToRise } from '../combat/impact.ts';
import { Button, type Intent } from '../intent.ts';
import { updraftAt } from '../props/updrafts.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Legs } from './legs.ts';
import type { Signals } from './signals.ts';
import { spendStamina } from './stamina.ts';
import { isAirborne } from './states.ts';
import { type Handling, steer } from './steering.ts';
import { depthOf } from './water.ts';

/** The canopy takes this share off a faster fall each tick, and then settles at some metres a second squared. */
const CATCH = { share: 0.16, acceleration: 22 };
/** A second press often comes while she is still over the brink that she jumped from, so it waits out the jump. */
const WISH_TICKS = 45;
const TOP_OF_JUMP_METRES_PER_SECOND = 2;
const ACCELERATION = 9;
const DRIFT_SHARE = 0.4;

const step = vec3();

/** The control manager's glider. */
export class Glide {
  private readonly handling: Handling;

  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
    private readonly legs: Legs,
  ) {
    const radiansPerSecond = radians(character.rules.glide.turnDegreesPerSecond);
    this.handling = { radiansPerSecond, acceleration: ACCELERATION, driftShare: DRIFT_SHARE };
  }

  /** After a move in any other state: opens for a press of jump in the air, as soon as there is room. */
  offer(intent: Intent): void {
    const { character, site } = this;
    const { control, traversal, state } = character;
    traversal.mayGlide = isAirborne(state) && !control.winded && !control.sliding && this.hasRoom();
    traversal.glideWishTicksLeft = isAirborne(state) ? countDown(traversal.glideWishTicksLeft) : 0;
    if (isAirborne(state) && this.isAskedFor(intent)) traversal.glideWishTicksLeft = WISH_TICKS;
    if (!traversal.mayGlide || traversal.glideWishTicksLeft === 0) return;
    this.signals.emit({ type: 'wants', state: 'glide', why: 'pressed' });
    site.events.emit({ type: 'gliderOpened', tick: site.state.tick, actor: character.id });
  }

  update(intent: Intent): void {
    const { character, site, legs } = this;
    const { velocity, rules } = character;
    const { metresPerSecond, sinkMetresPerSecond: sink, staminaPerSecond } = rules.glide;
    spendStamina(character, staminaPerSecond * TICK_SECONDS);
    const rise = updraftAt(site.state, character.position) - sink;
    velocity.y += Math.max(Math.min(rise, 0) - velocity.y, 0) * CATCH.share;
    velocity.y = approach(velocity.y, rise, CATCH.acceleration * TICK_SECONDS);
    // Drifting on would carry her out of a narrow column before she had gained any height.
    this.handling.driftShare = rise > -sink ? 0 : DRIFT_SHARE;
    steer(site, character, intent, this.handling, metresPerSecond, step);
    spendShove(character, step);
    legs.avoidBodies(step);
    legs.move(step);
    if (character.grounded)
      site.events.emit({ type: 'landed', tick: site.state.tick, actor: character.id, metresPerSecond: sink });
    const closes = intent.pressed & (Button.jump | Button.blink) || character.stamina === 0;
    const why = character.grounded ? 'landed' : character.stamina === 0 ? 'winded' : 'released';
    if (closes || character.grounded) this.signals.emit({ type: 'finished', why });
  }

  /** By a press that no jump has spent; or in rising air, by holding the button to the top of the jump. */
  private isAskedFor({ pressed, held }: Intent): boolean {
    const { control, state, velocity } = this.character;
    if (pressed & Button.jump) return control.jumpBufferTicksLeft > 0;
    return (
      (held & Button.jump) !== 0 && state === 'jump' && velocity.y < TOP_OF_JUMP_METRES_PER_SECOND && this.isBorneUp()
    );
  }

  private isBorneUp(): boolean {
    const { position, rules } = this.character;
    return updraftAt(this.site.state, position) > rules.glide.sinkMetresPerSecond;
  }

  /** A press that will still be waiting when she lands is left to be a jump, unless the landing would hurt. */
  private hasRoom(): boolean {
    const { character, site } = this;
    const { position, velocity, rules } = character;
    if (this.isBorneUp()) return true;
    const overGround = position.y - site.terrain.groundBelow(position.x, position.y, position.z);
    const room = Math.min(overGround, -depthOf(site, character));
    if (room < rules.glide.minHeightMetres) return false;
    const seconds = rules.jump.bufferTicks * TICK_SECONDS;
    const landsSoon = room < -velocity.y * seconds + (GRAVITY * seconds * seconds) / 2;
    return !landsSoon || -velocity.y > speedToRise(rules.fallMetres[0] - room);
  }
}
