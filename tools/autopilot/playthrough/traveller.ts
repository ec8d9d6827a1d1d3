import { HERO_KIND } from '../../../src/content/load.ts';
import { toTicks } from '../../../src/core/time.ts';
import type { Vec3 } from '../../../src/core/vector.ts';
import { Button, createIntent, type Intent } from '../../../src/sim/intent.ts';
import { isPartyFallen, isStanding } from '../../../src/sim/party/members.ts';
import type { Monster } from '../../../src/sim/state.ts';
import { warpHindrance } from '../../../src/sim/world/waystones.ts';
import { fallible } from '../fighters.ts';
import { Hands } from '../hands.ts';
import type { Playable } from '../player.ts';
import { Stuck } from '../stuck.ts';
import type { Diary } from './diary.ts';
import { heal, wearBest } from './kit.ts';
import { DARING_LEVELS, nextSight, type Sight, shortCut, waystonesBy } from './sights.ts';
import type { Style } from './styles.ts';

const LOOK_ROUND_TICKS = 30;
/** She eats or drinks below these shares of her health. */
const HURT_SHARE = { fighting: 0.4, calm: 0.5 };
/** She turns on a monster that is after her and this near, and then fights all that are after her within `all`. */
const BRAWL_METRES = { first: 9, all: 24 };
/** She walks away from monsters that she has not hurt for this long. */
const STALEMATE_TICKS = toTicks(20);
/** After every so many setbacks on one journey, she begins it again from a waystone. */
const SETBACKS_BEFORE_WARP = 3;
/** For one task, however its tries are nested. */
const PATIENCE = { setbacks: 20, minutes: 30 };
const BACKING_OFF_TICKS = 40;
const CALM_TICKS = toTicks(40);

/** Hands with a mind of their own: on her way she fights, heals, loots and takes waystones, and gets over mishaps. */
export class Traveller extends Hands {
  /** The ids of the sights that she has been to or decided against. */
  private readonly seen = new Set<string>();
  /** The monsters that she runs past: those that she could not get at, and those that felled the party. */
  private readonly shunned = new Set<string>();
  /** The number of pieces of gear when she last looked through them. */
  private pieces = 0;
  private patience = { setbacks: Infinity, ticks: Infinity };

  constructor(
    game: Playable,
    public style: Style,
    seed: number,
    readonly diary: Diary,
  ) {
    super(game, fallible(style.lapses, seed));
  }

  /** Tries something until it is done. When her patience runs out, it throws an error that is not `Stuck`. */
  persevere(task: () => void): void {
    this.patience = { setbacks: PATIENCE.setbacks, ticks: toTicks(PATIENCE.minutes * 60) };
    this.retry(
      () => {
        this.makeReady();
        task();
      },
      () => {},
    );
  }

  override shrugOff({ message }: Stuck): void {
    if (--this.patience.setbacks === 0) throw new Error(`${message}. That made ${PATIENCE.setbacks} setbacks`);
    this.diary.setbacks.push(message);
  }

  /** The fall of the party breaks off whatever she was doing. */
  override step(intent: Intent): void {
    const { state } = this.game;
    const hadFallen = isPartyFallen(state);
    if (--this.patience.ticks < 0) throw new Error(new Stuck(`${PATIENCE.minutes} minutes went by`, this.game).message);
    this.diary.countTick();
    super.step(intent);
    if (!hadFallen && isPartyFallen(state)) throw new Stuck('The party has fallen', this.game);
  }

  override engage(foes: Monster[]): Intent {
    if (this.hpShare < HURT_SHARE.fighting && this.isLookingRound) heal(this.game, 1 - this.hpShare);
    return super.engage(foes);
  }

  override go(goal: Vec3): void {
    this.retry(
      () => {
        while (!this.goOn(goal));
      },
      (setbacks) => this.getClear(goal, setbacks),
    );
  }

  /** Gets to her feet, takes up the hero again, and sees to her wounds and her gear. */
  makeReady(): void {
    const { game } = this;
    const { characters, progress } = game.state;
    this.until('the party to wake', () => this.hero.health.life === 'alive');
    const hero = characters.find(({ kind }) => kind === HERO_KIND);
    if (hero && hero !== this.hero && isStanding(hero)) game.run({ type: 'swap', id: hero.id });
    if (this.hpShare < HURT_SHARE.calm) heal(game, 1 - this.hpShare);
    if (this.pieces !== progress.items.gear.length) wearBest(game);
    this.pieces = progress.items.gear.length;
  }

