import { sweep } from '../../core/pool.ts';
import { toTicks } from '../../core/time.ts';
import { vec3 } from '../../core/vector.ts';
import type { Brain } from '../monsters/brain.ts';
import { isPartyFallen } from '../party/members.ts';
import type { Reason } from '../probe.ts';
import { actorById, type Monster } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { StaggerCause } from './events.ts';
import { aloft, falling, rising } from './flight.ts';
import { entrance, fighting, roaring, staggered } from './ground.ts';
import { defeated, dormant, heroMetresFrom, settling, withdrawing } from './rest.ts';
import { announce, type Stage } from './stage.ts';
import { type BossFight, type BossStage, FRESH_FIGHT, fightOf, isUnderWay } from './state.ts';

const STAGES: Record<BossStage, Stage> = {
  dormant,
  entrance,
  fighting,
  roaring,
  staggered,
  rising,
  aloft,
  falling,
  withdrawing,
  settling,
  defeated,
};

/** A hero just outside the arena has this long to come back; one `goneMetres` outside it has none. */
const ABSENCE = { ticks: toTicks(3), goneMetres: 12 };

/** Directs every monster whose species has a `boss` block. */
export class Bosses {
  constructor(
    private readonly site: Site,
    private readonly brain: Brain,
  ) {
    const { events } = site;
    events.on('spawned', ({ actor }) => this.adopt(actor));
    events.on('damaged', ({ target, weakPoint }) => weakPoint && this.strain(target, 'weakPoint'));
    events.on('reaction', ({ target }) => this.strain(target, 'reaction'));
    events.on('parried', ({ source }) => this.parry(source));
    events.on('barrierBroken', ({ target }) => this.topple(fightOf(site.state, target), 'ward'));
    events.on('died', ({ target }) => this.change(fightOf(site.state, target), 'defeated', 'killed'));
  }

  update(): void {
    const { fights } = this.site.state.bosses;
    sweep(fights, this.isGone);
    for (let i = 0; i < fights.length; i++) this.run(fights[i]);
  }

  private readonly isGone = ({ actorId }: BossFight): boolean => !actorById(this.site.state, actorId);

  private bossOf({ actorId }: BossFight): Monster {
    return actorById(this.site.state, actorId) as Monster;
  }

  private adopt(actorId: number): void {
    const { state } = this.site;
    const boss = actorById(state, actorId);
    if (boss?.type !== 'monster' || !boss.rules.boss) return;
    const rules = boss.rules.boss;
    const fight: BossFight = { actorId, rules, stage: 'dormant', stageTicks: 0, current: vec3(), ...FRESH_FIGHT };
    state.bosses.fights.push(fight);
    dormant.enter?.(this.brain, fight, boss);
  }

  private run(fight: BossFight): void {
    const boss = this.bossOf(fight);
    if (boss.health.life === 'dying') return;
    fight.stageTicks += 1;
    const isGivenUp = isUnderWay(fight) && this.isDeserted(fight, boss);
    const next = isGivenUp ? undefined : STAGES[fight.stage].update(this.brain, fight, boss);
    if (isGivenUp) this.change(fight, 'withdrawing', isPartyFallen(this.site.state) ? 'partyFallen' : 'deserted');
    else if (next) this.change(fight, next.to, next.why);
  }

  private isDeserted(fight: BossFight, boss: Monster): boolean {
    const outsideMetres = heroMetresFrom(this.brain, boss) - fight.rules.arenaMetres;
    fight.absentTicks = outsideMetres > 0 ? fight.absentTicks + 1 : 0;
    return isPartyFallen(this.site.state) || fight.absentTicks > ABSENCE.ticks || outsideMetres > ABSENCE.goneMetres;
  }

  /** Fills the stagger meter. Under a ward it stays empty: the ward must be broken first. */
  private strain(id: number, cause: 'parry' | 'weakPoint' | 'reaction'): void {
    const fight = fightOf(this.site.state, id);
    if (fight?.stage !== 'fighting' || this.bossOf(fight).barrier.element !== null) return;
    fight.stagger += fight.rules.stagger[cause];
    if (fight.stagger >= 1) this.topple(fight, cause);
  }

  /** A parry always breaks off the attack, even where it does not fell. */
  private parry(id: number): void {
    const fight = fightOf(this.site.state, id);
    this.strain(id, 'parry');
    if (fight?.stage !== 'fighting') return;
    const boss = this.bossOf(fight);
    boss.reelTicks = boss.rules.flinchTicks;
    this.brain.change(boss, 'hit', 'parry');
  }

  private topple(fight: BossFight | undefined, cause: Exclude<StaggerCause, 'fall'>): void {
    if (!fight || !isUnderWay(fight) || this.bossOf(fight).health.life !== 'alive') return;
    this.change(fight, 'staggered', cause);
    announce(this.brain, this.bossOf(fight), { type: 'bossStaggered', cause });
  }

  private change(fight: BossFight | undefined, next: BossStage, why: Reason): void {
    if (!fight) return;
    const boss = this.bossOf(fight);
    this.site.probe?.note(boss, 'stage', next, why);
    STAGES[fight.stage].exit?.(this.brain, fight, boss);
    fight.stage = next;
    fight.stageTicks = 0;
    STAGES[next].enter?.(this.brain, fight, boss);
  }
}
