import type { TileKind } from '../../content/descent/index.ts';
import { createRandom, pick, type Random } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { hasArrived } from '../character/strategies/board.ts';
import { grant } from '../items/reward.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { faceOf, landingsFrom } from './board-plan.ts';
import { healParty, noteFighters, outfitParty } from './outfit.ts';
import { makeOffer } from './powers.ts';
import type { Run } from './progress.ts';
import { winEmbers } from './run.ts';
import type { BoardState, Gift } from './state.ts';

/** The die's flight, with a moment to read it. */
const ROLL_TICKS = toTicks(1.15);
const LANDED_TICKS = toTicks(0.6);

/** The board in play. The piece walks by the Board strategy; what it has reached, and the steps left, are in the run. */
export class Board {
  constructor(
    private readonly site: Systems,
    private readonly run: Run,
    private readonly board: BoardState,
  ) {
    const { state, content } = site;
    state.activity = 'board';
    for (const fighter of state.characters) fighter.strategy = fighter.id === state.heroId ? 'board' : 'idle';
    if (run.board.offer.some((id) => content.descent.boons.has(id))) this.enter('offer');
    else if (run.board.stepsLeft > 0) {
      board.face = faceOf(run.seed, run.depth, run.board.rolls - 1);
      this.goOn();
    }
  }

  /** Returns whether the piece has come to the stair. */
  update(): boolean {
    const { board, site } = this;
    const ticks = site.state.tick - board.phaseTick;
    if (board.phase === 'rolling' && ticks >= ROLL_TICKS) {
      site.events.emit({ type: 'dieSettled', tick: site.state.tick, face: board.face });
      this.goOn();
    } else if (board.phase === 'walking' && hasArrived(heroOf(site.state), board)) this.reach();
    else if (board.phase === 'landed' && ticks >= LANDED_TICKS) {
      if (this.run.board.offer.length > 0) this.showOffer();
      else this.enter('ready');
    }
    return board.phase === 'done';
  }

  roll(): void {
    const { board, run } = this;
    const { state, events } = this.site;
    this.expect('ready', 'The die cannot be rolled just now');
    board.face = run.board.stepsLeft = faceOf(run.seed, run.depth, run.board.rolls);
    run.board.rolls += 1;
    board.rolledTick = state.tick;
    board.gift = null;
    this.enter('rolling');
    events.emit({ type: 'dieRolled', tick: state.tick, face: board.face });
  }

  takeFork(tile: number): void {
    const { tiles, goal } = this.board;
    this.expect('fork', 'There is no fork to choose at');
    if (!tiles[goal].next.includes(tile)) throw new Error(`The fork leads to tiles ${tiles[goal].next.join(' and ')}`);
    this.headFor(tile);
  }

  pickBoon(id: string): void {
    const { site, run } = this;
    this.expect('offer', 'No boons are on offer');
    if (!run.board.offer.includes(id))
      throw new Error(`"${id}" is not on offer. There are: ${run.board.offer.join(', ')}`);
    run.board.offer = [];
    run.boons.push(id);
    this.refit();
    this.enter('ready');
    site.events.emit({ type: 'boonTaken', tick: site.state.tick, id });
  }

  redraw(): void {
    const { site, run } = this;
    this.expect('offer', 'No boons are on offer');
    if (run.redraws === 0) throw new Error('You have no redraws left');
    run.redraws -= 1;
    makeOffer(site.content.descent, run);
    this.showOffer();
  }

  private expect(phase: BoardState['phase'], refusal: string): void {
    if (this.board.phase !== phase) throw new Error(refusal);
  }

  private enter(phase: BoardState['phase']): void {
    this.board.phase = phase;
    this.board.phaseTick = this.site.state.tick;
  }

  private showOffer(): void {
    this.enter('offer');
    this.site.events.emit({ type: 'boonsOffered', tick: this.site.state.tick });
  }

  /** Takes the next step, unless the player has a choice that changes where the throw can end. */
  private goOn(): void {
    const { board } = this;
    const { tiles, goal } = board;
    const { next } = tiles[goal];
    const { stepsLeft } = this.run.board;
    board.landings = landingsFrom(tiles, goal, stepsLeft);
    const keepsAll = next.find((tile) => landingsFrom(tiles, tile, stepsLeft - 1).length === board.landings.length);
    if (keepsAll === undefined) this.enter('fork');
    else this.headFor(keepsAll);
  }

  private headFor(tile: number): void {
    const { board } = this;
    board.goal = tile;
    board.landings = landingsFrom(board.tiles, tile, this.run.board.stepsLeft - 1);
    this.enter('walking');
  }

  private reach(): void {
    const { board, run } = this;
    const { state, events } = this.site;
    const { kind, position } = board.tiles[board.goal];
    run.board.tile = board.goal;
    run.board.stepsLeft -= 1;
    events.emit({ type: 'tileReached', tick: state.tick, tile: board.goal, stepsLeft: run.board.stepsLeft });
    if (kind === 'stair' || kind === 'start') this.enter('done');
    else if (run.board.stepsLeft > 0) this.goOn();
    else {
      board.landings = [];
      this.enter('landed');
      board.gift = this.give(kind, createRandom(run.seed, `tile ${run.depth} ${board.goal}`));
      events.emit({ type: 'tileLanded', tick: state.tick, kind, position: { ...position } });
    }
  }

  /** A tile with no boon or curse left to give is a chest. */
  private give(kind: TileKind, random: Random): Gift | null {
    const { site, run } = this;
    if (kind === 'rest') return this.rest();
    if (kind === 'boon') makeOffer(site.content.descent, run);
    if (run.board.offer.length > 0) return null;
    const curses = [...site.content.descent.curses.keys()].filter((id) => !run.curses.includes(id));
    return kind === 'curse' && curses.length > 0 ? this.curse(pick(random, curses)) : this.openChest(random);
  }

  /** Heals, and lifts the latest curse. */
  private rest(): Gift {
    const { site, run } = this;
    const curse = run.curses.pop() ?? '';
    healParty(site, site.content.descent.board.restHealShare);
    this.refit();
    if (curse) site.events.emit({ type: 'curseLifted', tick: site.state.tick, id: curse });
    return { kind: 'rest', embers: 0, curse };
  }

  private curse(id: string): Gift {
    const { site, run } = this;
    run.curses.push(id);
    this.refit();
    site.events.emit({ type: 'curseTaken', tick: site.state.tick, id });
    return { kind: 'curse', embers: 0, curse: id };
  }

  private openChest(random: Random): Gift {
    const { site, run } = this;
    const { state, content, events } = site;
    const embers = winEmbers(content.descent, state.progress.descent, run, content.descent.embers.chest);
    const chests = content.descent.board.chests.filter(({ fromDepth }) => fromDepth <= run.depth);
    events.emit({ type: 'embersWon', tick: state.tick, embers, position: { ...heroOf(state).position } });
    // A pure run has no bag, so its chests hold a meal instead.
    if (run.pure || chests.length === 0) healParty(site, content.descent.foodHealShare);
    else grant(site, pick(random, chests).reward);
    return { kind: 'chest', embers, curse: '' };
  }

  private refit(): void {
    noteFighters(this.site, this.run);
    outfitParty(this.site, this.run);
  }
}
