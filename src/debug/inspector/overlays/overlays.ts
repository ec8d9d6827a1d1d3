import { Vector2 } from 'three';
import { flatDistance, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import { fightOf } from '../../../sim/bosses/state.ts';
import type { Actor } from '../../../sim/state.ts';
import type { Bench } from '../../workbench/bench.ts';
import { Easel } from '../../workbench/easel.ts';
import { Sketch } from '../../workbench/sketch.ts';
import { agentById, everyone, heightOf, isVillager } from '../agents.ts';
import { COLOURS, toneOf } from '../colours.ts';
import type { Findings } from '../findings.ts';
import { Labels } from '../labels.ts';
import { type Shown, shown } from '../layers.ts';
import { drawPath, drawRanges, drawRing, drawSteering } from './agents.ts';
import { drawAnswer, drawHeat, pinHead } from './answers.ts';
import { drawBody, drawShutters, drawSolids } from './colliders.ts';
import { drawHurtArcs, drawStrike, drawThrown } from './combat.ts';
import { drapeAbout, draped, LIFT_METRES } from './ground.ts';
import { drawCamps, drawChunks, drawGraph, drawSplines, middleOf } from './places.ts';

/** What is drawn round the focus is drawn again once that has gone this far. */
const REDRAW_METRES = 12;
/** The nearest agents get paths and shapes. Fewer get labels and ranges, which would bury a crowd. */
const MOST = { drawn: 60, labelled: 12, ranged: 6 };
/** From the focus, and more as the camera draws back. */
const WITHIN_METRES = 45;
/** From the first distance the camera shows agents as dots, and from the second it names nothing but the picked one. */
const AFAR_METRES = { dots: 70, nameless: 350 };
const NODE_NAMES_METRES = 30;
const EMPHASIS = {
  picked: { opacity: 1, pixels: 2.25 },
  usual: { opacity: 0.85, pixels: 1.5 },
  beside: { opacity: 0.6, pixels: 1.25 },
};

/** A sketch that is drawn again only when something that it was drawn from changes. */
class KeptSketch {
  readonly sketch = new Sketch();
  private sources: readonly unknown[] = [];

  keep(sources: readonly unknown[], draw: (sketch: Sketch) => void): void {
    if (sources.every((source, i) => source === this.sources[i])) return;
    this.sources = sources;
    draw(this.sketch.clear());
  }
}

/** Every layer but the navmesh, round what the camera looks at. */
export class Overlays {
  /** The agent under the mouse, or 0. */
  hoveredId = 0;
  private readonly moving = new Sketch();
  private readonly kept = {
    level: new KeptSketch(),
    nearby: new KeptSketch(),
    heat: new KeptSketch(),
    route: new KeptSketch(),
  };
  private readonly easel = new Easel([...Object.values(this.kept).map(({ sketch }) => sketch), this.moving]);
  private readonly labels: Labels;
  private readonly size = new Vector2();
  private drawnAround = vec3(Infinity);

  constructor(
    private readonly bench: Bench,
    private readonly findings: Findings,
  ) {
    this.labels = new Labels(bench.host.viewport, bench.host.page.surface);
    bench.group.add(this.easel.group);
  }

  draw(alpha: number): void {
    const { eye, host } = this.bench;
    const layers = shown.peek();
    const reachMetres = WITHIN_METRES + eye.backMetres;
    const agents = this.nearestAgents(reachMetres);
    this.drawKept(layers, reachMetres);
    this.drawMoving(agents, layers, alpha);
    this.easel.update();
    this.labels.begin(...host.stage.renderer.getSize(this.size).toArray());
    this.labelAgents(agents, layers, alpha);
    if (eye.backMetres < AFAR_METRES.nameless) this.labelPlaces(layers, reachMetres);
    this.labels.end();
  }

  dispose(): void {
    this.easel.dispose();
    this.labels.dispose();
  }

  /** The picked one comes first, however far off. */
  private nearestAgents(reachMetres: number): Actor[] {
    const { game, eye } = this.bench;
    const pickedId = this.findings.pickedId.peek();
    const metresTo = ({ id, position }: Actor): number => (id === pickedId ? -1 : flatDistance(position, eye.focus));
    return everyone(game.state)
      .filter((actor) => metresTo(actor) < reachMetres)
      .sort((a, b) => metresTo(a) - metresTo(b))
      .slice(0, MOST.drawn);
  }

  private drawKept(layers: Shown, reachMetres: number): void {
    const { game, eye } = this.bench;
    const { findings, kept } = this;
    const { areas, stuck, answer } = findings;
    if (flatDistance(this.drawnAround, eye.focus) > REDRAW_METRES) this.drawnAround = { ...eye.focus };
    const gridMetres = 2 ** Math.ceil(Math.log2(reachMetres * 2));
    const phases = game.state.camps.reduce((all, { phase }) => all + phase[0], '');
    kept.level.keep([areas, layers], (sketch) => layers.has('splines') && drawSplines(sketch, game));
    kept.nearby.keep([areas, areas.version, layers, this.drawnAround, gridMetres, phases], (sketch) => {
      if (layers.has('camps')) drawCamps(sketch, game, this.drawnAround, gridMetres);
      if (layers.has('chunks')) drawChunks(sketch, game, this.drawnAround, gridMetres);
      if (layers.has('graph')) drawGraph(sketch, game, this.drawnAround);
      if (layers.has('colliders')) drawSolids(sketch, game.level.solids, this.drawnAround);
    });
    kept.heat.keep([stuck.version, layers], (sketch) => layers.has('stuck') && drawHeat(sketch, game, stuck));
    kept.route.keep([findings.ends.peek(), answer], (sketch) => drawAnswer(sketch, game, findings.ends.peek(), answer));
  }

  private drawMoving(agents: Actor[], layers: Shown, alpha: number): void {
    const { game, eye } = this.bench;
    const sketch = this.moving.clear();
    const { picked } = this.findings;
    let ranged = 0;
    for (const actor of agents) {
      const { opacity, pixels } = actor === picked ? EMPHASIS.picked : picked ? EMPHASIS.beside : EMPHASIS.usual;
      const subject = { game, actor, feet: feetOf(actor, alpha), isPicked: actor === picked, opacity, pixels };
      if (actor === picked || actor.id === this.hoveredId) this.mark(actor, subject.feet, actor === picked);
      if (actor.health.life === 'dead') continue;
      if (eye.backMetres > AFAR_METRES.dots) drawDot(sketch, actor);
      if (actor.type === 'monster' && ranged++ < MOST.ranged) drawRanges(sketch, { ...subject, actor }, layers);
      if (layers.has('paths')) drawPath(sketch, subject);
      if (layers.has('steering')) drawSteering(sketch, subject);
      if (layers.has('colliders')) drawBody(sketch, actor);
      if (layers.has('hitShapes')) drawStrike(sketch, actor);
      if (layers.has('hurtArcs') && !isVillager(actor)) drawHurtArcs(sketch, actor);
    }
    if (layers.has('hitShapes')) drawThrown(sketch, game.state);
    if (layers.has('colliders')) drawShutters(sketch, game.state, eye.focus);
  }

  /** A ring at its feet and, if it is picked, a line to its target. */
  private mark(actor: Actor, feet: Vec3, isPicked: boolean): void {
    const { moving: sketch } = this;
    const centre = { ...feet, y: feet.y + LIFT_METRES };
    const radiusMetres = actor.rules.radiusMetres + 2 * LIFT_METRES;
    if (isPicked) drawRing(sketch.pen(COLOURS.ink, 0.8, 6), centre, radiusMetres, 'rim');
    drawRing(sketch.pen(COLOURS.picked, 1, isPicked ? 3 : 2), centre, radiusMetres, isPicked ? 'rim' : 'dashes');
    const target = isPicked && agentById(this.bench.game.state, actor.targetId);
    if (target) sketch.pen(COLOURS.picked, 0.6, 1).line(waistOf(actor), waistOf(target));
  }

  private labelAgents(agents: Actor[], layers: Shown, alpha: number): void {
    const { labels, findings } = this;
    const namesAll = layers.has('labels') && this.bench.eye.backMetres < AFAR_METRES.nameless;
    findings.ends.peek().forEach((end, index) => {
      labels.add(pinHead(end), 'AB'[index], 'end');
    });
    const rank = ({ id, targetId }: Actor): number => (id === findings.pickedId.peek() ? 0 : targetId !== 0 ? 1 : 2);
    for (const actor of agents.slice(0, MOST.labelled).sort((a, b) => rank(a) - rank(b))) {
      const { id, kind, state, action } = actor;
      const stage = fightOf(this.bench.game.state, id)?.stage;
      const doing = action.move ? `${state} · ${action.stage}` : stage && stage !== 'fighting' ? stage : state;
      if (id === findings.pickedId.peek()) labels.add(feetOf(actor, alpha), `${kind} #${id} · ${doing}`, 'picked');
      else if (namesAll) labels.add(feetOf(actor, alpha), `#${id} ${doing}`, 'state', toneOf(state));
    }
  }

  private labelPlaces(layers: Shown, reachMetres: number): void {
    const { game, eye } = this.bench;
    for (const camp of layers.has('camps') ? game.state.camps : []) {
      const [x, z] = camp.rules.at;
      if (flatDistance(vec3(x, 0, z), eye.focus) < reachMetres)
        this.labels.add(middleOf(game, camp), camp.rules.id, 'place');
    }
    if (!layers.has('splines') || !eye.isDetached || eye.backMetres > AFAR_METRES.dots) return;
    for (const { id, at } of game.level.village.nodes) {
      const node = vec3(at[0], 0, at[1]);
      if (flatDistance(node, eye.focus) < NODE_NAMES_METRES)
        this.labels.add(draped(node, drapeAbout(game)), id, 'place');
    }
  }
}

/** On the ground under it, where its model is drawn. */
function feetOf(actor: Actor, alpha: number): Vec3 {
  const feet = lerpVec(vec3(), actor.previousPosition, actor.position, alpha);
  if (actor.type === 'monster') feet.y = actor.groundHeight;
  return feet;
}

function waistOf(actor: Actor): Vec3 {
  return { ...actor.position, y: actor.position.y + heightOf(actor) / 2 };
}

function drawDot(sketch: Sketch, actor: Actor): void {
  const colour = actor.type === 'monster' ? COLOURS.attack : isVillager(actor) ? COLOURS.spline : COLOURS.picked;
  sketch.pen(COLOURS.ink, 1, 9).dot(waistOf(actor));
  sketch.pen(colour, 1, 6).dot(waistOf(actor));
}
