import { Color } from 'three';
import { ELEMENT_COLOURS } from '../../../content/elements.ts';
import type { Traits } from '../../../content/props.ts';
import { length2, radians, smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { flatDistance, lerpVec } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { PropFinder } from '../../../sim/props/finder.ts';
import type { Prop } from '../../../sim/props/state.ts';
import type { OnDemand } from '../../on-demand.ts';
import type { Frame } from '../../view.ts';
import type { Batch } from './batch.ts';
import { rowOf } from './fixtures.ts';
import { Footing } from './footing.ts';
import { Instance } from './instance.ts';
import type { Lookout } from './lookout.ts';
import { loopedRowAt, type Reels, rowAt } from './reels.ts';

/** From the hero. Models are sent for a little before they show. */
const RANGE = { metres: 56, fadeMetres: 8, foresightMetres: 76 };
const GLOW_SECONDS = 0.25;
const VANISH_SECONDS = 0.14;
const RETURN_SECONDS = 0.4;
const JOLT = { seconds: 0.3, perSecond: 38, stretch: 0.12, flash: 0.5 };
/** A barrel swells and flashes as its fuse burns. */
const FUSE = { swell: 0.22, perSecond: 45 };
/** How brightly an attuned prop shows the element that it waits for, and how long it shows each of two. */
const WAITING = { share: 0.42, seconds: 1.2 };

const GLOWS = new Map(Object.entries(ELEMENT_COLOURS).map(([element, colour]) => [element, new Color(colour)]));
const POWER = new Color('#38d8ff');
const CHAR = new Color('#180c0c');

/** The colour of a prop's runes while it is on. */
function glowOf(
  { torch, conductor, attuned, windDriven, fan, switched, emitter, porous }: Traits,
  seconds: number,
): Color {
  const turn = Math.floor(Math.max(seconds, 0) / WAITING.seconds);
  const named = attuned?.to[turn % attuned.to.length] ?? switched?.on ?? emitter?.element;
  const element = named ?? (torch ? 'fire' : conductor ? 'lightning' : porous ? 'water' : null);
  return GLOWS.get(element ?? (windDriven || fan ? 'wind' : '')) ?? POWER;
}

/** Poses the props near the hero, and adds them to their batches. */
export class PropFigures {
  private readonly instance = new Instance();
  private readonly finder: PropFinder;
  private readonly footings: Footing[];
  /** By prop: how far it has rolled, and the yaw that it last moved along. */
  private readonly rolledMetres: Float32Array;
  private readonly yaws: Float32Array;

  constructor(
    private readonly models: Pick<OnDemand<Batch>, 'get'>,
    private readonly lookout: Lookout,
    { state, level }: GameView,
  ) {
    const { all } = state.props;
    this.finder = new PropFinder(all);
    this.footings = all.map(({ home, rules: { traits } }) =>
      traits.solid ? new Footing() : new Footing().plant(level.heightfield, home),
    );
    this.rolledMetres = new Float32Array(all.length);
    this.yaws = Float32Array.from(all, ({ rules }) => radians(rules.yawDegrees));
    this.instance.tilt = 1;
  }

  show(frame: Frame): void {
    const { finder, instance, lookout } = this;
    const { centre } = lookout;
    for (let i = finder.search(centre, RANGE.foresightMetres) - 1; i >= 0; i--) {
      const prop = finder.found[i];
      const batch = prop.rules.model === null ? undefined : this.models.get(prop.rules.model);
      if (!batch || !isWithin(prop.position, centre, RANGE.metres)) continue;
      instance.opacity = Math.min((RANGE.metres - flatDistance(prop.position, centre)) / RANGE.fadeMetres, 1);
      this.place(prop, frame);
      if (instance.scale === 0 || !lookout.spots(batch, instance)) continue;
      this.pose(prop, batch.reels, frame);
      this.colour(prop, frame);
      lookout.show(batch, instance);
    }
  }

  private place(prop: Prop, { seconds, alpha }: Frame): void {
    const { instance } = this;
    const { traits } = prop.rules;
    const age = seconds - prop.phaseTick * TICK_SECONDS;
    const canLeave = !traits.growing && (traits.flammable || traits.breakable || traits.explosive || traits.pushed);
    lerpVec(instance.position, prop.previousPosition, prop.position, alpha);
    instance.footing = this.footings[prop.index];
    if (prop.phase === 'gone') instance.scale = smoothstep(VANISH_SECONDS, 0, age);
    else instance.scale = canLeave ? smoothstep(0, RETURN_SECONDS, age) : 1;
    if (traits.explosive && prop.fuseTicksLeft > 0)
      instance.scale *= 1 + FUSE.swell * (1 - prop.fuseTicksLeft / traits.explosive.fuseTicks);
  }

  private pose(prop: Prop, reels: Reels, { seconds, deltaSeconds }: Frame): void {
    const { instance, rolledMetres, yaws } = this;
    const { index, velocity } = prop;
    const age = Math.max(seconds - prop.phaseTick * TICK_SECONDS, 0);
    const open = reels.byClip.get('open');
    const roll = reels.byClip.get('roll');
    if (roll) {
      const speed = length2(velocity.x, velocity.z);
      if (speed > 0) yaws[index] = Math.atan2(velocity.x, velocity.z);
      rolledMetres[index] += speed * deltaSeconds;
      instance.row = loopedRowAt(roll, rolledMetres[index] / (roll.strideMetres || 1));
    } else if (prop.phase === 'off' && open && age < open.seconds) instance.row = rowAt(open, 1 - age / open.seconds);
    else instance.row = rowOf(reels, seconds + prop.home.x, prop.phase === 'on' ? age : -1);
    instance.yaw = yaws[index];
    const sinceBlow = seconds - prop.struckTick * TICK_SECONDS;
    const jolt = smoothstep(JOLT.seconds, 0, sinceBlow);
    instance.stretch = -JOLT.stretch * jolt * Math.cos(sinceBlow * JOLT.perSecond) * (1 / prop.rules.heightMetres);
    instance.flash = prop.fuseTicksLeft > 0 ? 0.3 + 0.3 * Math.sin(seconds * FUSE.perSecond) : JOLT.flash * jolt ** 3;
  }

  private colour({ rules: { traits }, phase, phaseTick, burntTicks }: Prop, { seconds }: Frame): void {
    const { tint } = this.instance;
    if (traits.flammable) {
      tint.set(
        CHAR.r,
        CHAR.g,
        CHAR.b,
        phase === 'gone' ? 1 : Math.min((1.5 * burntTicks) / traits.flammable.burnTicks, 1),
      );
      return;
    }
    const change = smoothstep(0, GLOW_SECONDS, seconds - phaseTick * TICK_SECONDS);
    const { r, g, b } = glowOf(traits, seconds);
    const lit = phase === 'on' ? change : traits.pushed ? 0 : 1 - change;
    tint.set(r, g, b, Math.max(lit, traits.attuned ? WAITING.share : 0));
  }
}
