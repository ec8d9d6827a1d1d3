import { Color } from 'three';
import { outlineOf } from '../../../content/navmesh.ts';
import { barrierOf } from '../../../content/placed-props.ts';
import { lerp } from '../../../core/maths.ts';
import { type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Sketch } from '../../workbench/sketch.ts';
import { COLOURS } from '../colours.ts';
import type { Gate } from '../navmesh/areas.ts';
import type { Answer, Walk } from '../route.ts';
import { CELL_METRES, type StuckMap } from '../stuck.ts';
import { drapeAbout, draped, drapeLine, LIFT_METRES } from './ground.ts';

/** A square is at its hottest after this long. */
const HOTTEST_SECONDS = 10;
/** The share of a square's heat that shows in itself, in those beside it, and in those at its corners. */
const GLOW = [1, 0.3, 0.12];
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z]));
const HALF_SQUARE_METRES = CELL_METRES * 0.47;
const PIN_METRES = 1.6;

export function pinHead(point: Vec3): Vec3 {
  return { ...point, y: point.y + PIN_METRES };
}

export function drawHeat(sketch: Sketch, game: GameView, { spots }: StuckMap): void {
  const squares = new Map<string, { middle: Vec3; seconds: number }>();
  for (const { position, seconds } of spots.values()) {
    const drape = drapeAbout(game, position);
    for (const [x, z] of AROUND) {
      const middle = draped({ x: position.x + x * CELL_METRES, z: position.z + z * CELL_METRES }, drape);
      const key = `${middle.x} ${middle.z}`;
      squares.set(key, {
        middle,
        seconds: (squares.get(key)?.seconds ?? 0) + seconds * GLOW[Math.abs(x) + Math.abs(z)],
      });
    }
  }
  const colour = new Color();
  for (const { middle, seconds } of squares.values()) {
    const heat = Math.sqrt(Math.min(seconds / HOTTEST_SECONDS, 1));
    const corner = (x: number, z: number): Vec3 =>
      vec3(middle.x + x * HALF_SQUARE_METRES, middle.y, middle.z + z * HALF_SQUARE_METRES);
    sketch.pen(colour.lerpColors(COLOURS.cool, COLOURS.hot, heat), lerp(0.45, 0.95, heat), 6 * heat);
    sketch.triangle(corner(-1, -1), corner(-1, 1), corner(1, 1));
    sketch.triangle(corner(-1, -1), corner(1, 1), corner(1, -1));
    // From afar a square is smaller than a pixel.
    sketch.dot(middle);
  }
}

/** The ends that have been picked, and the answer if there are two. */
export function drawAnswer(sketch: Sketch, game: GameView, ends: readonly Vec3[], answer: Answer | null): void {
  if (answer?.found === 'route') drawWalk(sketch, answer.walk, COLOURS.route);
  if (answer?.found === 'offMesh' && answer.nearest) {
    sketch.pen(COLOURS.barred, 1, 3).line(ends[answer.end], answer.nearest);
    sketch.pen(COLOURS.barred, 1, 9).dot(answer.nearest);
  }
  if (answer?.found === 'apart') {
    if (answer.approach) drawWalk(sketch, answer.approach, COLOURS.barred);
    for (const gate of answer.gates) drawGate(sketch, game, gate);
  }
  for (const end of ends) {
    cased(COLOURS.route, 2, (ink, pixels) => {
      sketch.pen(ink, 1, pixels).line(end, pinHead(end));
      sketch.pen(ink, 1, pixels + 7).dot(end);
    });
  }
}

/** Draws a thing dark and wide, and then in its colour, so that it stands out on any ground. */
function cased(colour: Color, pixels: number, draw: (ink: Color, pixels: number) => void): void {
  draw(COLOURS.ink, pixels + 2.5);
  draw(colour, pixels);
}

function drawWalk(sketch: Sketch, { points, corners }: Walk, colour: Color): void {
  const lift = ({ x, y, z }: Vec3): Vec3 => vec3(x, y + LIFT_METRES, z);
  cased(colour, 3.5, (ink, pixels) => {
    sketch.pen(ink, 1, pixels);
    for (let i = 1; i < points.length; i++) sketch.line(lift(points[i - 1]), lift(points[i]));
    sketch.pen(ink, 1, pixels + 3);
    for (const corner of corners) sketch.dot(lift(corner));
  });
}

function drawGate(sketch: Sketch, game: GameView, { prop }: Gate): void {
  const barrier = barrierOf(prop.rules);
  const corners = barrier ? outlineOf(barrier) : [];
  sketch.pen(COLOURS.barred, 1, 4);
  corners.forEach((corner, i) => {
    drapeLine(sketch, corner, corners[(i + 1) % corners.length], drapeAbout(game, prop.position));
  });
}
