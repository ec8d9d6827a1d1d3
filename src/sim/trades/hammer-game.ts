import { HERO_KIND } from '../../content/load.ts';
import { HAMMER_CLIP } from '../../content/trades/anvil.ts';
import type { HammerRules } from '../../content/trades/index.ts';
import { lerp } from '../../core/maths.ts';
import { flatDistance, type Vec3 } from '../../core/vector.ts';
import { isAirborne, isFree } from '../character/states.ts';
import { play } from '../combat/body.ts';
import { addCoins } from '../items/bag.ts';
import { refit } from '../items/outfit.ts';
import { passControl, setOwnStrategy } from '../party/control.ts';
import { isStanding } from '../party/members.ts';
import { type Character, heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { MAX_STRIKE_OFFSET_TICKS } from './commands.ts';
import type { Hammering } from './progress.ts';
import { bonusOf, CUE_BEATS, finishOf, gradeOf } from './scoring.ts';
import type { Bonus, Smithing } from './state.ts';
import { anvilOf, isAt } from './stations.ts';

/** The hammer is up by this share of a cue, and falls in so many ticks. */
const RAISED_BY_SHARE = 0.8;
const FALL_TICKS = 2;
/** Thrown or carried this far from her place, she has left it. */
const STRAYED_METRES = 1.5;

/**
 * The smithy's timing game. The enhancement is done before it begins, and each strike is in `progress` as it falls, so
 * a reload takes up the same game at the next strike.
 */
export class HammerGame {
  private readonly rules: HammerRules;

  constructor(private readonly site: Systems) {
    this.rules = site.content.trades.hammer;
  }

  /** Whoever is played, the hammer is the hero's. */
  get player(): Character | undefined {
    return this.site.state.characters.find((each) => each.kind === HERO_KIND && isStanding(each));
  }

  /** Takes her to the anvil, for a new game or for what is left of one. */
  begin(hammering: Hammering, player: Character): void {
    const { site } = this;
    const { state } = site;
    const anvil = anvilOf(site);
    const { gear, grades } = hammering;
    state.progress.trades.hammering = hammering;
    state.trades.smithing = {
      ...anvil,
      gear,
      stage: 'ready',
      stageTicks: 0,
      grades: [...grades],
      lateTicks: 0,
      bonus: null,
    };
    passControl(site, player);
    setOwnStrategy(site, 'hammer');
    player.yaw = anvil.yaw;
    site.party.teleport(anvil.stand);
    state.activity = 'hammer';
    site.events.emit({ type: 'anvilTaken', tick: state.tick });
  }

  update(): void {
    const { state } = this.site;
    const { smithing } = state.trades;
    if (!smithing) {
      if (state.progress.trades.hammering) this.resume(state.progress.trades.hammering);
      return;
    }
    const hero = heroOf(state);
    if (
      !(isFree(hero.state) || isAirborne(hero.state)) ||
      flatDistance(hero.position, smithing.stand) > STRAYED_METRES
    ) {
      this.leave(smithing);
      return;
    }
    hero.yaw = smithing.yaw;
    smithing.stageTicks += 1;
    if (smithing.stage === 'cue') this.count(smithing);
    else if (smithing.stage === 'rest' && smithing.stageTicks >= this.rules.restTicks) this.goOn(smithing);
    if (hero.animation.clip !== HAMMER_CLIP.name) play(hero, HAMMER_CLIP.name);
    hero.animation.phase = this.phaseOf(smithing);
    // The clip ends as it begins, and must not be played backwards in between.
    if (smithing.stageTicks === 0) hero.animation.previousPhase = hero.animation.phase;
  }

  /** A press in a rest or in the first beat of a cue is let pass, so that a double tap costs nothing. */
  press(smithing: Smithing, offsetTicks: number): void {
    if (smithing.stage === 'ready') this.goOn(smithing);
    else if (smithing.stage === 'cue' && smithing.stageTicks >= this.cueTicks(smithing) / CUE_BEATS)
      this.strike(smithing, smithing.stageTicks + offsetTicks - this.cueTicks(smithing));
  }

  /** The strikes that have fallen still count. */
  leave(smithing: Smithing): void {
    const { site } = this;
    const { state } = site;
    const hero = heroOf(state);
    this.settle(smithing.top);
    state.trades.smithing = null;
    state.activity = null;
    setOwnStrategy(site, 'playable');
    if (hero.animation.clip === HAMMER_CLIP.name) play(hero, 'locomotion');
    site.events.emit({ type: 'anvilLeft', tick: state.tick });
  }

  /** A game that was left by a reload goes on. One that was left behind in another place is settled as it stood. */
  private resume(hammering: Hammering): void {
    const { site, player } = this;
    const hasStrikesLeft = hammering.grades.length < this.rules.cueTicks.length;
    const hasGear = site.state.progress.items.gear.some(
      ({ uid, item }) => uid === hammering.gear && site.content.items.list.has(item),
    );
    if (player && hasStrikesLeft && hasGear && !site.state.activity && isAt(site, 'smithy'))
      this.begin(hammering, player);
    else this.settle(heroOf(site.state).position);
  }

  private cueTicks({ grades }: Smithing): number {
    return this.rules.cueTicks[grades.length];
  }

  private count(smithing: Smithing): void {
    const { state, events } = this.site;
    const cueTicks = this.cueTicks(smithing);
    const lateTicks = smithing.stageTicks - cueTicks;
    const beat = Math.floor((smithing.stageTicks * CUE_BEATS) / cueTicks);
    if (beat < CUE_BEATS && beat !== Math.floor(((smithing.stageTicks - 1) * CUE_BEATS) / cueTicks))
      events.emit({ type: 'hammerCounted', tick: state.tick, beatsLeft: CUE_BEATS - beat });
    // A press that was made in time may still be on its way.
    if (lateTicks > this.rules.windowTicks.good + MAX_STRIKE_OFFSET_TICKS) this.strike(smithing, lateTicks);
  }

  private strike(smithing: Smithing, lateTicks: number): void {
    const { state, events } = this.site;
    const grade = gradeOf(this.rules, lateTicks);
    state.progress.trades.hammering?.grades.push(grade);
    const strike = smithing.grades.push(grade);
    Object.assign(smithing, { stage: 'rest', stageTicks: 0, lateTicks });
    events.emit({ type: 'hammerStruck', tick: state.tick, strike, grade, position: { ...smithing.top } });
  }

  private goOn(smithing: Smithing): void {
    const { state, events } = this.site;
    smithing.stageTicks = 0;
    smithing.stage = smithing.grades.length < this.rules.cueTicks.length ? 'cue' : 'done';
    if (smithing.stage === 'done') smithing.bonus = this.settle(smithing.top);
    else events.emit({ type: 'hammerCounted', tick: state.tick, beatsLeft: CUE_BEATS });
  }

  /** Gives the bonus, once. */
  private settle(position: Vec3): Bonus | null {
    const { site } = this;
    const { progress, tick } = site.state;
    const { hammering } = progress.trades;
    const gear = progress.items.gear.find(({ uid }) => uid === hammering?.gear);
    progress.trades.hammering = null;
    if (!hammering || !gear) return null;
    const bonus = bonusOf(finishOf(this.rules, hammering.grades), gear.temper, hammering.paidCoins);
    gear.temper += bonus.temper;
    refit(site);
    if (bonus.coins > 0) addCoins(site, bonus.coins, 'trade');
    site.events.emit({ type: 'tempered', tick, gear: gear.uid, position: { ...position }, ...bonus });
    return bonus;
  }

  private phaseOf(smithing: Smithing): number {
    const { stage, stageTicks } = smithing;
    const { raised, landed } = HAMMER_CLIP;
    if (stage === 'cue') return raised * Math.min(stageTicks / (this.cueTicks(smithing) * RAISED_BY_SHARE), 1);
    if (stage !== 'rest') return 0;
    if (stageTicks <= FALL_TICKS) return lerp(raised, landed, stageTicks / FALL_TICKS);
    return lerp(landed, 1, (stageTicks - FALL_TICKS) / (this.rules.restTicks - FALL_TICKS));
  }
}
