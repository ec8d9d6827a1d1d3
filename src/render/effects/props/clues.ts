import type { PerspectiveCamera } from 'three';
import type { Element } from '../../../content/elements.ts';
import type { Traits } from '../../../content/props.ts';
import { TAU } from '../../../core/maths.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Prop, Signal } from '../../../sim/props/state.ts';
import { type Input, inputsById, isOn, isProp } from '../../../sim/props/wiring.ts';
import type { Fixture, WorldState } from '../../../sim/state.ts';
import type { Ink } from '../paint/inks.ts';
import type { Painter } from '../paint/painter.ts';
import type { Effect } from '../paint/recipe.ts';
import { BEACON, EMBLEMS, MARK, PIP, SEAL, TIMER_PIP } from './looks.ts';
import { DOOR_PIP } from './shrine-looks.ts';

const SEEN_METRES = { seal: 50, signs: 28 };
const OVER_METRES = { chest: 1.75, prop: 0.75 };
/** A slab is thinner than this, and has at least as much air under it. */
const SLAB_METRES = 2;
const GAP_METRES = { pips: 0.44, emblems: 0.46, timer: 0.6 };
const BOB = { metres: 0.05, perSecond: 0.5 };
/** The time left on a puzzle is a ring of this many beads round its chest. */
const CLOCK = { beads: 16, metres: 1.6, heightMetres: 0.6 };

/** In a shrine, the time that a prop has left is an arc of this many beads over it. */
const DIAL = { beads: 10, metres: 0.6, overMetres: 1.3 };
const DOOR_PIPS = { share: 0.86, gapMetres: 0.9 };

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
export function wantOf(traits: Traits, isLive: boolean): Element {
  const { attuned, conductor, growing, windDriven, pushed, switched, porous, railed, explosive, torch } = traits;
  if (switched) return isLive ? switched.off : switched.on;
  if (porous) return 'water';
  if (growing && isLive) return 'fire';
  if (railed && !explosive && !growing) return railed.by[0];
  if (attuned) return attuned.to[0];
  if (pushed) return pushed.by[0];
  if (growing) return 'grass';
  return conductor ? 'lightning' : windDriven ? 'wind' : torch && isLive ? 'water' : 'fire';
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
  /** A shrine's doors that wait for several things, and show a bead for each. */
  private readonly doors: { prop: Prop; needs: Need[] }[];
  private readonly isShrine: boolean;
  private readonly point = vec3();

  constructor(
    private readonly painter: Painter,
    private readonly camera: PerspectiveCamera,
    { state, terrain, level }: GameView,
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
    this.isShrine = level.shrine !== undefined;
    this.doors = state.props.all
      .flatMap((prop) =>
        this.isShrine && prop.rules.traits.door && prop.rules.when
          ? { prop, needs: needsOf(named(prop.rules.when)) }
          : [],
      )
      .filter(({ needs }) => needs.length > 1);
    this.turns = new Uint8Array(state.props.all.length);
    for (const { rules } of state.props.signals)
      for (const [turn, id] of rules.order.entries()) this.turns[(named(id) as Prop).index] = turn + 1;
  }

  paintChests({ props }: WorldState): void {
    for (let i = 0; i < this.aloft.length; i++) {
      const { position, rules, openedTick } = this.aloft[i];
      if (openedTick !== null || !isWithin(position, this.camera.position, SEEN_METRES.seal)) continue;
      const cue = this.painter.cueAt(position, -1, i);
      cue.position.y -= rules.elevationMetres;
      cue.scale = rules.elevationMetres;
      this.painter.hold(BEACON, cue);
    }
    for (let i = 0; i < this.seals.length; i++) {
      const { position, rules } = this.seals[i].chest;
      if (isWithin(position, this.camera.position, SEEN_METRES.seal) && props.sealed.includes(rules.id))
        this.paintSeal(this.seals[i], i);
    }
  }

  paintTimers(): void {
    for (let i = 0; i < this.lingering.length; i++) {
      const { prop, signal } = this.lingering[i];
      if (!signal.on || signal.settled || !isWithin(prop.position, this.camera.position, SEEN_METRES.seal)) continue;
      // It has no ticks left to count while its cause still holds.
      const share = signal.ticksLeft / signal.rules.lingerTicks || 1;
      const beads = Math.ceil(LINGER_BEADS * share);
      const height = prop.rules.heightMetres / 2;
      for (let bead = 0; bead < beads; bead++)
        this.hang(TIMER_PIP, prop.position, height, bead, beads, GAP_METRES.timer, 'fire');
    }
  }

  paintDoors(): void {
    for (let i = 0; i < this.doors.length; i++) {
      const { prop, needs } = this.doors[i];
      if (prop.phase === 'on' || !isWithin(prop.position, this.camera.position, SEEN_METRES.seal)) continue;
      const height = prop.rules.heightMetres * DOOR_PIPS.share;
      for (let need = 0; need < needs.length; need++) {
        const ink = isOn(needs[need].input) === needs[need].on ? 'gold' : 'thunder';
        this.hang(DOOR_PIP, prop.position, height, need, needs.length, DOOR_PIPS.gapMetres, ink);
      }
    }
  }

  paintProp(prop: Prop, isMarked: boolean): void {
    const { position, rules, phase, index } = prop;
    if (prop.settled || phase === 'gone' || !isWithin(position, this.camera.position, SEEN_METRES.signs)) return;
    const { attuned, switched } = rules.traits;
    if (this.isShrine) this.paintClock(prop);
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
    const want = wantOf(rules.traits, phase === 'on');
    this.hang(MARK, position, rules.heightMetres / 2, 0, 1, 0, attuned ? 'physical' : want);
    if (!attuned && (phase === 'off' || switched)) this.hang(EMBLEMS[want], position, rules.heightMetres / 2, 0, 1, 0);
  }

  private paintClock({ position, rules, phase, ticksLeft, fuseTicksLeft }: Prop): void {
    const { torch, growing, windDriven, porous, explosive } = rules.traits;
    const totalTicks = explosive ? explosive.fuseTicks : ((torch ?? growing ?? windDriven ?? porous)?.holdTicks ?? 0);
    const left = explosive ? fuseTicksLeft : phase === 'on' ? ticksLeft : 0;
    // A pad's beads lie round its rim, where they do not hide whoever stands on it.
    const metres = growing ? rules.radiusMetres : DIAL.metres;
    const height = rules.heightMetres + (growing ? 0 : DIAL.overMetres);
    for (let bead = 0; totalTicks > 0 && bead < (DIAL.beads * left) / totalTicks; bead++) {
      const angle = (bead / DIAL.beads) * TAU;
      const ahead = Math.cos(angle) * metres;
      const aside = Math.sin(angle) * metres;
      const right = this.camera.matrixWorld.elements;
      setVec(this.point, position.x + right[0] * aside, position.y + height, position.z + right[2] * aside);
      if (growing) setVec(this.point, position.x + aside, this.point.y, position.z + ahead);
      else this.point.y += ahead;
      const cue = this.painter.cueAt(this.point, -1, bead);
      cue.ink = 'fire';
      this.painter.hold(PIP, cue);
    }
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
