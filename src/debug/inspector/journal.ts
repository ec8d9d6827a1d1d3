import { fightOf } from '../../sim/bosses/state.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Aspect, Reason } from '../../sim/probe.ts';
import type { Actor } from '../../sim/state.ts';
import { agentById, nameOf } from './agents.ts';
import { explain } from './reasons.ts';

/** For each agent. */
const KEPT_TRANSITIONS = 30;

export interface Transition {
  /** Counts up, over all agents. */
  serial: number;
  tick: number;
  aspect: Aspect;
  /** Empty where there was none before. */
  from: string;
  to: string;
  why: Reason;
  words: string;
}

/** Each agent's last transitions, as the simulation reports them. */
export class Journal {
  private readonly pages = new Map<number, { transitions: Transition[]; aim: string }>();
  private serial = 0;

  constructor(private readonly game: GameView) {}

  /** The latest last. */
  of(id: number): readonly Transition[] {
    return this.pages.get(id)?.transitions ?? [];
  }

  /** What an agent's strategy last set out to do, or nothing. */
  aimOf(id: number): string {
    return this.pages.get(id)?.aim ?? '';
  }

  note(actor: Actor, aspect: Aspect, next: string | number, why: Reason, otherId?: number): void {
    const { state } = this.game;
    const page = this.pages.get(actor.id) ?? { transitions: [], aim: '' };
    const from = this.present(actor, aspect);
    const to = typeof next === 'number' ? this.named(next) : next;
    // A state may be entered again, as each blow of a combo does.
    if (from === to && (aspect !== 'state' || to === 'idle')) return;
    if (aspect === 'aim') page.aim = to;
    if (aspect === 'strategy') page.aim = '';
    const words = explain(state, actor, next, why, otherId);
    page.transitions.push({ serial: this.serial++, tick: state.tick, aspect, from, to, why, words });
    if (page.transitions.length > KEPT_TRANSITIONS) page.transitions.shift();
    this.pages.set(actor.id, page);
  }

  /** Forgets those who have left the level, but for one. */
  prune(keptId: number): void {
    for (const id of this.pages.keys()) if (id !== keptId && !agentById(this.game.state, id)) this.pages.delete(id);
  }

  clear(): void {
    this.pages.clear();
  }

  private present(actor: Actor, aspect: Aspect): string {
    if (aspect === 'aim') return this.aimOf(actor.id);
    if (aspect === 'target') return this.named(actor.targetId);
    if (aspect === 'stage') return fightOf(this.game.state, actor.id)?.stage ?? '';
    return aspect === 'strategy' && actor.type === 'character' ? actor.strategy : actor.state;
  }

  private named(id: number): string {
    const actor = agentById(this.game.state, id);
    return actor ? nameOf(actor) : '';
  }
}
