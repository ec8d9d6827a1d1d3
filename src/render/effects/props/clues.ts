import type { PerspectiveCamera } from 'three';
import type { Element } from '../../../content/elements.ts';
import type { Traits } from '../../../content/props.ts';
import { TAU } from '../../../core/maths.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Prop, Signal } from '../../../sim/props/state.ts';
import { type Input, inputsById, isOn, isProp } from '../../../sim/props/wiring.ts';
import type { Fixture, WorldState } from '../../../sim/state.ts';
import type { Ink } from '../paint/inks.ts';
import type { Painter } from '../paint/painter.ts';
import type { Effect } from '../paint/recipe.ts';
import { BEACON, EMBLEMS, MARK, PIP, SEAL, TIMER_PIP } from './looks.ts';

const SEEN_METRES = { seal: 50, signs: 28 };
const OVER_METRES = { chest: 1.75, prop: 0.75 };
/** A slab is thinner than this, and has at least as much air under it. */
const SLAB_METRES = 2;
const GAP_METRES = { pips: 0.44, emblems: 0.46, timer: 0.6 };
const BOB = { metres: 0.05, perSecond: 0.5 };
/** The time left on a puzzle is a ring of this many beads round its chest. */
const CLOCK = { beads: 16, metres: 1.6, heightMetres: 0.6 };

/** The time until a mechanism loses its power is a row of this many across it. */
const LINGER_BEADS = 10;

/** One thing that a seal waits for. */
interface Need {
  input: Input;
  on: boolean;
}

interface Seal {
  chest: Fixture;
  input: Input;
  needs: Need[];
}

const isSignal = (input: Input): input is Signal => 'step' in input;

/** The element that a prop most wants. */
export function wantOf({ attuned, conductor, growing, windDriven, pushed }: Traits, isLit: boolean): Element {
  if (attuned) return attuned.to[0];
  if (pushed) return pushed.by[0];
  if (growing) return 'grass';
  return conductor ? 'lightning' : windDriven ? 'wind' : isLit ? 'water' : 'fire';
}

/** What tells a puzzle without words: seals, a bead for each thing that they wait for, turns, emblems and the mark. */
export class Clues {
  private readonly seals: Seal[];
  /** By prop: its turn in an order, counted from 1, or 0. */
  private readonly turns: Uint8Array;
  /** The chests on slabs in the air, which a player who looks ahead would miss. */
  private readonly aloft: Fixture[];
  /** The mechanisms that stay powered for a while after their signal's cause has gone. */
  private readonly lingering: { prop: Prop; signal: Signal }[];
  private readonly point = vec3();

  constructor(
    private readonly painter: Painter,
    private readonly camera: PerspectiveCamera,
    { state, terrain }: GameView,
  ) {
    const inputs = inputsById(state);
    const named = (id: string): Input => inputs.get(id) as Input;
    const needsOf = (input: Input): Need[] => {
      if (!isSignal(input) || input.rules.any.length > 0) return [{ input, on: true }];
      const { all, order, none } = input.rules;
      return [
        ...[...all, ...order].flatMap((id) => needsOf(named(id))),
        ...none.map((id) => ({ input: named(id), on: false })),
      ];
    };
    this.seals = state.fixtures.flatMap((chest) => {
      const input = chest.rules.kind === 'chest' && chest.rules.when ? named(chest.rules.when) : null;
      return input ? { chest, input, needs: needsOf(input) } : [];
    });
    this.aloft = state.fixtures.filter(({ rules, position: { x, y, z } }) => {
      const beneath = y - SLAB_METRES;
      return (
        rules.kind === 'chest' &&
        rules.elevationMetres > 0 &&
        terrain.groundBelow(x, beneath, z) < beneath - SLAB_METRES
      );
    });
    this.lingering = state.props.all.flatMap((prop) => {
      const signal = prop.rules.when ? named(prop.rules.when) : null;
      return signal && isSignal(signal) && signal.rules.lingerTicks > 0 ? { prop, signal } : [];
    });
    this.turns = new Uint8Array(state.props.all.length);
    for (const { rules } of state.props.signals)
      for (const [turn, id] of rules.order.entries()) this.turns[(named(id) as Prop).index] = turn + 1;
  }

