import { WADING_METRES } from '../../content/solids.ts';
import { radians } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { setVec, vec3 } from '../../core/vector.ts';
import { spendShove } from '../combat/body.ts';
import { Button, type Intent } from '../intent.ts';
import type { Mover } from '../physics/mover.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Legs } from './legs.ts';
import { hurtByTheWorld } from './mishaps.ts';
import type { Signals } from './signals.ts';
import { restoreStamina, spendStamina } from './stamina.ts';
import { mayEnter } from './states.ts';
import { type Handling, steer } from './steering.ts';
import { pushOf } from './stick.ts';
import { beginFeat } from './traversal.ts';
import { depthOf, FLOAT_METRES } from './water.ts';

const HANDLING: Handling = { radiansPerSecond: radians(300), acceleration: 7, driftShare: 0 };
/** A spring and a damper, a second, that bring her to the surface; and the fastest that she goes under. */
const BUOYANCY = { stiffness: 30, damping: 9, diveMetresPerSecond: 11 };
/** Shallower than where swimming starts, so the two do not alternate. */
const STANDING_METRES = WADING_METRES - 0.08;
const DROWNING_TICKS = 90;

const step = vec3();

/** The control manager's swimming, and what comes of running out of breath. */
export class Swim {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
    private readonly legs: Legs,
    private readonly mover: Mover,
  ) {
    signals.on('entered', ({ state }) => state === 'swim' && this.splash());
  }

  /** After a move in any other state: sets her swimming if she is out of her depth. */
  offer(): void {
    const { character } = this;
    if (depthOf(this.site, character) > WADING_METRES && mayEnter('swim', character.state))
      this.signals.emit({ type: 'wants', state: 'swim', why: 'deepWater' });
  }

  update(intent: Intent): void {
    const { character, site } = this;
    if (character.traversal.feat === 'drown') {
      this.drown();
      return;
    }
    const { swim } = character.rules;
    const push = pushOf(intent);
    const pace = intent.held & Button.blink ? swim.fast : swim;
    spendStamina(character, (push > 0 ? pace.staminaPerSecond : swim.treadStaminaPerSecond) * TICK_SECONDS);
    steer(site, character, intent, HANDLING, pace.metresPerSecond * character.stats.values.moveSpeed, step);
    spendShove(character, step);
    this.legs.keepInside(step);
    this.float();
    if (depthOf(site, character) < STANDING_METRES && this.mover.footing.kind !== 'none') {
      this.legs.alight();
      this.signals.emit({ type: 'finished', why: 'footing' });
    } else if (character.stamina === 0) beginFeat(character, 'drown', DROWNING_TICKS);
  }

  private splash(): void {
    const { character, site } = this;
    const { velocity, position } = character;
    site.events.emit({
      type: 'splashed',
      tick: site.state.tick,
      actor: character.id,
      position: vec3(position.x, position.y + depthOf(site, character), position.z),
      metresPerSecond: Math.max(-velocity.y, 0),
    });
    velocity.y = Math.max(Math.min(velocity.y, 0), -BUOYANCY.diveMetresPerSecond);
    this.legs.lift();
  }

  /** Takes this tick's step, rising or sinking towards the surface. */
  private float(): void {
    const { character, mover } = this;
    const { velocity, position } = character;
    const sunk = depthOf(this.site, character) - FLOAT_METRES;
    velocity.y += (sunk * BUOYANCY.stiffness - velocity.y * BUOYANCY.damping) * TICK_SECONDS;
    // Pushing down on the bed would stall the controller, which has to lift her up the shore.
    mover.feel(position);
    if (mover.footing.kind === 'firm') velocity.y = Math.max(velocity.y, 0);
    step.y = velocity.y * TICK_SECONDS;
    mover.move(position, step, false);
  }

  private drown(): void {
    const { character, site } = this;
    const { traversal, health, stats, rules } = character;
    setVec(character.velocity, 0, 0, 0);
    traversal.featTicks += 1;
    if (traversal.featTicks < traversal.featTotalTicks) return;
    restoreStamina(character);
    this.legs.place(character.control.safePosition, 'rescue');
    this.signals.emit({ type: 'finished', why: 'rescued' });
    this.signals.emit({ type: 'gesture', clip: 'wake' });
    hurtByTheWorld(site, character, Math.min(stats.values.maxHp * rules.swim.drowningHpShare, health.hp - 1));
  }
}