  /** Fights off all comers until the hero herself stands with her sword put away, as a gate or a puzzle needs. */
  calmDown(): void {
    const isCalm = (): boolean => this.hero.battleTicksLeft === 0 && this.hero.kind === HERO_KIND;
    const play = (): Intent => {
      const foes = this.foes(BRAWL_METRES.all).filter(({ targetId }) => targetId !== 0);
      if (foes.length === 0 && this.isLookingRound) this.makeReady();
      return this.engage(foes);
    };
    this.until('some peace', isCalm, play, CALM_TICKS);
  }

  /** `recover` comes before each try but the first, and is told how many have failed. */
  private retry(task: () => void, recover: (setbacks: number) => void): void {
    for (let setbacks = 0; ; setbacks++) {
      try {
        if (setbacks > 0) recover(setbacks);
        task();
        return;
      } catch (error) {
        if (!(error instanceof Stuck)) throw error;
        this.shrugOff(error);
      }
    }
  }

  private get isLookingRound(): boolean {
    return this.game.state.tick % LOOK_ROUND_TICKS === 0;
  }

  /** A lesson or a clock leaves no time for anything else. */
  private get isFree(): boolean {
    const { quests, progress } = this.game.state;
    return !quests.clock && progress.quests.finished.length > 0;
  }

  /** Goes towards a goal, and deals with the first thing that comes up. Returns whether she got there instead. */
  private goOn(goal: Vec3): boolean {
    const { game } = this;
    this.makeReady();
    game.run({ type: 'ping', x: goal.x, z: goal.z });
    const waystone = this.isFree && !warpHindrance(this.hero) && shortCut(game);
    if (waystone) game.run({ type: 'warp', waystone: waystone.rules.id });
    let sight: Sight | undefined;
    let isDiverted = false;
    this.followTrail(() => {
      if (!this.isLookingRound || !this.isFree || !this.hero.grounded) return false;
      sight = this.isBeset ? undefined : nextSight(game, this.style.strayMetres, this.seen);
      isDiverted = sight !== undefined || this.isBeset;
      return isDiverted;
    });
    game.run({ type: 'clearPing' });
    if (sight) this.visit(sight);
    else if (isDiverted) this.brawl();
    return !isDiverted;
  }

  private visit({ position, fixture }: Sight): void {
    super.go(position);
    if (fixture) {
      this.brawl();
      if (this.metresTo(position) > BRAWL_METRES.first / 2) super.go(position);
      this.use(position);
    } else this.brawl(() => this.foes().filter((foe) => this.isFairGame(foe)));
  }

  private get isBeset(): boolean {
    return this.pursuers(BRAWL_METRES.first).length > 0;
  }

  private pursuers(withinMetres: number): Monster[] {
    return this.foes(withinMetres).filter((foe) => foe.targetId !== 0 && this.isFairGame(foe));
  }

  private isFairGame(foe: Monster): boolean {
    return !foe.rules.boss && foe.level <= this.hero.level + DARING_LEVELS && !this.shunned.has(this.keyOf(foe));
  }

  /** Ids begin again with each visit to a level, so a monster is known by its home. */
  private keyOf({ home }: Monster): string {
    return `${this.game.level.name} ${home.x} ${home.z}`;
  }

  /** Fights until none is left. She shuns them from then on if they beat her, or she cannot get at them. */
  private brawl(foesNow = (): Monster[] => this.pursuers(BRAWL_METRES.all)): void {
    const { state } = this.game;
    const least = { hp: Infinity, count: 0, tick: state.tick };
    let foes = foesNow();
    try {
      for (; foes.length > 0 && state.tick - least.tick < STALEMATE_TICKS; foes = foesNow()) {
        const hp = foes.reduce((sum, { health }) => sum + health.hp, 0);
        if (hp < least.hp || foes.length > least.count)
          Object.assign(least, { hp, count: Math.max(foes.length, least.count), tick: state.tick });
        this.step(this.engage(foes));
      }
    } finally {
      for (const foe of foes) this.shunned.add(this.keyOf(foe));
    }
    if (foes.length > 0) throw new Stuck(`She could not hurt the ${foes[0].kind}`, this.game);
  }

  /** Lets go of any face and backs off a little or, if that has not helped, takes a waystone. */
  private getClear(goal: Vec3, setbacks: number): void {
    const { game, hero } = this;
    if (hero.health.life !== 'alive') return;
    const [waystone] = waystonesBy(game, goal);
    if (setbacks % SETBACKS_BEFORE_WARP === 0 && waystone && !warpHindrance(hero)) {
      game.run({ type: 'warp', waystone: waystone.rules.id });
      return;
    }
    const yaw = hero.yaw + Math.PI + (setbacks % 2 === 0 ? 1 : -1);
    const intent = { ...createIntent(), moveX: Math.sin(yaw), moveZ: Math.cos(yaw), viewYaw: yaw };
    this.press(Button.blink, intent);
    this.wait(BACKING_OFF_TICKS, intent);
  }
}
