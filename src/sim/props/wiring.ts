import { toTicks } from '../../core/time.ts';
import { idsIn, progressKey } from '../progress.ts';
import type { CampState, Fixture } from '../state.ts';
import type { Site } from '../world/site.ts';
import { restore, switchOff, switchOn } from './phases.ts';
import { aimPool } from './pools.ts';
import type { PoolState, Prop, Signal } from './state.ts';
import { raiseUpdraft } from './updrafts.ts';

/** A wrong step shows for this long before its props are switched off. */
const BLUNDER_TICKS = 30;
const FAN = { metresPerSecond: 9, ticks: toTicks(24 * 60 * 60) };

/** What a level file's `when` or a signal's lists can name. */
export type Input = Prop | CampState | Signal;

type List = 'all' | 'any' | 'none' | 'order';
type Wires = { signal: Signal } & Record<List, Input[]>;

export function isProp(input: Input): input is Prop {
  return 'elements' in input;
}

export function isOn(input: Input): boolean {
  if (isProp(input)) return input.phase !== 'off';
  return 'step' in input ? input.on : input.phase === 'cleared';
}

/** Everything in a level that can come on, by its id. */
export function inputsById({ props, camps }: Site['state']): Map<string, Input> {
  return new Map([...props.all, ...camps, ...props.signals].map((input) => [input.rules.id, input]));
}

function countOn(inputs: readonly Input[]): number {
  let count = 0;
  for (let i = 0; i < inputs.length; i++) if (isOn(inputs[i])) count += 1;
  return count;
}

/** Works out a level's signals, and passes them on to its mechanisms and sealed chests. */
export class Wiring {
  private readonly wires = new Map<Input, Wires>();
  private readonly inOrder: Wires[];
  private readonly mechanisms: { prop: Prop; input: Input }[];
  private readonly sluices: { pool: PoolState; input: Input }[];
  private readonly seals: { chest: Fixture; input: Input }[];
  /** Whether anything may have changed since the last look. */
  private stale = true;

  constructor(private readonly site: Site) {
    const { state, events } = site;
    const inputs = inputsById(state);
    const named = (id: string): Input => inputs.get(id) as Input;
    this.inOrder = state.props.signals.map((signal) => {
      const { all, any, none, order } = signal.rules;
      return { signal, all: all.map(named), any: any.map(named), none: none.map(named), order: order.map(named) };
    });
    for (const wires of this.inOrder) this.wires.set(wires.signal, wires);
    this.mechanisms = state.props.all.flatMap((prop) =>
      prop.rules.when ? { prop, input: named(prop.rules.when) } : [],
    );
    this.sluices = state.props.pools.flatMap((pool) =>
      pool.rules.when ? { pool, input: named(pool.rules.when) } : [],
    );
    this.seals = state.fixtures.flatMap((chest) =>
      chest.rules.kind === 'chest' && chest.rules.when && state.props.sealed.includes(chest.rules.id)
        ? { chest, input: named(chest.rules.when) }
        : [],
    );
    const solved = idsIn(state.level, state.progress.props.solved);
    for (const signal of state.props.signals) if (solved.has(signal.rules.id)) this.settle(signal, true);
    const stir = (): void => {
      this.stale = true;
    };
    events.on('propChanged', stir);
    events.on('campCleared', stir);
  }

  /** Forgets what the unsolved signals were counting, and works them all out afresh. */
  reset(): void {
    for (const { signal } of this.inOrder)
      if (!signal.settled) Object.assign(signal, { on: false, step: 0, ticksLeft: 0 });
    this.stale = true;
    this.update();
  }

