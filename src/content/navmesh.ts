/** Convex polygons of walkable ground, which share their corners. */
export interface NavmeshData {
  /** x, y and z of each corner. The height is rough: enough to tell a bridge from the ground under it. */
  vertices: number[];
  /** Each polygon's corners, anticlockwise seen from above. */
  polygons: number[][];
  /** The polygons that lie on or under a solid, where the terrain's height is not the answer. */
  raised: number[];
}

const STEPS_PER_METRE = 4;

/** For each polygon and each side (from corner `i` to the next), the polygon beyond it, or -1. */
export function findNeighbours({ vertices, polygons }: NavmeshData): number[][] {
  const sideKey = (from: number, to: number): number => from * vertices.length + to;
  const owners = new Map<number, number>();
  polygons.forEach((corners, index) => {
    for (let i = 0; i < corners.length; i++) owners.set(sideKey(corners[i], corners[(i + 1) % corners.length]), index);
  });
  return polygons.map((corners) =>
    corners.map((corner, i) => owners.get(sideKey(corners[(i + 1) % corners.length], corner)) ?? -1),
  );
}

/** Gives polygons the same label if one can walk between them. */
export function labelComponents(neighbours: number[][]): Int32Array {
  const labels = new Int32Array(neighbours.length).fill(-1);
  for (let first = 0; first < labels.length; first++) {
    const open = [first];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (index < 0 || labels[index] >= 0) continue;
      labels[index] = first;
      open.push(...neighbours[index]);
    }
  }
  return labels;
}

/** JSON of small differences, which compresses well. */
export function encodeNavmesh({ vertices, polygons, raised }: NavmeshData): Uint8Array {
  const steps = vertices.map((metres) => Math.round(metres * STEPS_PER_METRE));
  const packed: NavmeshData = {
    vertices: steps.map((step, i) => step - (steps[i - 3] ?? 0)),
    polygons: polygons.map((corners, index) => corners.map((corner) => corner - (polygons[index - 1]?.[0] ?? 0))),
    raised,
  };
  return new TextEncoder().encode(JSON.stringify(packed));
}

export function decodeNavmesh(bytes: Uint8Array): NavmeshData {
  const data: NavmeshData = JSON.parse(new TextDecoder().decode(bytes));
  const { vertices, polygons } = data;
  for (let i = 0; i < vertices.length; i++) vertices[i] = vertices[i] / STEPS_PER_METRE + (i < 3 ? 0 : vertices[i - 3]);
  for (let index = 1; index < polygons.length; index++) {
    for (let i = 0; i < polygons[index].length; i++) polygons[index][i] += polygons[index - 1][0];
  }
  return data;
}
