import { DESCENT_LEVEL } from '../../content/descent/index.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance } from '../../core/vector.ts';
import { levelOf } from '../items/experience.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { Board } from './board.ts';
import type { DescentCommand } from './commands.ts';
import { Floor } from './floor.ts';
import { healParty, noteFighters, outfitParty } from './outfit.ts';
import type { Run, RunSummary } from './progress.ts';
import { beginRun, buyUpgrade, descend, endRun, isBetweenFights, takeStair } from './run.ts';
import { activeRun } from './state.ts';

const STAIR_METRES = 1.5;
/** A run's time is noted in steps, since each change to progress is saved. */
const CLOCK_TICKS = toTicks(10);
/** The fall is watched for this long, which ends before the party would wake. */
const MOURNING_TICKS = toTicks(2.4);
/** If the level has not been entered anew by then, as when it failed to load, that is asked for again. */
const ASK_AGAIN_TICKS = toTicks(3);

/** The Descent: its threshold, and a run's floors and boards. Each is a visit of its own, built from progress. */
export class Descent {
  /** The run that this visit shows. */
  private readonly run: Run | null = null;
  private readonly floor: Floor | null = null;
  private readonly board: Board | null = null;

  constructor(private readonly site: Systems) {
    const { descent, progress } = site.state;
    const run = descent.stage === 'outside' ? null : activeRun(progress.descent);
    if (descent.stage === 'threshold') this.welcome();
    if (!run) return;
    this.run = run;
    this.sendToStart();
    outfitParty(site, run);
    if (descent.board) this.board = new Board(site, run, descent.board);
    else this.floor = new Floor(site, run);
    site.events.on('partyFell', () => descent.leavingTick === null && this.end(run, 'fell', MOURNING_TICKS));
  }

  update(): void {
    const { state, events } = this.site;
    const { descent, tick } = state;
    if (descent.stage === 'outside') return;
    if (descent.leavingTick === null) {
      if (this.run) this.play(this.run);
      else if (this.treadsOnStair() || (tick === 0 && this.hasNews()))
        events.emit({ type: 'screenAsked', tick, screen: 'descent' });
    }
    if (descent.leavingTick !== null && tick >= descent.leavingTick) this.leave();
  }

  /** A command that is refused throws before it changes anything. */
  obey(command: DescentCommand): void {
    const { state, content, events } = this.site;
    const progress = state.progress.descent;
    if (state.descent.stage === 'outside') throw new Error('That can only be done in the Descent');
    if (state.descent.leavingTick !== null) throw new Error('You are on the stair already');
    if (command.type === 'beginRun') this.begin(command.seed, command.pure);
    else if (command.type === 'dismissSummary') progress.summary = null;
    else if (command.type === 'buyUpgrade') {
      if (this.run) throw new Error('Upgrades are bought at the threshold');
      buyUpgrade(content.descent, progress, command.id);
      events.emit({ type: 'upgradeBought', tick: state.tick, id: command.id });
    } else if (command.type === 'resumeRun' || command.type === 'suspendRun')
      this.suspend(command.type === 'suspendRun');
    else if (command.type === 'leaveRun') this.giveUp();
    else if (!this.board) throw new Error('That can only be done on the board');
    else if (command.type === 'roll') this.board.roll();
    else if (command.type === 'takeFork') this.board.takeFork(command.tile);
    else if (command.type === 'pickBoon') this.board.pickBoon(command.id);
    else this.board.redraw();
  }

  /** A save may have been made between two stages, so the place that it names is not trusted. */
  private sendToStart(): void {
    const { state, party, landmarks } = this.site;
    heroOf(state).yaw = landmarks.waking.yaw;
    party.teleport(landmarks.waking.position);
  }

  private welcome(): void {
    this.sendToStart();
    healParty(this.site, 1);
  }

  private play(run: Run): void {
    const { site } = this;
    const { state, content } = site;
    if (state.tick % CLOCK_TICKS === CLOCK_TICKS - 1) run.ticks += CLOCK_TICKS;
    this.floor?.update();
    const isDone = this.board ? this.board.update() : this.treadsOnStair();
    noteFighters(site, run);
    if (!isDone) return;
    run.ticks += state.tick % CLOCK_TICKS;
    if (this.board) descend(state.progress.descent, run, heroOf(state).level);
    else takeStair(content.descent, run);
    state.descent.leavingTick = state.tick;
  }

  private hasNews(): boolean {
    const { run, summary } = this.site.state.progress.descent;
    return run !== null || summary !== null;
  }

  /** True in the tick in which she steps onto the open stair. */
  private treadsOnStair(): boolean {
    const { state } = this.site;
    const { stair } = state.descent;
    const { position, health } = heroOf(state);
    const wasTrodden = stair.isTrodden;
    stair.isTrodden =
      stair.openedTick !== null && health.life === 'alive' && flatDistance(position, stair.position) < STAIR_METRES;
    return stair.isTrodden && !wasTrodden;
  }

  private begin(seed: number, pure: boolean): void {
    const { state, content } = this.site;
    const { progress } = state;
    if (progress.descent.run) throw new Error('A run is under way. Resume it or end it first');
    beginRun(content.descent, progress.descent, { seed, pure, level: pure ? 1 : levelOf(content.items, progress) });
    this.leave();
  }

  private suspend(suspended: boolean): void {
    const run = this.runOrRefuse();
    if (run.suspended === suspended)
      throw new Error(suspended ? 'The run is waiting already' : 'You are in that run already');
    if (suspended && this.isInFight()) throw new Error('You cannot climb out in the middle of a fight');
    run.suspended = suspended;
    this.leave();
  }

  private isInFight(): boolean {
    return this.site.state.monsters.some(({ targetId, health }) => targetId !== 0 && health.life === 'alive');
  }

  private giveUp(): void {
    const run = this.runOrRefuse();
    this.end(run, isBetweenFights(this.site.content.descent, run) ? 'returned' : 'fled', 0);
    if (this.run) this.leave();
  }

  private runOrRefuse(): Run {
    const { run } = this.site.state.progress.descent;
    if (!run) throw new Error('No run is under way');
    return run;
  }

  private end(run: Run, outcome: RunSummary['outcome'], lingerTicks: number): void {
    const { state, content, events } = this.site;
    if (this.run) run.ticks += state.tick % CLOCK_TICKS;
    endRun(content.descent, state.progress.descent, run, outcome);
    if (this.run) state.descent.leavingTick = state.tick + lingerTicks;
    events.emit({ type: 'runEnded', tick: state.tick, outcome, depth: run.depth });
  }

  /** Asks for the level anew, which lays out whatever progress has moved on to. */
  private leave(): void {
    const { state, events } = this.site;
    state.descent.leavingTick = state.tick + ASK_AGAIN_TICKS;
    events.emit({ type: 'gateUsed', tick: state.tick, level: DESCENT_LEVEL });
  }
}