  paintChests({ props }: WorldState): void {
    for (let i = 0; i < this.aloft.length; i++) {
      const { position, rules, openedTick } = this.aloft[i];
      if (openedTick !== null || flatDistance(position, this.camera.position) > SEEN_METRES.seal) continue;
      const cue = this.painter.cueAt(position, -1, i);
      cue.position.y -= rules.elevationMetres;
      cue.scale = rules.elevationMetres;
      this.painter.hold(BEACON, cue);
    }
    for (let i = 0; i < this.seals.length; i++) {
      const { position, rules } = this.seals[i].chest;
      if (flatDistance(position, this.camera.position) < SEEN_METRES.seal && props.sealed.includes(rules.id))
        this.paintSeal(this.seals[i], i);
    }
  }

  paintTimers(): void {
    for (let i = 0; i < this.lingering.length; i++) {
      const { prop, signal } = this.lingering[i];
      if (!signal.on || signal.settled || flatDistance(prop.position, this.camera.position) > SEEN_METRES.seal)
        continue;
      // It has no ticks left to count while its cause still holds.
      const share = signal.ticksLeft / signal.rules.lingerTicks || 1;
      const beads = Math.ceil(LINGER_BEADS * share);
      const height = prop.rules.heightMetres / 2;
      for (let bead = 0; bead < beads; bead++)
        this.hang(TIMER_PIP, prop.position, height, bead, beads, GAP_METRES.timer, 'fire');
    }
  }

  paintProp(prop: Prop, isMarked: boolean): void {
    const { position, rules, phase, index } = prop;
    if (prop.settled || phase === 'gone' || flatDistance(position, this.camera.position) > SEEN_METRES.signs) return;
    const { attuned, torch } = rules.traits;
    let height = rules.heightMetres + OVER_METRES.prop;
    if (attuned && phase === 'off') {
      for (let i = 0; i < attuned.to.length; i++)
        this.hang(EMBLEMS[attuned.to[i]], position, height - GAP_METRES.pips, i, attuned.to.length, GAP_METRES.emblems);
      height += GAP_METRES.pips / 2;
    }
    const turn = this.turns[index];
    for (let i = 0; i < turn; i++)
      this.hang(PIP, position, height, i, turn, GAP_METRES.pips, phase === 'on' ? 'gold' : 'water');
    if (!isMarked) return;
    const want = wantOf(rules.traits, torch !== undefined && phase === 'on');
    this.hang(MARK, position, rules.heightMetres / 2, 0, 1, 0, attuned ? 'physical' : want);
    if (!attuned && phase === 'off') this.hang(EMBLEMS[want], position, rules.heightMetres / 2, 0, 1, 0);
  }

  private paintSeal({ chest: { position }, input, needs }: Seal, seed: number): void {
    const { painter, point } = this;
    const isGuarded = !isProp(input) && !isSignal(input);
    const cue = painter.cueAt(position, -1, seed);
    cue.ink = isGuarded ? 'danger' : 'water';
    painter.hold(SEAL, cue);
    if (isGuarded) return;
    for (let i = 0; i < needs.length; i++) {
      const ink = isOn(needs[i].input) === needs[i].on ? 'gold' : 'water';
      this.hang(PIP, position, OVER_METRES.chest, i, needs.length, GAP_METRES.pips, ink);
    }
    if (!isSignal(input) || input.step < 0 || input.rules.withinTicks === 0) return;
    for (let bead = 0; bead < (CLOCK.beads * input.ticksLeft) / input.rules.withinTicks; bead++) {
      copyVec(point, position).x += Math.sin((bead / CLOCK.beads) * TAU) * CLOCK.metres;
      point.z += Math.cos((bead / CLOCK.beads) * TAU) * CLOCK.metres;
      this.hang(PIP, point, CLOCK.heightMetres, 0, 1, 0, 'fire');
    }
  }

  /** Holds one of a row of signs over a point. The row lies across the view. */
  private hang(
    effect: Effect,
    over: Vec3,
    metres: number,
    place: number,
    count: number,
    gap: number,
    ink: Ink = 'physical',
  ): void {
    const { painter } = this;
    const right = this.camera.matrixWorld.elements;
    const aside = (place - (count - 1) / 2) * gap;
    const cue = painter.cueAt(over, -1, place);
    cue.position.x += right[0] * aside;
    cue.position.z += right[2] * aside;
    cue.position.y += metres + BOB.metres * Math.sin(painter.seconds * BOB.perSecond * TAU + place);
    cue.ink = ink;
    painter.hold(effect, cue);
  }
}
