import type { PerspectiveCamera } from 'three';
import { isWithin } from '../../../core/unboxed.ts';
import { copyVec, distance, flatDistance, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { passesThrough } from '../../../sim/props/spreading.ts';
import type { Prop } from '../../../sim/props/state.ts';
import { type Input, inputsById, isOn } from '../../../sim/props/wiring.ts';
import { heroOf, type WorldState } from '../../../sim/state.ts';
import type { Ink } from '../paint/inks.ts';
import type { Painter } from '../paint/painter.ts';
import type { Effect } from '../paint/recipe.ts';
import { LINK, PULSE, RAIL, STOP, WIRE } from './shrine-looks.ts';

const SEEN_METRES = 45;
/** A line lies this far off the floor, and is drawn in lengths of at most this, so that it stays straight near the camera. */
const LINE = { liftMetres: 0.06, pieceMetres: 2 };
const PULSES = { gapMetres: 3, metresPerSecond: 4 };
/** A link joins conductors at this share of their heights, and meets a fighter this high. */
const LINKED = { share: 0.9, chestMetres: 1.2 };

interface Wire {
  input: Input;
  points: Vec3[];
}

/** The lines of a puzzle: wires from cause to effect, rails, and the ways that a spark could leap. */
export class Wires {
  private readonly wires: Wire[];
  private readonly rails: Vec3[][];
  private readonly conductors: Prop[];
  private readonly from = vec3();
  private readonly to = vec3();

  constructor(
    private readonly painter: Painter,
    private readonly camera: PerspectiveCamera,
    { state, level }: GameView,
  ) {
    const inputs = inputsById(state);
    this.wires = level.wires.map(({ when, through }) => ({
      input: inputs.get(when) as Input,
      points: through.map(([x, y, z]) => vec3(x, y + LINE.liftMetres, z)),
    }));
    this.rails = state.props.all.flatMap(({ rules: { traits }, home }) =>
      traits.railed ? [traits.railed.stops.map(([x, z]) => vec3(x, home.y + LINE.liftMetres, z))] : [],
    );
    this.conductors = state.props.all.filter(
      ({ rules: { traits } }) => level.shrine && (traits.conductor || traits.porous),
    );
  }

  paint(state: WorldState): void {
    for (let i = 0; i < this.wires.length; i++) {
      const { input, points } = this.wires[i];
      if (!this.isSeen(points[0])) continue;
      this.trace(WIRE, points, isOn(input) ? 'blink' : 'soot');
      if (isOn(input)) this.pulse(points);
    }
    for (let i = 0; i < this.rails.length; i++) {
      const stops = this.rails[i];
      if (!this.isSeen(stops[0])) continue;
      this.trace(RAIL, stops, 'earth');
      for (let stop = 0; stop < stops.length; stop++) this.put(STOP, stops[stop], stops[stop], 'gold');
    }
    for (let i = 0; i < this.conductors.length; i++) if (this.isSeen(this.conductors[i].position)) this.link(i, state);
  }

  private isSeen(point: Vec3): boolean {
    return isWithin(point, this.camera.position, SEEN_METRES);
  }

  private trace(effect: Effect, points: readonly Vec3[], ink: Ink): void {
    for (let i = 1; i < points.length; i++) {
      const pieces = Math.ceil(distance(points[i - 1], points[i]) / LINE.pieceMetres);
      for (let piece = 0; piece < pieces; piece++) {
        lerpVec(this.from, points[i - 1], points[i], piece / pieces);
        this.put(effect, this.from, lerpVec(this.to, points[i - 1], points[i], (piece + 1) / pieces), ink);
      }
    }
  }

  /** Beads that run from the cause to the effect. */
  private pulse(points: readonly Vec3[]): void {
    let along = (this.painter.seconds * PULSES.metresPerSecond) % PULSES.gapMetres;
    for (let i = 1; i < points.length; i++) {
      const metres = distance(points[i - 1], points[i]);
      for (; along < metres; along += PULSES.gapMetres)
        this.put(PULSE, lerpVec(this.from, points[i - 1], points[i], along / metres), this.from, 'blink');
      along -= metres;
    }
  }

  /** Threads from a conductor to the later ones in its reach, and to the played fighter if she would carry its charge. */
  private link(index: number, state: WorldState): void {
    const { from, to, conductors } = this;
    const prop = conductors[index];
    if (!conducts(prop)) return;
    copyVec(from, prop.position).y += prop.rules.heightMetres * LINKED.share;
    for (let i = index + 1; i < conductors.length; i++) {
      const next = conductors[i];
      const reachMetres = (prop.rules.traits.conductor ?? next.rules.traits.conductor)?.reachMetres ?? 0;
      if (!conducts(next) || flatDistance(prop.position, next.position) > reachMetres + next.rules.radiusMetres)
        continue;
      copyVec(to, next.position).y += next.rules.heightMetres * LINKED.share;
      this.put(LINK, from, to, 'physical');
    }
    const hero = heroOf(state);
    if (!passesThrough(prop, hero)) return;
    copyVec(to, hero.position).y += LINKED.chestMetres;
    this.put(LINK, from, to, 'physical');
  }

  private put(effect: Effect, from: Vec3, to: Vec3, ink: Ink): void {
    const cue = this.painter.cueAt(from, -1, 0);
    copyVec(cue.end, to);
    cue.ink = ink;
    this.painter.hold(effect, cue);
  }
}

function conducts({ rules, phase }: Prop): boolean {
  return rules.traits.conductor !== undefined || phase === 'on';
}
