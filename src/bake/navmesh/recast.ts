import * as recast from 'recast-navigation';
import { type Triple, toTriple, type Vec3 } from '../../core/vector.ts';
import type { Bounds } from './bounds.ts';
import { BORDER_METRES, CELLS_A_METRE } from './tiles-file.ts';

// Recast's stages, without two that its ready-made generators run. The ledge filter would drop every slope over 27°,
// since it compares cells a metre apart against the step height; and nothing here needs the detail mesh.

const CELL_METRES = 1 / CELLS_A_METRE.across;
const CELL_HEIGHT_METRES = 1 / CELLS_A_METRE.up;
const SLOPE_DEGREES = 47;
/** In cells: 1.8 m of headroom, a step of 0.55 m (which the steepest slope also rises in a cell), and 0.5 m from any wall. */
const AGENT = { height: 36, climb: 11, radius: 1 };
const BORDER_CELLS = BORDER_METRES / CELL_METRES;
const REGION_CELLS = { least: 16, mergedBelow: 400 };
const OUTLINE = { errorCells: 0.9, longestSideCells: 32 };
const CORNERS = 6;
const NO_CORNER = 0xffff;
/** Recast keeps 0 for what cannot be walked, and 63 for plain ground. */
const SPARE_AREAS = 62;
/** A cut goes through every layer. */
const CUT_REACH_METRES = 1000;

/** The convex polygons that can be walked on, among triangles of nine numbers each. None crosses the outline of a cut. */
export async function walkableOutlines(triangles: number[], reach: Bounds, cuts: Vec3[][]): Promise<Vec3[][]> {
  await recast.init();
  const heights = triangles.filter((_, i) => i % 3 === 1);
  const min: Triple = [reach.minX, Math.floor(heights.reduce((a, b) => Math.min(a, b))) - 1, reach.minZ];
  const max: Triple = [reach.maxX, Math.ceil(heights.reduce((a, b) => Math.max(a, b))) + 3, reach.maxZ];
  const cells = (reach.maxX - reach.minX) / CELL_METRES;

  const context = new recast.RecastBuildContext();
  const spans = recast.allocHeightfield();
  const floor = recast.allocCompactHeightfield();
  const contours = recast.allocContourSet();
  const mesh = recast.allocPolyMesh();
  try {
    const built =
      recast.createHeightfield(context, spans, cells, cells, min, max, CELL_METRES, CELL_HEIGHT_METRES) &&
      rasterise(context, triangles, spans) &&
      recast.buildCompactHeightfield(context, AGENT.height, AGENT.climb, spans, floor) &&
      recast.erodeWalkableArea(context, AGENT.radius, floor) &&
      cuts.every((outline, index) => markCut(context, outline, index, floor)) &&
      recast.buildDistanceField(context, floor) &&
      recast.buildRegions(context, floor, BORDER_CELLS, REGION_CELLS.least, REGION_CELLS.mergedBelow) &&
      recast.buildContours(
        context,
        floor,
        OUTLINE.errorCells,
        OUTLINE.longestSideCells,
        contours,
        recast.Recast.RC_CONTOUR_TESS_WALL_EDGES,
      ) &&
      recast.buildPolyMesh(context, contours, CORNERS, mesh);
    if (!built) throw new Error(`The navmesh could not be built near ${reach.minX}, ${reach.minZ}`);
    return outlinesOf(mesh);
  } finally {
    recast.freePolyMesh(mesh);
    recast.freeContourSet(contours);
    recast.freeCompactHeightfield(floor);
    recast.freeHeightfield(spans);
    context.destroy();
  }
}

function rasterise(context: recast.RecastBuildContext, triangles: number[], spans: recast.RecastHeightfield): boolean {
  const count = triangles.length / 9;
  const vertices = new recast.VerticesArray();
  const indices = new recast.TrianglesArray();
  const areas = new recast.TriangleAreasArray();
  vertices.copy(triangles);
  indices.copy(Int32Array.from({ length: count * 3 }, (_, i) => i));
  areas.copy(new Uint8Array(count));
  recast.markWalkableTriangles(context, SLOPE_DEGREES, vertices, count * 3, indices, count, areas);
  const done = recast.rasterizeTriangles(context, vertices, count * 3, indices, areas, count, spans, AGENT.climb);
  recast.filterLowHangingWalkableObstacles(context, AGENT.climb, spans);
  recast.filterWalkableLowHeightSpans(context, AGENT.height, spans);
  for (const array of [vertices, indices, areas]) array.destroy();
  return done;
}

/** Recast never joins cells of different areas in one polygon. */
function markCut(
  context: recast.RecastBuildContext,
  outline: Vec3[],
  index: number,
  floor: recast.RecastCompactHeightfield,
): true {
  const corners = new recast.FloatArray();
  corners.copy(outline.flatMap(toTriple));
  recast.markConvexPolyArea(
    context,
    corners,
    outline.length,
    -CUT_REACH_METRES,
    CUT_REACH_METRES,
    1 + (index % SPARE_AREAS),
    floor,
  );
  corners.destroy();
  return true;
}

function outlinesOf(mesh: recast.RecastPolyMesh): Vec3[][] {
  const origin = mesh.bmin();
  return Array.from({ length: mesh.npolys() }, (_, polygon) =>
    // Each polygon lists its corners and then its neighbours.
    Array.from({ length: CORNERS }, (_, corner) => mesh.polys(polygon * CORNERS * 2 + corner))
      .filter((index) => index !== NO_CORNER)
      .map((index) => ({
        x: origin.x + mesh.verts(index * 3) * CELL_METRES,
        y: origin.y + mesh.verts(index * 3 + 1) * CELL_HEIGHT_METRES,
        z: origin.z + mesh.verts(index * 3 + 2) * CELL_METRES,
      })),
  );
}
