import type { Element } from '../../src/content/elements.ts';
import { toTicks } from '../../src/core/time.ts';
import { distance, flatDistance, type Vec3, vec3, yawTowards } from '../../src/core/vector.ts';
import { isFree } from '../../src/sim/character/states.ts';
import { head } from '../../src/sim/character/strategies/wayfinding.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { isMoving } from '../../src/sim/props/motion.ts';
import { type Prop, propNamed } from '../../src/sim/props/state.ts';
import { type Character, heroOf, type Monster } from '../../src/sim/state.ts';
import { adept, type Duellist } from './fighters.ts';
import type { Playable } from './player.ts';
import { Stuck } from './stuck.ts';
import { Trail } from './trail.ts';

/** A prop's id, or a place. */
export type Goal = string | Vec3;

const PATIENCE_TICKS = toTicks(15);
const FIGHT_TICKS = toTicks(300);
const SCRAMBLE_TICKS = toTicks(90);
const ARRIVED_METRES = 0.35;
const AT_HAND_METRES = 2.5;
const CORNER_METRES = 0.5;
const FOES_WITHIN_METRES = 20;
/** A foe farther off than this is walked to by the navmesh. */
const ENGAGED_METRES = 3.5;
/** She eases off this near to a goal, and turns on the spot with the stick this far over. */
const EASE = { metres: 0.8, push: 0.4 };
const AIM = { ticks: 14, push: 0.2 };
/** From a jump to its top, where the glider opens. */
const RISING_TICKS = 17;

/** A player's hands on a game: moves made of intents alone. One that cannot be finished throws `Stuck`. */
export class Hands {
  constructor(
    readonly game: Playable,
    private readonly duellist: Duellist = adept,
  ) {}

  get hero(): Character {
    return heroOf(this.game.state);
  }

  get hpShare(): number {
    return this.hero.health.hp / this.hero.stats.values.maxHp;
  }

  prop(id: string): Prop {
    return propNamed(this.game.state, id);
  }

  isOn(id: string): boolean {
    const signal = this.game.state.props.signals.find(({ rules }) => rules.id === id);
    return signal ? signal.on : this.prop(id).phase !== 'off';
  }

  /** A place so many metres east and north of where a prop or an object was placed. */
  by(id: string, east = 0, north = 0): Vec3 {
    const { x, y, z } = this.game.state.fixtures.find(({ rules }) => rules.id === id)?.position ?? this.prop(id).home;
    return vec3(x + east, y, z - north);
  }

  metresTo(goal: Goal): number {
    return flatDistance(this.hero.position, this.placeOf(goal));
  }

  towards(goal: Goal, push = 1): Intent {
    const intent = createIntent();
    head(intent, yawTowards(this.hero.position, this.placeOf(goal)), push);
    return intent;
  }

  /** Heads for the next corner of the way to a place, or straight there if no walk leads to it. */
  wayTo(goal: Vec3): Intent {
    const corners = this.game.path(this.hero.position, goal)?.slice(1);
    return this.towards(corners?.find((corner) => this.metresTo(corner) > CORNER_METRES) ?? goal);
  }

  nearest<Thing extends { position: Vec3 }>(things: readonly Thing[]): Thing | undefined {
    return things.toSorted((a, b) => this.metresTo(a.position) - this.metresTo(b.position))[0];
  }

  /** Every tick that she plays passes through here. */
  step(intent: Intent): void {
    this.game.step(intent);
  }

  /** Is told of each setback after which she tries again. */
  shrugOff(_setback: Stuck): void {}

  wait(ticks: number, intent = createIntent()): void {
    for (let i = 0; i < ticks; i++) this.step(intent);
  }