  update(): void {
    const { inOrder, mechanisms, sluices, seals } = this;
    if (!this.stale) return;
    this.stale = false;
    for (let i = 0; i < inOrder.length; i++) {
      const { signal } = inOrder[i];
      if (!signal.settled) this.judge(inOrder[i]);
      this.stale ||= signal.ticksLeft > 0;
    }
    for (let i = 0; i < mechanisms.length; i++) this.power(mechanisms[i].prop, isOn(mechanisms[i].input));
    for (let i = 0; i < sluices.length; i++) aimPool(this.site, sluices[i].pool, isOn(sluices[i].input));
    for (let i = seals.length - 1; i >= 0; i--) if (isOn(seals[i].input)) this.unseal(seals.splice(i, 1)[0].chest);
  }

  private judge(wires: Wires): void {
    const { signal, all, any, none, order } = wires;
    const { withinTicks, lingerTicks } = signal.rules;
    this.followOrder(wires);
    const begun = countOn(all) + countOn(order);
    const isSatisfied =
      signal.step >= 0 &&
      begun === all.length + order.length &&
      (any.length === 0 || countOn(any) > 0) &&
      countOn(none) === 0;
    if (isSatisfied) {
      signal.on = true;
      signal.ticksLeft = 0;
      if (signal.rules.puzzle) this.solve(signal);
    } else if (signal.on) {
      signal.ticksLeft = signal.ticksLeft > 0 ? signal.ticksLeft - 1 : lingerTicks;
      signal.on = signal.ticksLeft > 0;
      this.stale = true;
    } else if (signal.ticksLeft === 0) signal.ticksLeft = begun > 0 ? withinTicks : 0;
    else if (--signal.ticksLeft === 0) this.fail(wires);
  }

  private followOrder({ signal, order }: Wires): void {
    if (signal.step < 0 || signal.on) return;
    signal.step = 0;
    while (signal.step < order.length && isOn(order[signal.step])) signal.step += 1;
    if (countOn(order) === signal.step) return;
    signal.step = -1;
    signal.ticksLeft = BLUNDER_TICKS;
  }

  private fail({ signal, all, order }: Wires): void {
    const { site } = this;
    signal.step = 0;
    for (const input of [...all, ...order]) if (isProp(input) && !input.settled) restore(site, input);
    site.events.emit({ type: 'puzzleFailed', tick: site.state.tick, id: signal.rules.id });
  }

  private solve(signal: Signal): void {
    const { state, events } = this.site;
    this.settle(signal, true);
    state.progress.props.solved.push(progressKey(state.level, signal.rules));
    events.emit({ type: 'puzzleSolved', tick: state.tick, id: signal.rules.id });
  }

  /** Fixes for good what a solved puzzle needed to be on or off. */
  private settle(input: Input, on: boolean): void {
    const wires = this.wires.get(input);
    if (wires) {
      Object.assign(wires.signal, { on, settled: true, ticksLeft: 0 });
      if (!on) return;
      for (const needed of [...wires.all, ...wires.order]) this.settle(needed, true);
      for (const barred of wires.none) this.settle(barred, false);
    } else if (isProp(input)) {
      const { flammable, explosive, breakable, growing } = input.rules.traits;
      const isUsedUp = !growing && (flammable || explosive || breakable);
      if (on !== isOn(input)) input.phase = !on ? 'off' : isUsedUp ? 'gone' : 'on';
      input.settled = true;
      input.ticksLeft = 0;
    }
  }

  private power(prop: Prop, on: boolean): void {
    const { site } = this;
    if (prop.settled || prop.phase === 'gone' || on === (prop.phase === 'on')) return;
    if (on) switchOn(site, prop, 'powered');
    else switchOff(site, prop);
    const { fan } = prop.rules.traits;
    if (fan) raiseUpdraft(site.state, prop.position, { ...fan, ...FAN, ticks: on ? FAN.ticks : 0 });
  }

  private unseal({ rules, position }: Fixture): void {
    const { state, events } = this.site;
    state.props.sealed.splice(state.props.sealed.indexOf(rules.id), 1);
    state.progress.props.solved.push(progressKey(state.level, rules));
    events.emit({ type: 'chestUnsealed', tick: state.tick, id: rules.id, position: { ...position } });
  }
}
