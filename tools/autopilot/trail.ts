import { angleBetween } from '../../src/core/maths.ts';
import { toTicks } from '../../src/core/time.ts';
import { flatDistance, yawTowards } from '../../src/core/vector.ts';
import { head } from '../../src/sim/character/strategies/wayfinding.ts';
import type { Guide } from '../../src/sim/guide/state.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { type Actor, heroOf } from '../../src/sim/state.ts';
import type { Playable } from './player.ts';
import { Stuck } from './stuck.ts';

const CORNER_METRES = 0.6;
/** A trail that is this much shorter, or longer and so planned anew, shows that she is getting on. */
const CHANGE_METRES = { shorter: 0.5, longer: 6 };
/** Held up, she jumps every so often, and at last gives up. */
const HELD_UP_TICKS = { jump: 45, most: toTicks(10) };
/** However often it is planned anew, a trail takes no longer than this. */
const SLOWEST = { seconds: 20, metresPerSecond: 1.5 };
const IN_THE_WAY = { metres: 0.6, radians: 0.65, swerveRadians: 1 };

/** One walk along the ping's trail, sprinting while she has the breath. */
export class Trail {
  private metres = Infinity;
  private heldUpTicks = 0;
  private ticksLeft: number;

  constructor(private readonly game: Playable) {
    this.ticksLeft = toTicks(SLOWEST.seconds + (game.state.guide?.metres ?? 0) / SLOWEST.metresPerSecond);
  }

  /** She has arrived, or come as near as a walk does. */
  get hasEnded(): boolean {
    return (this.game.state.guide?.reach ?? 'ended') === 'ended';
  }

  /** The next tick's intent. It throws `Stuck` if she is getting no nearer. */
  steer(): Intent {
    const { state } = this.game;
    const { points, goal, reach, metres } = state.guide as Guide;
    const { position, grounded } = heroOf(state);
    this.keepTime(metres);
    const end = reach === 'walk' ? goal : points[points.length - 1];
    const next = points.find((point, index) => index > 0 && flatDistance(point, position) > CORNER_METRES) ?? end;
    const yaw = yawTowards(position, next);
    const isInTheWay = (other: Actor): boolean =>
      other.health.life === 'alive' &&
      flatDistance(other.position, position) < other.rules.radiusMetres + IN_THE_WAY.metres &&
      angleBetween(yawTowards(position, other.position), yaw) < IN_THE_WAY.radians;
    const isBlocked = state.monsters.some(isInTheWay);
    const jumps = grounded && this.heldUpTicks > 0 && this.heldUpTicks % HELD_UP_TICKS.jump === 0;
    const intent = { ...createIntent(), held: Button.blink, pressed: jumps ? Button.jump : 0 };
    head(intent, yaw + (isBlocked ? IN_THE_WAY.swerveRadians : 0), 1);
    return intent;
  }

  private keepTime(metres: number): void {
    const isGettingOn = metres < this.metres - CHANGE_METRES.shorter || metres > this.metres + CHANGE_METRES.longer;
    if (isGettingOn) this.metres = metres;
    this.heldUpTicks = isGettingOn ? 0 : this.heldUpTicks + 1;
    if (this.heldUpTicks > HELD_UP_TICKS.most || --this.ticksLeft < 0)
      throw new Stuck(`The trail could not be walked, ${metres.toFixed(0)} m from its end`, this.game);
  }
}
