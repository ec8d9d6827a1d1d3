import type { Modifier } from '../../content/stats.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance, type Vec3, yawTowards } from '../../core/vector.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import { addModifiers } from '../combat/stats.ts';
import { ping } from '../guide/guide.ts';
import { spawnMonster } from '../monsters/spawn.ts';
import { destroy } from '../props/phases.ts';
import type { Prop } from '../props/state.ts';
import { actorById, heroOf, type Monster } from '../state.ts';
import { walkableSpot } from '../world/ground.ts';
import type { Systems } from '../world/systems.ts';
import { type FloorPlan, middleOf, planFloor } from './floor-plan.ts';
import { depthModifiers, monsterLevel, packsLeftOf, survivorsOf } from './layout.ts';
import { DESCENT_SOURCE, healParty } from './outfit.ts';
import { perkOf, powersOf } from './powers.ts';
import type { Run } from './progress.ts';
import { winEmbers } from './run.ts';
import { Sparks } from './sparks.ts';

const EATING_METRES = 1.4;
/** Food is left lying by one who has more than this share of her hit points. */
const SATED_SHARE = 0.97;
/** Between the last pack's fall and the guardian's coming. */
const LULL_TICKS = toTicks(2);

/** A floor in play: its packs, walls, food and guardian, each noted in the run as it goes. */
export class Floor {
  private readonly plan: FloorPlan;
  private readonly sparks: Sparks;
  private readonly foeModifiers: Modifier[];
  /** By camp: the indices in the plan of the members that have yet to be spawned. */
  private readonly unborn: number[][];

  constructor(
    private readonly site: Systems,
    private readonly run: Run,
  ) {
    const { content, state, events } = site;
    const powers = powersOf(content.descent, state.progress.descent, run);
    this.plan = planFloor(content.descent, run.seed, run.depth);
    this.sparks = new Sparks(site, run, powers);
    this.foeModifiers = [
      ...depthModifiers(content.descent, run.depth),
      ...powers.flatMap(([, power]) => power.foeModifiers),
    ];
    this.unborn = packsLeftOf(this.plan, run).map((pack) => survivorsOf(pack, run));
    for (const wall of state.props.all) if (run.floor.broken.includes(wall.index)) this.layInRuins(wall);
    events.on('spawned', ({ actor }) => this.adopt(actorById(state, actor) as Monster));
    events.on('died', ({ target }) => this.reward(target));
    events.on('campCleared', () => this.notePackFallen());
    events.on('propChanged', ({ change, index }) => change === 'broken' && this.noteBroken(state.props.all[index]));
  }

  update(): void {
    const { state, events } = this.site;
    const { descent, tick } = state;
    if (tick === 0) events.emit({ type: 'floorEntered', tick, depth: descent.depth });
    this.eat();
    this.sparks.update();
    if (descent.packsLeft > 0 || descent.stair.openedTick !== null) return;
    if (descent.guardian === 'coming' && tick >= descent.packFellTick + LULL_TICKS) this.summonGuardian();
    else if (descent.guardian === 'none' || descent.guardian === 'fallen') this.openStair();
  }

  private adopt(monster: Monster): void {
    const index = this.unborn[monster.campIndex]?.shift();
    if (index !== undefined) this.site.state.descent.monsterIds[index] = monster.id;
    addModifiers(this.site, monster, DESCENT_SOURCE, this.foeModifiers);
    monster.health.hp = monster.stats.values.maxHp;
  }

  /** Only the plan's own monsters give embers, and each of those falls once. */
  private reward(id: number): void {
    const { state, content } = this.site;
    const { descent } = state;
    const { embers } = content.descent;
    const monster = actorById(state, id);
    const index = descent.monsterIds.indexOf(id);
    if (monster?.type !== 'monster') return;
    if (id === descent.guardianId) {
      descent.guardian = 'fallen';
      this.run.floor.guardianFallen = true;
      this.win(embers.guardian, monster.position);
    } else if (index >= 0) {
      this.run.floor.fallen.push(index);
      this.win(monster.elite ? embers.elite : embers.monster, monster.position);
    }
  }

  private win(base: number, position: Vec3): void {
    const { state, content, events } = this.site;
    const embers = winEmbers(content.descent, state.progress.descent, this.run, base);
    this.run.kills += 1;
    events.emit({ type: 'embersWon', tick: state.tick, embers, position: { ...position } });
  }

  private notePackFallen(): void {
    const { descent, tick } = this.site.state;
    descent.packsLeft -= 1;
    descent.packFellTick = tick;
  }

  private noteBroken(wall: Prop): void {
    keepDown(wall);
    this.run.floor.broken.push(wall.index);
    this.sparks.trigger('wallBroken', wall.position);
  }

  /** Awake, it gives up its collider and its cut in the first tick. */
  private layInRuins(wall: Prop): void {
    Object.assign(wall, { phase: 'gone', phaseTick: LONG_AGO_TICK, awake: true });
    this.site.state.props.awake.push(wall.index);
    keepDown(wall);
  }

  private eat(): void {
    const { site, run } = this;
    const { state, content, events } = site;
    const { foods } = state.descent;
    const { position, health, stats } = heroOf(state);
    for (let i = 0; i < foods.length; i++) {
      const food = foods[i];
      if (health.life !== 'alive' || health.hp > stats.values.maxHp * SATED_SHARE) return;
      if (food.eatenTick !== null || flatDistance(food.position, position) > EATING_METRES) continue;
      food.eatenTick = state.tick;
      run.floor.eaten.push(i);
      const relish = Math.max(1 + perkOf(content.descent, state.progress.descent, run, 'foodShare'), 0);
      healParty(site, content.descent.foodHealShare * relish);
      events.emit({ type: 'foodEaten', tick: state.tick, position: { ...food.position } });
      this.sparks.trigger('meal');
    }
  }

  /** Its coming brings down the walls, among which it could not be seen or walk. */
  private summonGuardian(): void {
    const { site, plan, run } = this;
    const { state, content, events } = site;
    if (!plan.guardian) return;
    for (const wall of state.props.all) if (wall.phase !== 'gone') destroy(site, wall, 'broken');
    const { kind } = plan.guardian;
    const home = walkableSpot(site, ...middleOf(plan.guardian));
    const yaw = yawTowards(home.position, heroOf(state).position);
    const { id } = spawnMonster(site, { kind, home, yaw, level: monsterLevel(content.descent, run), campIndex: -1 });
    state.descent.guardian = 'here';
    state.descent.guardianId = id;
    events.emit({ type: 'guardianCame', tick: state.tick, actor: id, kind });
  }

  private openStair(): void {
    const { site } = this;
    const { descent, tick } = site.state;
    descent.stair.openedTick = tick;
    ping(site, descent.stair.position.x, descent.stair.position.z);
    site.events.emit({ type: 'floorCleared', tick, depth: descent.depth });
  }
}

/** Other props come back after a while. */
function keepDown(wall: Prop): void {
  wall.settled = true;
  wall.ticksLeft = 0;
}
