import { WADING_METRES } from '../../content/solids.ts';
import { atan2, cos, length2, lerp, radians, sin, turnTowards } from '../../core/maths.ts';
import { countDown, TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { setVec, vec3, yawTowards } from '../../core/vector.ts';
import { spendShove } from '../combat/body.ts';
import { GRAVITY, speedToRise } from '../combat/impact.ts';
import { lungeMetres } from '../combat/moves.ts';
import { Button, type Intent } from '../intent.ts';
import type { Mover } from '../physics/mover.ts';
import { actorById, type Character, type CharacterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { Blink } from './blink.ts';
import { Climb } from './climb.ts';
import { Glide } from './glide.ts';
import { Guard } from './guard.ts';
import type { Legs } from './legs.ts';
import { takeFall } from './mishaps.ts';
import type { Signals } from './signals.ts';
import { refillStamina, spendStamina } from './stamina.ts';
import { isAirborne, isFree, isSliding, isTraversing } from './states.ts';
import { accelerate } from './steering.ts';
import { headingOf, pushOf } from './stick.ts';
import { Swim } from './swim.ts';
import { markedPlace } from './targeting.ts';
import { depthOf } from './water.ts';

const TERMINAL_METRES_PER_SECOND = 50;
/** Only the dead sink. */
const SINKING_METRES_PER_SECOND = 0.25;
/** The stick walks up to this push, and blends from there to a run. */
const WALK_PUSH = 0.45;
/** A wind-up turns faster than a run does, so that even the quickest strike faces its target in time. */
const WIND_UP_TURN_SCALE = 2;
/** A lunge at a target may stretch to this many times its length. */
const LUNGE_REACH_SCALE = 2.5;
const PLUNGE_HANG_TICKS = 6;
/** Shorter drops, as off a step, do not show as a fall. */
const STEP_DOWN_TICKS = 5;
const HEAVY_LANDING_METRES_PER_SECOND = 6;

const step = vec3();

/** Moves a character: gravity, input, turning, movement and jump, in that order. A climb, glide or swim does all of that itself. */
export class ControlManager {
  private readonly blink: Blink;
  private readonly guard: Guard;
  private readonly ways: { climb: Climb; glide: Glide; swim: Swim };

  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
    private readonly legs: Legs,
    mover: Mover,
  ) {
    this.blink = new Blink(site, character, signals);
    this.guard = new Guard(site, character, signals);
    this.ways = {
      climb: new Climb(site, character, signals, legs, mover),
      glide: new Glide(site, character, signals, legs),
      swim: new Swim(site, character, signals, legs, mover),
    };
    signals.on('entered', ({ state }) => state === 'jump' && this.leap());
    signals.on('exited', ({ state }) => isTraversing(state) && this.forgetTraversal());
  }

  update(intent: Intent): void {
    const { character, ways } = this;
    const { state } = character;
    if (isTraversing(state)) {
      this.blink.rest();
      if (character.hitStopTicksLeft === 0) ways[state].update(intent);
    } else this.goOnFoot(intent);
    if (state !== 'climb') this.takeToWater();
    if (state !== 'climb') ways.climb.offer(intent);
    ways.glide.offer(intent);
  }

  /** Sets her swimming, if she is out of her depth. */
  takeToWater(): void {
    this.ways.swim.offer();
  }

  /** The press that ends a climb or a glide is spent by that. */
  private forgetTraversal(): void {
    const { control, traversal } = this.character;
    control.jumpBufferTicksLeft = 0;
    control.blinkBufferTicksLeft = 0;
    traversal.feat = 'none';
    traversal.turnBackTicksLeft = 0;
  }

  private goOnFoot(intent: Intent): void {
    const { character } = this;
    this.legs.ride();
    if (character.hitStopTicksLeft === 0) this.applyGravity();
    this.readInput(intent);
    if (character.hitStopTicksLeft === 0) {
      this.turn(intent);
      this.move(intent);
    }
    this.jump(intent);
  }

  private applyGravity(): void {
    const { grounded, velocity, state, stateTicks, rules } = this.character;
    if (grounded) return;
    if (depthOf(this.site, this.character) > WADING_METRES) velocity.y = -SINKING_METRES_PER_SECOND;
    else if (state === 'plunge') velocity.y = stateTicks < PLUNGE_HANG_TICKS ? 0 : -rules.plunge.metresPerSecond;
    else velocity.y = Math.max(velocity.y - GRAVITY * TICK_SECONDS, -TERMINAL_METRES_PER_SECOND);
  }

  private readInput(intent: Intent): void {
    const { character } = this;
    refillStamina(character);
    this.blink.update(intent);
    this.guard.update(intent);
    this.chooseGait(intent);
    if (character.state === 'sprint') spendStamina(character, character.rules.stamina.sprintPerSecond * TICK_SECONDS);
  }

  private chooseGait(intent: Intent): void {
    const { state, grounded, velocity, control } = this.character;
    const push = pushOf(intent);
    let wanted: CharacterState;
    if (!grounded) {
      if (velocity.y > 0 || control.airTicks < STEP_DOWN_TICKS) return;
      if (isFree(state) && this.legs.isSteppingDown()) return;
      wanted = 'fall';
    } else if (push === 0) wanted = 'idle';
    else if (intent.held & Button.blink && !control.winded) wanted = 'sprint';
    else
      wanted =
        this.cruisingSpeed(push) > this.character.rules.speeds.strafe || this.character.strafing ? 'run' : 'walk';
    const mayChange = isFree(state) || isAirborne(state) || state === 'charge';
    if (wanted === state || !mayChange) return;
    const isWinded = state === 'sprint' && control.winded;
    const why = !grounded ? 'airborne' : isAirborne(state) ? 'landed' : isWinded ? 'winded' : 'stick';
    this.signals.emit({ type: 'wants', state: wanted, why });
  }

  private cruisingSpeed(push: number): number {
    const { rules, strafing, battleTicksLeft } = this.character;
    const { walk, jog, battle, strafe } = rules.speeds;
    if (strafing) return strafe * push;
    if (push < WALK_PUSH) return (walk * push) / WALK_PUSH;
    return lerp(walk, battleTicksLeft > 0 ? battle : jog, (push - WALK_PUSH) / (1 - WALK_PUSH));
  }

  private turn(intent: Intent): void {
    const { character } = this;
    const { state, action } = character;
    const aiming = action.stage === 'windUp';
    const moving = isFree(state) || isAirborne(state);
    if (!moving && !aiming && state !== 'guard' && state !== 'charge') return;

    const steersSkill = character.attack.aimedTicks > 0 && pushOf(intent) > 0;
    const facesTarget = moving ? character.strafing : !steersSkill;
    const foe = facesTarget ? actorById(this.site.state, character.targetId) : undefined;
    const mark =
      foe?.position ??
      (facesTarget && !moving && state !== 'guard' ? markedPlace(this.site, character, intent) : undefined);
    const resting = character.attack.aimedTicks > 0 ? intent.viewYaw : character.yaw;
    const { x, z } = character.control.groundNormal;
    const heading = isSliding(character) ? atan2(x, z) : headingOf(intent, resting);
    const goal = mark ? yawTowards(character.position, mark) : heading;
    const rate = radians(character.rules.turnDegreesPerSecond) * (aiming ? WIND_UP_TURN_SCALE : 1);
    character.yaw = turnTowards(character.yaw, goal, rate * TICK_SECONDS);
  }

  private move(intent: Intent): void {
    const { character, legs } = this;
    const { velocity, action, control } = character;
    if (character.state === 'blink') this.blink.propel();
    else if (action.move) this.lunge();
    else this.accelerate(intent);

    setVec(step, velocity.x * TICK_SECONDS, 0, velocity.z * TICK_SECONDS);
    spendShove(character, step);
    const passesThrough = character.state === 'blink' || (action.move?.dashes && action.stage !== 'recovery');
    if (!passesThrough) legs.avoidBodies(step);

    const wasGrounded = character.grounded;
    const fallSpeed = -velocity.y;
    legs.move(step);
    const lands = character.grounded && !wasGrounded && depthOf(this.site, character) <= WADING_METRES;
    if (lands) this.land(fallSpeed, intent);
    control.airTicks = character.grounded ? 0 : control.airTicks + 1;
    legs.keepSafe();
  }

  private lunge(): void {
    const { character } = this;
    const frames =
      character.attack.aimedTicks > 0 && character.action.stage === 'windUp' ? 0 : character.stats.values.attackSpeed;
    const speed = lungeMetres(this.site, character, frames, LUNGE_REACH_SCALE) * TICKS_PER_SECOND;
    setVec(character.velocity, sin(character.yaw) * speed, character.velocity.y, cos(character.yaw) * speed);
  }

  private accelerate(intent: Intent): void {
    const { state, grounded, velocity, rules, stats } = this.character;
    const push = isFree(state) || isAirborne(state) ? pushOf(intent) : 0;
    const sprinting = state === 'sprint';
    let speed = (sprinting ? rules.speeds.sprint : this.cruisingSpeed(push)) * stats.values.moveSpeed;
    // A leap keeps the speed that it was made at.
    if (!grounded) speed = Math.max(speed, length2(velocity.x, velocity.z) * push);
    const scale = push > 0 ? speed / length2(intent.moveX, intent.moveZ) : 0;
    const acceleration = grounded || state === 'plunge' ? rules.acceleration.ground : rules.acceleration.air;
    accelerate(velocity, intent.moveX * scale, intent.moveZ * scale, acceleration);
  }

  private land(metresPerSecond: number, intent: Intent): void {
    const { character, site, signals } = this;
    if (character.control.airTicks >= STEP_DOWN_TICKS) {
      site.events.emit({ type: 'landed', tick: site.state.tick, actor: character.id, metresPerSecond });
    }
    takeFall(site, character, metresPerSecond);
    signals.emit({ type: 'touchedDown' });
    this.chooseGait(intent);
    if (metresPerSecond > HEAVY_LANDING_METRES_PER_SECOND) signals.emit({ type: 'gesture', clip: 'land' });
  }

  private jump(intent: Intent): void {
    const { control, rules, grounded } = this.character;
    control.jumpBufferTicksLeft =
      intent.pressed & Button.jump ? rules.jump.bufferTicks + 1 : countDown(control.jumpBufferTicksLeft);
    const hasFooting = grounded || (control.airTicks <= rules.jump.graceTicks && !control.sliding);
    if (control.jumpBufferTicksLeft > 0 && hasFooting)
      this.signals.emit({ type: 'wants', state: 'jump', why: 'pressed' });
  }

  private leap(): void {
    const { character, site } = this;
    const { control, rules, velocity } = character;
    // Gravity acts before the first move, so half a tick of it is given back to reach the full height.
    velocity.y = speedToRise(rules.jump.heightMetres) + (GRAVITY * TICK_SECONDS) / 2;
    // Leaving a dash or a lunge must not fling the character.
    const scale = Math.min(
      (rules.speeds.sprint * character.stats.values.moveSpeed) / length2(velocity.x, velocity.z),
      1,
    );
    setVec(velocity, velocity.x * scale, velocity.y, velocity.z * scale);
    character.grounded = false;
    control.jumpBufferTicksLeft = 0;
    control.airTicks = rules.jump.graceTicks + 1;
    site.events.emit({ type: 'jumped', tick: site.state.tick, actor: character.id });
  }
}
