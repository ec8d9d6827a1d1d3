import { shorten } from '../../core/pool.ts';
import { randomBetween } from '../../core/random.ts';
import { changeState, type StateHooks } from '../../core/state-machine.ts';
import { countDown, toTicks } from '../../core/time.ts';
import { dropBarrier } from '../combat/barrier.ts';
import { heal, play, tendBody } from '../combat/body.ts';
import { gapTo } from '../combat/shapes.ts';
import { fadeZones } from '../combat/zones.ts';
import type { Reason } from '../probe.ts';
import { type Actor, actorById, type Character, type Monster, type MonsterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { isSupport } from './attacks.ts';
import { type Behaviour, isFoe, type Mind, retarget } from './behaviour.ts';
import { checkCleared } from './camps.ts';
import { canWalkTo, chase, isPastLeash } from './chase.ts';
import { attack, dead, hit, stunned } from './fight.ts';
import { Locomotion } from './locomotion.ts';
import { updatePacks } from './pack.ts';
import { goHome, idle, isWatchful, patrol } from './peace.ts';
import { Sensors } from './sensors.ts';
import { despawn } from './spawn.ts';
import { runTraits, tendTraits, watchTraits } from './traits/traits.ts';

const BEHAVIOURS: Record<MonsterState, Behaviour> = { idle, patrol, chase, attack, return: goHome, hit, stunned, dead };
/** A state can be broken into only by one of a higher rank. */
const RANKS: Record<MonsterState, number> = {
  idle: 0,
  patrol: 0,
  return: 0,
  chase: 1,
  attack: 2,
  hit: 3,
  stunned: 4,
  dead: 5,
};
/** A monster that joins a fight brings in the aggressive members of its camp within this distance. */
const CALL_METRES = 12;
/** The pause between noticing a hero and first asking for a turn. */
const STARTLED_TICKS = 20;
/** A fight opens with each attack part of the way through its cooldown, so that a pack does not act as one. */
const OPENING_COOLDOWN_SHARE = [0.2, 0.7] as const;
const DUMMY_REST_TICKS = toTicks(5);

const near: Actor[] = [];
const isBuried = (monster: Monster): boolean =>
  monster.state === 'dead' && monster.stateTicks >= monster.rules.corpseTicks;

/** The one state machine that runs every monster. A boss is moved and set to attack by its own director. */
export class Brain implements Mind {
  readonly sensors: Sensors;
  readonly locomotion: Locomotion;
  readonly spot: Mind['spot'];
  /** The monster whose state is changing. */
  private subject!: Monster;
  private readonly hooks: StateHooks<MonsterState> = {
    exit: (state) => BEHAVIOURS[state].exit?.(this, this.subject),
    enter: (state) => this.enter(this.subject, state),
  };

  constructor(readonly site: Site) {
    this.sensors = new Sensors(site);
    this.locomotion = new Locomotion(site);
    this.spot = site.navigator.surface.createSpot();

    this.sensors.reports.on(
      'sighted',
      ({ monster, target, sense }) => this.canFight(monster, target) && this.engage(monster, target, sense),
    );
    this.sensors.reports.on('inRange', ({ monster, attackIndex }) => {
      monster.attackIndex = attackIndex;
      this.interrupt(monster, 'attack', 'inRange');
    });
    watchTraits(site);
    site.events.on('absorbed', ({ target, source }) => this.provoke(target, source));
    site.events.on('damaged', ({ target, source }) => this.provoke(target, source));
    site.events.on('blocked', ({ target, source }) => this.provoke(target, source));
    site.events.on('staggered', ({ target, stunTicks }) => this.reel(target, stunTicks));
    site.events.on('died', ({ target }) => this.fall(target));
  }

  update(): void {
    const { site } = this;
    const { monsters } = site.state;
    updatePacks(site);
    let anyBuried = false;
    for (let i = 0; i < monsters.length; i++) {
      this.run(monsters[i]);
      anyBuried ||= isBuried(monsters[i]);
    }
    if (anyBuried) despawn(site, isBuried);
    site.crowd.invalidate();
  }

  /** Sets a monster on whoever struck it. One on its way home turns back only for a fight that it could have. */
  provoke(id: number, byId: number): void {
    const monster = actorById(this.site.state, id);
    const attacker = actorById(this.site.state, byId);
    if (monster?.type !== 'monster' || attacker?.type !== 'character' || monster.rules.boss) return;
    monster.engaged = true;
    if (monster.rules.temper === 'inert' || !isFoe(attacker)) return;
    if (monster.targetId !== 0) this.roundOn(monster, attacker);
    else if (monster.state !== 'return' || (!isPastLeash(monster) && this.canFight(monster, attacker)))
      this.engage(monster, attacker, 'provoked');
  }

  /** Leaves a monster's state and enters another, whatever their ranks. Set `attackIndex` or `reelTicks` first. */
  change(monster: Monster, next: MonsterState, why: Reason, otherId?: number): void {
    this.site.probe?.note(monster, 'state', next, why, otherId);
    this.subject = monster;
    changeState(monster, next, this.hooks);
  }

  private run(monster: Monster): void {
    const { site } = this;
    tendBody(site, monster);
    if (monster.health.life === 'alive') tendTraits(site, monster);
    monster.slowTicksLeft = countDown(monster.slowTicksLeft);
    // One that is dying still gets its own blow of this tick in.
    if (monster.hitStopTicksLeft > 0 && monster.health.life !== 'dying') {
      monster.hitStopTicksLeft -= 1;
      return;
    }
    monster.stateTicks += 1;
    monster.steadfastTicksLeft = countDown(monster.steadfastTicksLeft);
    if (monster.rules.temper === 'inert') {
      if (monster.engaged && site.state.tick - monster.health.lastHurtTick > DUMMY_REST_TICKS) this.restore(monster);
      return;
    }
    const isDirected = monster.rules.boss && RANKS[monster.state] < RANKS.attack;
    if (!isDirected) BEHAVIOURS[monster.state].update(this, monster);
    this.locomotion.move(monster);
  }

  /** One that is waiting its turn goes for whoever strikes it from nearer than its target. */
  private roundOn(monster: Monster, attacker: Character): void {
    const present = actorById(this.site.state, monster.targetId);
    if (monster.hasTurn || monster.state === 'attack' || !present) return;
    if (gapTo(monster, attacker) < gapTo(monster, present)) retarget(this.site, monster, attacker, 'struckFromNearer');
  }

  private restore(dummy: Monster): void {
    heal(dummy, Infinity);
    dummy.engaged = false;
  }

  private canFight(monster: Monster, target: Character): boolean {
    monster.canReach = canWalkTo(this, monster, target);
    return monster.canReach || this.sensors.canShoot(monster, target);
  }

  private engage(monster: Monster, target: Character, why: Reason, byId = target.id): void {
    const { state, events, crowd } = this.site;
    if (monster.health.life !== 'alive') return;
    // The change of state tells the story of one that is not reeling.
    if (RANKS[monster.state] >= RANKS.chase) this.site.probe?.note(monster, 'target', target.id, why, byId);
    monster.targetId = target.id;
    monster.engaged = true;
    monster.unreachableTicks = 0;
    monster.ringMetres = 0;
    monster.waitTicksLeft = STARTLED_TICKS;
    const { attacks } = monster.rules;
    for (let i = 0; i < attacks.length; i++) {
      const share = isSupport(attacks[i]) ? 0 : randomBetween(state.random.monsters, ...OPENING_COOLDOWN_SHARE);
      const readyTick = state.tick + Math.round(attacks[i].cooldownTicks * share);
      monster.attackReadyTicks[i] = Math.max(monster.attackReadyTicks[i], readyTick);
    }
    if (RANKS[monster.state] < RANKS.chase) this.change(monster, 'chase', why, byId);
    events.emit({ type: 'noticed', tick: state.tick, actor: monster.id, target: target.id });
    if (why === 'called' || monster.campIndex < 0) return;
    for (const mate of crowd.within(monster.position, CALL_METRES, near)) {
      if (mate.type !== 'monster' || mate.campIndex !== monster.campIndex || !isWatchful(state, mate)) continue;
      if (!mate.rules.boss && (mate.state === 'idle' || mate.state === 'patrol'))
        this.engage(mate, target, 'called', monster.id);
    }
  }

  private reel(id: number, stunTicks: number): void {
    const monster = actorById(this.site.state, id);
    const state = stunTicks > 0 ? 'stunned' : 'hit';
    if (monster?.type !== 'monster' || monster.health.life !== 'alive' || monster.rules.boss) return;
    if (monster.state === 'stunned') monster.reelTicks = Math.max(monster.reelTicks, monster.stateTicks + stunTicks);
    if (RANKS[state] <= RANKS[monster.state]) return;
    monster.reelTicks = stunTicks || monster.rules.flinchTicks;
    this.change(monster, state, 'staggered');
  }

  private fall(id: number): void {
    const monster = actorById(this.site.state, id);
    if (monster?.type !== 'monster') return;
    this.interrupt(monster, 'dead', 'killed');
    dropBarrier(this.site, monster);
    fadeZones(this.site, id);
    runTraits(this.site, monster, 'die');
    monster.exposedTicksLeft = 0;
    if (monster.campIndex >= 0) checkCleared(this.site, monster.campIndex);
  }

  private interrupt(monster: Monster, state: MonsterState, why: Reason): void {
    if (RANKS[state] > RANKS[monster.state]) this.change(monster, state, why);
  }

  private enter(monster: Monster, state: MonsterState): void {
    monster.hasTurn &&= state === 'attack';
    shorten(monster.route.corners);
    monster.route.stalledTicks = 0;
    if (RANKS[state] < RANKS.attack) play(monster, 'locomotion');
    BEHAVIOURS[state].enter?.(this, monster);
  }
}
