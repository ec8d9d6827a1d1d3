import { radians, TAU } from '../../../core/maths.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { isWatchful } from '../../../sim/monsters/peace.ts';
import type { Actor, Monster } from '../../../sim/state.ts';
import type { Drape, Sketch } from '../../workbench/sketch.ts';
import { cornersAhead, routeOf } from '../agents.ts';
import { COLOURS } from '../colours.ts';
import type { Shown } from '../layers.ts';
import { stepTo } from '../route.ts';
import { drapeAbout, drapeLine, LIFT_METRES } from './ground.ts';

/** An arrow of velocity reaches as far as the agent goes in this long. */
const VELOCITY_SECONDS = 0.5;
const WISH_METRES = 1.3;
/** Pushes are a few centimetres a tick. */
const SHOVE_SCALE = 6;
const BARB = { metres: 0.22, radians: 2.65 };
const VIEW_FILL_OPACITY = 0.1;

const last = vec3();
const next = vec3();

/** An agent as it is being drawn. The picked one's marks are bolder than the rest. */
export interface Subject<Kind extends Actor = Actor> {
  game: GameView;
  actor: Kind;
  /** On the ground under its model. */
  feet: Vec3;
  isPicked: boolean;
  opacity: number;
  pixels: number;
}

export function drawRing(
  sketch: Sketch,
  centre: Vec3,
  radiusMetres: number,
  style: 'rim' | 'dashes',
  drape?: Drape,
): void {
  if (radiusMetres > 0) sketch.fan({ centre, radiusMetres, yaw: 0, widthRadians: TAU }, style, drape);
}

/** The way still ahead, with a dot at each corner and a larger one at the goal. */
export function drawPath(sketch: Sketch, { game, actor, feet, pixels }: Subject): void {
  const corners = cornersAhead(game, actor);
  if (corners.length === 0) return;
  const { route, position } = actor.type === 'character' ? actor.mind.walker : actor;
  const spot = { region: game.surface.regions[route.region], position: { ...position } };
  setVec(last, feet.x, feet.y + LIFT_METRES, feet.z);
  const join = ({ x, y, z }: Vec3): void => {
    sketch.line(last, setVec(next, x, y + LIFT_METRES, z));
    copyVec(last, next);
  };
  corners.forEach((corner, index) => {
    const isGoal = index === corners.length - 1;
    sketch.pen(COLOURS.path, 1, pixels + 1);
    stepTo(game.surface, spot, corner, join);
    if (isGoal || routeOf(actor)) sketch.pen(COLOURS.path, 1, pixels + (isGoal ? 9 : 5)).dot(last);
    if (isGoal) sketch.pen(COLOURS.picked, 1, pixels + 2).dot(last);
  });
}

/** Where it wishes to go, where steering has it going, and how others and blows push it. */
export function drawSteering(sketch: Sketch, { game, actor, feet, pixels }: Subject): void {
  const { velocity, shove, position } = actor;
  const corner = cornersAhead(game, actor).at(0) ?? position;
  const wish = vec3(corner.x - position.x, 0, corner.z - position.z);
  drawArrow(sketch.pen(COLOURS.heading, 1, pixels), feet, wish, WISH_METRES / (flatDistance(position, corner) || 1));
  drawArrow(sketch.pen(COLOURS.velocity, 1, pixels + 1), feet, velocity, VELOCITY_SECONDS);
  drawArrow(sketch.pen(COLOURS.shove, 1, pixels + 1), feet, shove, SHOVE_SCALE);
}

function drawArrow(sketch: Sketch, { x, y, z }: Vec3, vector: Vec3, scale: number): void {
  const tail = vec3(x, y + 3 * LIFT_METRES, z);
  const tip = vec3(x + vector.x * scale, tail.y, z + vector.z * scale);
  if (flatDistance(tail, tip) < BARB.metres) return;
  sketch.line(tail, tip);
  for (const side of [-1, 1]) {
    const yaw = yawTowards(tail, tip) + side * BARB.radians;
    sketch.line(tip, setVec(next, tip.x + Math.sin(yaw) * BARB.metres, tip.y, tip.z + Math.cos(yaw) * BARB.metres));
  }
}

/** The ranges of the layers that show. The view shows while the monster looks about, and its attacks while it fights. */
export function drawRanges(sketch: Sketch, subject: Subject<Monster>, layers: Shown): void {
  const { game, actor: monster, feet, opacity, pixels } = subject;
  const { rules, home, yaw, position, groundHeight } = monster;
  if (rules.temper === 'inert') return;
  const drape = drapeAbout(game, setVec(next, position.x, groundHeight, position.z));
  const centre = vec3(feet.x, feet.y + LIFT_METRES, feet.z);
  const isLooking = (monster.state === 'idle' || monster.state === 'patrol') && isWatchful(game.state, monster);
  if (layers.has('view') && isLooking && !rules.boss) drawView(sketch, subject, centre, drape);
  sketch.pen(COLOURS.attack, opacity, pixels);
  const showsAttacks = layers.has('attack') && (subject.isPicked || monster.targetId !== 0);
  for (const { rangeMetres, arc } of showsAttacks ? rules.attacks : []) {
    const side = { yaw: yaw + radians(arc?.directionDegrees ?? 0), widthRadians: radians(arc?.widthDegrees ?? 360) };
    sketch.fan({ centre, radiusMetres: rangeMetres[1], ...side }, 'rim', drape);
    if (rangeMetres[0] > 0) sketch.fan({ centre, radiusMetres: rangeMetres[0], ...side }, 'dashes', drape);
  }
  if (layers.has('chase') && !rules.boss)
    drawRing(sketch.pen(COLOURS.chase, opacity, pixels), centre, rules.chaseMetres, 'dashes', drape);
  if (!layers.has('leash')) return;
  const aboutHome = drapeAbout(game, home);
  drawRing(
    sketch.pen(COLOURS.leash, opacity, pixels),
    home,
    rules.boss?.arenaMetres ?? rules.leashMetres,
    'dashes',
    aboutHome,
  );
  drapeLine(sketch.pen(COLOURS.leash, opacity, 1), home, centre, aboutHome);
  sketch.pen(COLOURS.leash, opacity, pixels + 6).dot(setVec(next, home.x, home.y + LIFT_METRES, home.z));
}

function drawView(sketch: Sketch, { actor, opacity, pixels }: Subject<Monster>, centre: Vec3, drape: Drape): void {
  const { rangeMetres, arcDegrees, hearingMetres } = actor.rules.view;
  const cone = { centre, radiusMetres: rangeMetres, yaw: actor.yaw, widthRadians: radians(arcDegrees) };
  sketch.pen(COLOURS.view, VIEW_FILL_OPACITY * opacity).fan(cone, 'area', drape);
  sketch.pen(COLOURS.view, opacity, pixels).fan(cone, 'rim', drape);
  for (const side of arcDegrees < 360 ? [-0.5, 0.5] : []) {
    const edge = cone.yaw + side * cone.widthRadians;
    setVec(next, centre.x + Math.sin(edge) * rangeMetres, 0, centre.z + Math.cos(edge) * rangeMetres);
    drapeLine(sketch, centre, next, drape);
  }
  drawRing(sketch, centre, hearingMetres, 'dashes', drape);
}
