import { shorten } from '../../core/pool.ts';
import { copyVec, distance, flatDistance } from '../../core/vector.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import { updateBearer } from '../elements/update.ts';
import type { Physics } from '../physics/physics.ts';
import { type Actor, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import { Bodies } from './bodies.ts';
import { PropFinder } from './finder.ts';
import { updateMark } from './marking.ts';
import { drift, isMoving, plateUnder, sendHome, shuttle } from './motion.ts';
import { destroy, isBurning, restore, switchOff, switchOn, wake } from './phases.ts';
import { bob, movePools, settlePools } from './pools.ts';
import { isAway, ride } from './rails.ts';
import { isUncut, shoulderMonsters } from './shouldering.ts';
import { soak } from './soaking.ts';
import { Spreading } from './spreading.ts';
import { firstPhase, type Prop } from './state.ts';
import { expireUpdrafts } from './updrafts.ts';
import { Wiring } from './wiring.ts';

/** A burning prop sets light to what is this near, each time that it has burnt for this long. */
const HEAT = { metres: 0.9, everyTicks: 40 };
/** Plates within `metres` of the hero are felt once in `everyTicks`, for feet up to `heightMetres` above them. */
const PLATE = { everyTicks: 4, metres: 60, heightMetres: 0.5 };
/** Nothing comes back with the hero this near to it. */
const RETURN_CLEAR_METRES = 4;

/** Emitters run while the hero is this near. */
const EMITTING_METRES = 26;

const near: Actor[] = [];

/** The things that react: props, dry grass, water and rain. Only the props that are awake cost anything. */
export class Props {
  private readonly finder: PropFinder;
  private readonly spreading: Spreading;
  private readonly wiring: Wiring;
  private readonly bodies: Bodies;
  private readonly plates: Prop[];
  private readonly uncut: Prop[];

  constructor(
    private readonly site: Site,
    private readonly physics: Physics,
  ) {
    const { all } = site.state.props;
    this.finder = new PropFinder(all);
    this.spreading = new Spreading(site, this.finder);
    // Solved puzzles come first, since they decide what is solid.
    this.wiring = new Wiring(site);
    this.bodies = new Bodies(site, physics);
    this.plates = all.filter(({ rules }) => rules.traits.plate);
    this.uncut = all.filter(isUncut);
    for (const prop of all) if (prop.rules.traits.emitter || prop.rules.traits.floating?.rises) wake(site, prop);
  }

  /** Puts all that is not part of a solved puzzle back as it began, and brings what is powered to rest at once. */
  reset(): void {
    const { site } = this;
    const { all } = site.state.props;
    for (const prop of all) {
      if (prop.settled || prop.rules.when) continue;
      restore(site, prop);
      prop.relayTicksLeft = 0;
      if (isAway(prop)) sendHome(site, prop);
    }
    this.wiring.reset();
    settlePools(site.state);
    for (const prop of all) {
      const { lift } = prop.rules.traits;
      if (lift?.stays && prop.phase === 'on') prop.travelledTicks = lift.travelTicks;
      if (site.state.tick === 0) prop.phaseTick = LONG_AGO_TICK;
      wake(site, prop);
      this.bodies.follow(prop);
    }
    // The second move leaves nothing between two places.
    this.move();
    this.move();
    this.physics.update();
  }

  /** Before anyone walks: moves what can be stood on. */
  move(): void {
    const { all, awake } = this.site.state.props;
    movePools(this.site);
    for (let i = 0; i < awake.length; i++) {
      const prop = all[awake[i]];
      copyVec(prop.previousPosition, prop.position);
      if (prop.rules.traits.railed) ride(this.site, prop);
      else if (!shuttle(prop)) drift(this.site, prop, this.finder);
      if (prop.rules.traits.floating?.rises) bob(this.site.state, prop);
      this.bodies.carry(prop);
    }
  }

  /** After this tick's blows. */
  update(): void {
    const { site, finder } = this;
    const { state } = site;
    soak(site, finder);
    this.spreading.update();
    if (state.tick % PLATE.everyTicks === 0) for (let i = 0; i < this.plates.length; i++) this.weigh(this.plates[i]);
    this.tendAwake();
    shoulderMonsters(site, this.uncut);
    this.wiring.update();
    expireUpdrafts(state);
    updateMark(site, finder);
  }

  private tendAwake(): void {
    const { all, awake, fire } = this.site.state.props;
    let isCalm = fire.flames.length === 0;
    for (let i = 0; i < awake.length; i++) isCalm &&= !isBurning(all[awake[i]]) && all[awake[i]].fuseTicksLeft === 0;
    let kept = 0;
    // Tending one may wake more, which this loop then reaches.
    for (let i = 0; i < awake.length; i++) {
      const prop = all[awake[i]];
      this.tend(prop, isCalm);
      prop.awake = !this.bodies.follow(prop) || isBusy(prop);
      if (prop.awake) awake[kept++] = prop.index;
    }
    shorten(awake, kept);
  }

  private tend(prop: Prop, isCalm: boolean): void {
    const { site, spreading } = this;
    if (isBurning(prop)) this.burn(prop);
    if (prop.elements.active) updateBearer(site, prop);
    if (prop.fuseTicksLeft > 0 && --prop.fuseTicksLeft === 0) spreading.explode(prop);
    if (prop.relayTicksLeft > 0 && --prop.relayTicksLeft === 0) spreading.relay(prop);
    if (this.isEmitting(prop)) spreading.emit(prop);
    if (prop.ticksLeft === 0) return;
    if (prop.phase === 'on') {
      if (--prop.ticksLeft === 0) restore(site, prop);
    } else if (prop.ticksLeft > 1) prop.ticksLeft -= 1;
    // Nothing comes back while anything burns, so that every fire runs out of fuel.
    else if (isCalm) this.tryReturn(prop);
  }

  private isEmitting({ rules, phase, position }: Prop): boolean {
    const { state } = this.site;
    const { emitter } = rules.traits;
    if (!emitter || phase !== 'on' || state.tick % emitter.everyTicks !== 0) return false;
    return flatDistance(heroOf(state).position, position) < EMITTING_METRES;
  }

  private burn(prop: Prop): void {
    const { burning } = this.site.content.reactions;
    prop.elements.auras.fuel = prop.elements.auras.burning = burning.gauge;
    prop.burntTicks += 1;
    if (prop.burntTicks % HEAT.everyTicks === 0) this.spreading.radiate(prop, HEAT.metres);
    if (prop.burntTicks === prop.rules.traits.flammable?.burnTicks) destroy(this.site, prop, 'burnt');
  }

  private tryReturn(prop: Prop): void {
    const { site } = this;
    const isNear = distance(heroOf(site.state).position, prop.position) < prop.rules.radiusMetres + RETURN_CLEAR_METRES;
    if (isNear && !prop.rules.traits.returning) return;
    if (prop.phase !== firstPhase(prop.rules)) restore(site, prop);
    if (prop.rules.traits.pushed ? !plateUnder(prop, this.finder) : isAway(prop)) sendHome(site, prop);
    prop.ticksLeft = 0;
  }

  private weigh(plate: Prop): void {
    const { site } = this;
    if (plate.settled || flatDistance(heroOf(site.state).position, plate.position) > PLATE.metres) return;
    const isPressed = this.isPressed(plate);
    if (isPressed && plate.phase === 'off') switchOn(site, plate, 'pressed');
    else if (!isPressed && plate.phase === 'on' && !plate.rules.traits.plate?.latches) switchOff(site, plate);
  }

  private isPressed({ position, rules }: Prop): boolean {
    const { finder } = this;
    const reachMetres = rules.radiusMetres / 2;
    this.site.crowd.within(position, reachMetres, near);
    for (let i = 0; i < near.length; i++) {
      // A companion who only follows would tread on plates out of turn.
      const counts = near[i].type === 'monster' || near[i].id === this.site.state.heroId;
      if (counts && Math.abs(near[i].position.y - position.y) < PLATE.heightMetres) return true;
    }
    for (let i = finder.search(position, reachMetres) - 1; i >= 0; i--)
      if (finder.found[i].rules.traits.pushed) return true;
    return false;
  }
}

function isBusy(prop: Prop): boolean {
  const { elements, ticksLeft, fuseTicksLeft, relayTicksLeft, travelledTicks, phase, rules } = prop;
  const { lift, emitter, railed } = rules.traits;
  const isRunning = (lift || emitter) !== undefined && (phase === 'on' || travelledTicks > 0);
  if (railed && railed.idleTicks > 0 && (isAway(prop) || phase === 'on')) return true;
  const hasMoved = isMoving(prop) || distance(prop.position, prop.previousPosition) > 0;
  return elements.active || ticksLeft + fuseTicksLeft + relayTicksLeft > 0 || isRunning || hasMoved;
}
