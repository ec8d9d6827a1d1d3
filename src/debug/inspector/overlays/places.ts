import { TILE_METRES } from '../../../bake/navmesh/tiles-file.ts';
import { pointsOf } from '../../../content/village/walks.ts';
import { flatDistance, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Region } from '../../../sim/navigation/region.ts';
import { CHUNK_CELLS } from '../../../sim/physics/colliders.ts';
import type { CampState } from '../../../sim/state.ts';
import type { Sketch } from '../../workbench/sketch.ts';
import { COLOURS } from '../colours.ts';
import { drawRing } from './agents.ts';
import { drapeAbout, draped, drapeLine, LIFT_METRES } from './ground.ts';

const GRAPH_METRES = 60;
/** A line of the grid is cut into this many pieces, however long. */
const GRID_STEPS = 128;

/** A dot in each polygon near a point, joined to its neighbours through the sides that can be crossed. */
export function drawGraph(sketch: Sketch, { surface }: GameView, around: Vec3): void {
  const on = (region: Region, { x, z }: Vec3): Vec3 => vec3(x, surface.heightOn(region, x, z) + LIFT_METRES, z);
  for (const region of surface.regions) {
    if (flatDistance(region.centroid, around) > GRAPH_METRES) continue;
    const { corners } = region;
    const node = on(region, region.centroid);
    corners.forEach((corner, side) => {
      const other = region.beyond(side);
      if (!other) return;
      const crossing = on(region, lerpVec(vec3(), corner, corners[(side + 1) % corners.length], 0.5));
      sketch
        .pen(region.barriers + other.barriers > 0 ? COLOURS.barred : COLOURS.graph, 0.85, 1.25)
        .line(node, crossing);
    });
    sketch.pen(COLOURS.ink, 1, 7).dot(node);
    sketch.pen(COLOURS.graph, 1, 4.5).dot(node);
  }
}

export function middleOf(game: GameView, { rules: { at } }: CampState): Vec3 {
  return draped({ x: at[0], z: at[1] }, drapeAbout(game));
}

export function drawCamps(sketch: Sketch, game: GameView, around: Vec3, reachMetres: number): void {
  for (const camp of game.state.camps) {
    const middle = middleOf(game, camp);
    if (flatDistance(middle, around) > reachMetres) continue;
    drawRing(sketch.pen(COLOURS[camp.phase], 1, 2), middle, camp.rules.radiusMetres, 'rim', drapeAbout(game));
    sketch.pen(COLOURS.ink, 1, 9).dot(middle);
    sketch.pen(COLOURS[camp.phase], 1, 6).dot(middle);
  }
}

export function drawSplines(sketch: Sketch, game: GameView): void {
  const { village } = game.level;
  const { surface } = game;
  const drape = drapeAbout(game);
  // Curves cross piers and bridges, which the terrain knows nothing of.
  const onMesh = (point: Vec3): Vec3 => {
    const onTerrain = draped(point, drape);
    const spot = surface.locate(surface.createSpot(), onTerrain, 0);
    return spot ? { ...onTerrain, y: spot.position.y + LIFT_METRES } : onTerrain;
  };
  sketch.pen(COLOURS.spline, 1, 2);
  for (const curve of village.curves) {
    const points = pointsOf(village, curve).map(onMesh);
    for (let i = 1; i < points.length; i++) sketch.line(points[i - 1], points[i]);
  }
  for (const { at, pastime } of village.nodes) {
    const node = onMesh(vec3(at[0], 0, at[1]));
    sketch.pen(COLOURS.spline, 1, pastime ? 11 : 7).dot(node);
    if (pastime) sketch.pen(COLOURS.ink, 1, 5).dot(node);
  }
}

/** The tiles that the navmesh is baked in, and the chunks of the terrain's collider. */
export function drawChunks(sketch: Sketch, game: GameView, around: Vec3, reachMetres: number): void {
  const { cells, cellMetres } = game.level.heightfield;
  const half = (cells * cellMetres) / 2;
  const drape = drapeAbout(game);
  const span = (middle: number): [number, number] => [
    Math.max(middle - reachMetres, -half),
    Math.min(middle + reachMetres, half),
  ];
  const [[west, east], [north, south]] = [span(around.x), span(around.z)];
  const drawGrid = (origin: number, metres: number): void => {
    const first = (edge: number): number => origin + Math.ceil((edge - origin) / metres) * metres;
    for (let x = first(west); x <= east; x += metres)
      drapeLine(sketch, vec3(x, 0, north), vec3(x, 0, south), drape, (south - north) / GRID_STEPS);
    for (let z = first(north); z <= south; z += metres)
      drapeLine(sketch, vec3(west, 0, z), vec3(east, 0, z), drape, (east - west) / GRID_STEPS);
  };
  sketch.pen(COLOURS.chunk, 0.9, 3);
  drawGrid(-half, CHUNK_CELLS * cellMetres);
  sketch.pen(COLOURS.tile, 0.8, 1);
  drawGrid(0, TILE_METRES);
}
