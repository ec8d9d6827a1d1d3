import { angleBetween, approach, clamp, length2, radians, wrapAngle } from '../core/maths.ts';
import { TICK_SECONDS } from '../core/time.ts';
import { flatDistance, yawTowards } from '../core/vector.ts';
import { Button, createIntent, type Intent } from '../sim/intent.ts';
import { type Actor, actorById, type Character, heroOf, type WorldState } from '../sim/state.ts';
import type { Controls } from './controls.ts';

export interface GuardPreferences {
  pullBackOnStick: boolean;
  pullBackOnKeys: boolean;
}

/** What movement is relative to. */
export interface Viewpoint {
  readonly yaw: number;
  /** How far the view turned of its own accord on the last tick, to frame a target. */
  readonly framingTurn: number;
}

const TICKING = { type: 'ticking' } as const;
const ENDS_SPRINT = Button.attack | Button.skill | Button.guard;
/** Steering by one radian forgets this much of the view's own turning. */
const FORGETTING_PER_RADIAN = 2;
const GLIDE_FORGETTING_PER_TICK = radians(120) * TICK_SECONDS;
/** An attacker within this of the view's direction is up the screen, as far as the thumb is concerned. */
const AHEAD_OF_VIEW = radians(80);

/** Turns the controls into one Intent a tick. */
export class IntentReader {
  private readonly intent = createIntent();
  private sprintLatched = false;
  /** The direction held on the last tick, clockwise from up the screen, or `null`. */
  private heldAngle: number | null = null;
  /** The view's own turning since that direction was taken up. It is left out of movement, so it never bends it. */
  private ignoredTurn = 0;

  constructor(
    private readonly controls: Controls,
    private readonly preferences: GuardPreferences,
  ) {}

  /** The object is reused. */
  read(view: Viewpoint, state: WorldState): Intent {
    const { controls, intent, preferences } = this;
    controls.events.emit(TICKING);
    const hero = heroOf(state);
    this.readMove(view, hero);
    intent.viewYaw = view.yaw;
    intent.pressed = controls.takePresses();
    this.latchSprint(hero);
    intent.held = controls.held | (this.sprintLatched ? Button.blink : 0);
    intent.pullBackGuards = controls.stick.touched ? preferences.pullBackOnStick : preferences.pullBackOnKeys;
    if (intent.pullBackGuards) this.pullBackFrom(actorById(state, hero.targetId), hero);
    intent.element = controls.element;
    intent.lockId = controls.lockId;
    controls.element = null;
    controls.lockId = 0;
    return intent;
  }

  private readMove(view: Viewpoint, hero: Character): void {
    const { stick, axes } = this.controls;
    const right = stick.touched ? stick.right : axes.moveRight;
    const forward = stick.touched ? stick.forward : axes.moveForward;
    const strength = Math.min(length2(right, forward), 1);
    if (strength === 0) {
      this.heldAngle = null;
      this.intent.moveX = 0;
      this.intent.moveZ = 0;
      return;
    }
    const angle = Math.atan2(right, forward);
    if (this.heldAngle === null) this.ignoredTurn = 0;
    else {
      const steered = Math.abs(wrapAngle(angle - this.heldAngle));
      this.ignoredTurn = approach(wrapAngle(this.ignoredTurn + view.framingTurn), 0, steered * FORGETTING_PER_RADIAN);
    }
    this.heldAngle = angle;
    if (hero.state === 'glide') this.forgetUnheldTurn(angle);
    const yaw = view.yaw - this.ignoredTurn - angle;
    this.intent.moveX = Math.sin(yaw) * strength;
    this.intent.moveZ = Math.cos(yaw) * strength;
  }

  /** The view follows a glider round, so any slant to it that the stick does not ask for would fly her in circles. */
  private forgetUnheldTurn(angle: number): void {
    const held = clamp(this.ignoredTurn, Math.min(-angle, 0), Math.max(-angle, 0));
    this.ignoredTurn = approach(this.ignoredTurn, held, GLIDE_FORGETTING_PER_TICK);
  }

  /** In a fight the view stands to one side, so straight down on the stick must still mean straight back from the foe. */
  private pullBackFrom(foe: Actor | undefined, hero: Character): void {
    const { intent, heldAngle } = this;
    const { pullBackDegrees, pullBackMetres } = hero.rules.guard;
    if (heldAngle === null || angleBetween(heldAngle, Math.PI) > radians(pullBackDegrees)) return;
    if (foe?.targetId !== hero.id || hero.control.winded || (intent.held | intent.pressed) & Button.blink) return;
    const bearing = yawTowards(hero.position, foe.position);
    const isNear = flatDistance(hero.position, foe.position) <= pullBackMetres;
    if (!isNear || angleBetween(bearing, intent.viewYaw) > AHEAD_OF_VIEW) return;
    const strength = length2(intent.moveX, intent.moveZ);
    intent.moveX = -Math.sin(bearing) * strength;
    intent.moveZ = -Math.cos(bearing) * strength;
  }

  /** A thumb cannot stay on the blink button and look about too, so a sprint lasts as long as the stick is held. */
  private latchSprint(hero: Character): void {
    const { stick, held } = this.controls;
    if (!stick.touched || hero.control.winded || this.intent.pressed & ENDS_SPRINT) this.sprintLatched = false;
    else if (hero.state === 'sprint' && held & Button.blink) this.sprintLatched = true;
  }
}