  /** Plays an intent each tick until something is so. `what` names that, for the error. */
  until(what: string, isDone: () => boolean, play: () => Intent = createIntent, limitTicks = PATIENCE_TICKS): void {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > limitTicks) throw new Stuck(`Gave up waiting for ${what}`, this.game);
      this.step(play());
    }
  }

  press(button: number, intent = createIntent()): void {
    this.step({ ...intent, pressed: button, held: button });
  }

  /** Goes straight to each goal in turn, on foot, afloat or aloft. */
  walk(...goals: Goal[]): void {
    for (const goal of goals) {
      const steer = (): Intent => this.towards(goal, this.metresTo(goal) < EASE.metres ? EASE.push : 1);
      const limitTicks = PATIENCE_TICKS + toTicks(this.metresTo(goal) / this.hero.rules.swim.metresPerSecond);
      this.until('the end of a walk', () => this.metresTo(goal) < ARRIVED_METRES, steer, limitTicks);
    }
  }

  /** Walks round whatever is in the way, by the navmesh. */
  route(goal: Vec3): void {
    const points = this.game.path(this.hero.position, goal);
    if (!points) throw new Stuck(`No walk leads to ${goal.x.toFixed(1)}, ${goal.z.toFixed(1)}`, this.game);
    this.walk(...points);
  }

  /** Pings a place, and follows the trail to within a few metres of it, past whatever is on the way. */
  go(goal: Vec3): void {
    this.game.run({ type: 'ping', x: goal.x, z: goal.z });
    this.followTrail();
    this.game.run({ type: 'clearPing' });
  }

  /** Follows the ping's trail to its end, or until something else is to be done. */
  followTrail(isDiverted: () => boolean = () => false): void {
    const trail = new Trail(this.game);
    while (!trail.hasEnded && !isDiverted()) this.step(trail.steer());
  }

  choose(element: Element): void {
    this.until(
      element,
      () => this.hero.element === element,
      () => ({ ...createIntent(), element }),
    );
  }

  /** Turns to a goal and casts an element's skill. */
  cast(element: Element, goal: Goal): void {
    const { hero } = this;
    this.choose(element);
    this.until('a skill', () => hero.skillCooldowns[element].ticksLeft === 0 && isFree(hero.state));
    const aim = this.towards(goal, AIM.push);
    this.wait(AIM.ticks, aim);
    this.press(Button.skill, aim);
    this.until('a cast to end', () => hero.state !== 'skill');
  }

  /** Casts at a prop unless it is on, or off, already, and waits for it to be. */
  turn(id: string, to: 'on' | 'off', element: Element): void {
    const isDone = (): boolean => this.isOn(id) === (to === 'on');
    if (!isDone()) this.cast(element, id);
    this.until(`${id} to be ${to}`, isDone);
  }

  /** Waits for the water, and for all that rides on it or on a rail, to be at rest. */
  settle(): void {
    const { pools, all, awake } = this.game.state.props;
    this.wait(2);
    this.until(
      'things to be still',
      () =>
        pools.every(({ surfaceMetres, goalMetres }) => surfaceMetres === goalMetres) &&
        awake.every(
          (index) => !isMoving(all[index]) && distance(all[index].position, all[index].previousPosition) === 0,
        ),
    );
  }

  /** Pushes into a face, and on up it until she stands on top. */
  climb(goal: Goal): void {
    const intent = this.towards(goal);
    this.until(
      'a hold',
      () => this.hero.state === 'climb',
      () => intent,
    );
    this.until(
      'the top',
      () => this.hero.state !== 'climb',
      () => intent,
    );
  }

  /** Jumps and opens the glider, towards a goal or straight up. */
  takeOff(goal?: Goal): void {
    const intent = goal ? this.towards(goal) : createIntent();
    this.press(Button.jump, intent);
    this.wait(RISING_TICKS, intent);
    this.press(Button.jump, intent);
    this.until(
      'the glider',
      () => this.hero.state === 'glide',
      () => intent,
    );
  }

  /** Glides to above a goal, and drops on to it. */
  alight(goal: Goal): void {
    this.walk(goal);
    if (this.hero.state === 'glide') this.press(Button.jump);
    this.until('the ground', () => this.hero.grounded);
  }

  /** Gets her breath, and then goes straight to a place that no walk reaches, swimming and climbing as she must. */
  scramble(goal: Vec3): void {
    this.rest();
    const isThere = (): boolean => this.hero.grounded && this.metresTo(goal) < AT_HAND_METRES;
    this.until('the end of a scramble', isThere, () => this.towards(goal), SCRAMBLE_TICKS);
  }

  rest(): void {
    this.until('her breath', () => this.hero.stamina >= this.hero.rules.stamina.max);
  }

  /** Walks at a thing until it is on offer, and not a passer-by or a herb beside it, and uses it. */
  use(goal: Goal): void {
    const { state } = this.game;
    const index = state.fixtures.findIndex(({ position }) => flatDistance(position, this.placeOf(goal)) === 0);
    const isOffered = (): boolean =>
      state.promptIndex === index && state.village.prompt.kind !== '' && this.metresTo(goal) < AT_HAND_METRES;
    this.until('a prompt', isOffered, () => this.towards(goal));
    this.press(Button.interact);
  }

  /** The monsters round her that can be beaten. */
  foes(withinMetres = FOES_WITHIN_METRES): Monster[] {
    return this.game.state.monsters.filter(
      ({ health, rules, position }) =>
        health.life === 'alive' && rules.temper !== 'inert' && this.metresTo(position) < withinMetres,
    );
  }

  /** One tick of a fight. */
  engage(foes: Monster[]): Intent {
    const foe = this.nearest(foes);
    if (!foe) return createIntent();
    const intent = this.duellist(this.game.site, foes);
    const isAfar = this.metresTo(foe.position) > ENGAGED_METRES + foe.rules.radiusMetres;
    return isAfar && intent.pressed === 0 && !foe.rules.boss ? this.wayTo(foe.position) : intent;
  }

  /** Fights the monsters within some metres until something is so. */
  fight(isDone: () => boolean, withinMetres = Infinity): void {
    this.until('the end of a fight', isDone, () => this.engage(this.foes(withinMetres)), FIGHT_TICKS);
  }

  /** Fights those round her until none is left, or something is so. */
  clear(isDone: () => boolean = () => false): void {
    this.fight(() => isDone() || this.foes().length === 0, FOES_WITHIN_METRES);
  }

  private placeOf(goal: Goal): Vec3 {
    return typeof goal === 'string' ? this.prop(goal).position : goal;
  }
}
